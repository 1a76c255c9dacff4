/* Maps a cell's colours, style and glyph to the nearest that the terminal supports. */
#ifndef TROLLEY_TERM_CELL_ATTRIBUTES_H
#define TROLLEY_TERM_CELL_ATTRIBUTES_H

#include "base/canvas.h"

#include <curses.h>

typedef struct {
    attr_t flags;
    /* Indices into the xterm palette, whose first 16 entries are the ANSI colours. */
    int fg, bg;
} CellAttributes;

/* Quantizes the cell's palette or RGB colours to color_depth, or to the palette if that is smaller.
 */
CellAttributes cell_to_attributes(Cell cell, ColorDepth color_depth);
/* Returns the glyph to send for cells[x] in a row of width cells, or GLYPH_CONTINUATION if a wide
 * character covers that cell. */
uint32_t get_output_glyph(const Cell *cells, int x, int width);

#endif
