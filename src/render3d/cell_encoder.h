/* Converts a framebuffer to canvas cells. Only this module knows how many pixels a cell holds and
 * which glyphs show them. */
#ifndef TROLLEY_RENDER3D_CELL_ENCODER_H
#define TROLLEY_RENDER3D_CELL_ENCODER_H

#include "base/canvas.h"
#include "base/vec.h"
#include "render3d/framebuffer.h"

/* A lower bound on the size of a pixel. Larger pixels take fewer bytes to send. */
typedef enum : uint8_t {
    /* The smallest pixels that the display supports. */
    RESOLUTION_SUBCELL,
    RESOLUTION_CELL,
    /* Two cells side by side, which is about square. */
    RESOLUTION_CELL_PAIR,
} Resolution;

/* Encodes a tile: the pixels that determine one glyph. pixels is the top left one, and
 * column_stride is the offset from a pixel to its right neighbour. */
typedef Cell (*TileEncoder)(const Pixel *pixels, int column_stride);

typedef struct {
    /* The size of a tile, in pixels. */
    int tile_width, tile_height;
    /* How many adjacent cells of a row show each tile. */
    int cells_per_tile;
    TileEncoder encode_tile;
} CellEncoder;

/* Returns the minimum width of a pixel, rounded up to whole columns. An image that moves by
 * multiples of this stays aligned to its pixels. */
int resolution_get_column_count(Resolution resolution);

/* Returns the encoder with the smallest pixels that both display and resolution allow. */
CellEncoder cell_encoder_select(DisplayMode display, Resolution resolution);
/* Returns the pixels per column in x, and per row in y. */
Vec cell_encoder_get_density(const CellEncoder *encoder);
/* Returns a framebuffer whose tiles cover canvas. The caller frees it. */
Framebuffer cell_encoder_create_framebuffer(const CellEncoder *encoder, const Canvas *canvas);
/* Overwrites every cell of canvas. framebuffer must have been created for encoder and canvas, and
 * must have no TRANSPARENT pixels. */
void cell_encoder_encode(const CellEncoder *encoder, const Framebuffer *framebuffer,
                         const Canvas *canvas);

#endif
