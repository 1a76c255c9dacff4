/* Sprite lookup and drawing; docs/art.md specifies the format. The AssetStore owns the sprites. */
#ifndef TROLLEY_ASSETS_SPRITE_H
#define TROLLEY_ASSETS_SPRITE_H

#include "assets/asset_store.h"
#include "base/canvas.h"

/* Placeholder colour in a sprite, replaced by the paint colour of the racer being drawn. */
constexpr Color PAINT_PLACEHOLDER = 1;

typedef struct {
    Color fg, bg;
    /* glyph is zero if the cell is transparent. flags holds StyleFlag bits. */
    uint32_t glyph : 21, flags : 3;
    char ascii;
} SpriteCell;

typedef struct {
    int width, height;
    SpriteCell cells[];
} Sprite;

/* These return a 0x0 sprite if the asset is missing (nullptr) or invalid. */
const Sprite *asset_get_sprite(const AssetStore *assets, Asset *asset);
const Sprite *assets_get_sprite(const AssetStore *assets, const char *name);

/* The consecutive assets NAME.1, NAME.2, ... */
typedef struct {
    const AssetStore *assets;
    /* nullptr if NAME.1 does not exist. */
    Asset *first;
    int count;
} SpriteVariants;

SpriteVariants assets_get_variants(const AssetStore *assets, const char *name);
/* index is zero-based and wraps around. */
const Sprite *variants_get_sprite(SpriteVariants variants, int index);
/* Combines assets_get_variants and variants_get_sprite. */
const Sprite *assets_get_variant(const AssetStore *assets, const char *name, int index);

/* Returns a pixel of the pixels layer, which has two rows per cell; TRANSPARENT if it is unset. */
static inline Color sprite_get_pixel(const Sprite *sprite, int x, int y)
{
    const SpriteCell *cell = &sprite->cells[y / 2 * sprite->width + x];
    return (cell->glyph == U'▀') == (y % 2 == 0) ? cell->fg : cell->bg;
}

void sprite_draw(const Canvas *canvas, const Sprite *sprite, int x, int y);
/* Replaces PAINT_PLACEHOLDER with paint, and adds style_flags to every cell. */
void sprite_draw_tinted(const Canvas *canvas, const Sprite *sprite, int x, int y, Color paint,
                        uint16_t style_flags);
/* Tiles rect with the ASCII layer in a single style, which minimizes terminal output. */
void sprite_draw_flat(const Canvas *canvas, const Sprite *sprite, Rect rect, CellStyle style);
void sprite_draw_centered(const Canvas *canvas, const Sprite *sprite, int y);

#endif
