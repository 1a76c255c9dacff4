/* Splits the changed cells of a canvas into runs that can each be drawn without changing
 * attributes. */
#ifndef TROLLEY_TERM_CELL_RUNS_H
#define TROLLEY_TERM_CELL_RUNS_H

#include "term/cell_attributes.h"

constexpr int ANY_COLOR = -1;
/* A line feed and up to this many backspaces are shorter than any other cursor movement. */
constexpr int MAX_BACKSPACE_COUNT = 3;

/* Special values of OutputCell.glyph: two pixels, attributes.fg above attributes.bg; and the right
 * half of a wide character. */
enum : uint32_t { OUTPUT_GLYPH_PIXELS = 0, OUTPUT_GLYPH_CONTINUATION = 1 };

/* A cell as the terminal will display it. */
typedef struct {
    uint32_t glyph;
    CellAttributes attributes;
} OutputCell;

typedef struct {
    /* attributes.fg may be ANY_COLOR. */
    CellAttributes attributes;
    int x, y, length;
} CellRun;

typedef struct {
    /* Row-major; valid only where a run covers the cell. */
    OutputCell *cells;
    /* Ordered to minimize output bytes: grouped by attributes, then down each vertical edge. */
    CellRun *runs;
    int count;
} CellRunList;

/* canvas and shown must have the same size. The caller frees cells and runs. */
CellRunList cell_runs_find(const Canvas *canvas, const Canvas *shown);

static inline bool output_cell_is_solid(OutputCell cell, int color)
{
    return cell.glyph == OUTPUT_GLYPH_PIXELS && cell.attributes.fg == color &&
           cell.attributes.bg == color;
}

#endif
