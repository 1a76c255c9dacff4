#include "assets/sprite.h"

const Sprite *assets_get_sprite(const AssetStore *assets, const char *name)
{
    return asset_get_sprite(assets, assets_find(assets, ASSET_SPRITE, name));
}

SpriteVariants assets_get_variants(const AssetStore *assets, const char *name)
{
    Label first_name;
    text_copy(first_name.text, sizeof first_name.text - 2, name);
    const size_t length = strlen(first_name.text);
    memcpy(first_name.text + length, ".1", sizeof ".1");
    Asset *first = assets_find(assets, ASSET_SPRITE, first_name.text);
    int count = 1;
    while (first && first + count < assets->index.assets + assets->index.count &&
           first[count].kind == ASSET_SPRITE &&
           strncmp(first[count].name, first_name.text, length + 1) == 0)
        count++;
    return (SpriteVariants){.assets = assets, .first = first, .count = count};
}

const Sprite *variants_get_sprite(SpriteVariants variants, int index)
{
    return asset_get_sprite(variants.assets, variants.first
                                                 ? variants.first + wrap_int(index, variants.count)
                                                 : nullptr);
}

const Sprite *assets_get_variant(const AssetStore *assets, const char *name, int index)
{
    return variants_get_sprite(assets_get_variants(assets, name), index);
}

static bool is_block_glyph(uint32_t glyph)
{
    return glyph >= U'▀' && glyph <= U'▟';
}

/* Derives the style of an ASCII-layer character from the block glyph that it replaces. filled,
 * which is set for obstacles, selects an opaque background. */
static CellStyle get_ascii_style(const SpriteCell *cell, CellStyle style, Color background,
                                 bool filled)
{
    if (cell->glyph && !is_block_glyph(cell->glyph))
        return style;
    if (cell->glyph && style.bg != TRANSPARENT) {
        const Color light =
            color_is_light(style.fg) || color_is_dark(style.bg) ? style.fg : style.bg;
        if (filled)
            return make_style(color_get_contrasting(light), light);
        style.fg = light;
    }
    if (cell->glyph && color_is_dark(style.fg) && color_is_dark(background))
        return make_plain_style(SLATE);
    const bool visible = cell->glyph && color_to_ansi(style.fg) != color_to_ansi(background);
    return make_plain_style(visible ? style.fg : color_get_contrasting(background));
}

void sprite_draw_tinted(const Canvas *canvas, const Sprite *sprite, int x, int y, Color paint,
                        uint16_t style_flags)
{
    const bool ascii = display_is_plain(canvas->display);
    const int first_column = max_int(-x, 0);
    const int end_column = min_int(sprite->width, canvas->width - x);
    for (int row = max_int(-y, 0); row < min_int(sprite->height, canvas->height - y); row++) {
        const SpriteCell *cells = &sprite->cells[(ptrdiff_t)row * sprite->width];
        for (int column = first_column; column < end_column; column++) {
            const SpriteCell *cell = &cells[column];
            if (!cell->glyph && (!ascii || cell->ascii == ' '))
                continue;
            CellStyle style = {.fg = cell->fg == PAINT_PLACEHOLDER ? paint : cell->fg,
                               .bg = cell->bg == PAINT_PLACEHOLDER ? paint : cell->bg,
                               .flags = cell->flags};
            if (ascii)
                style =
                    get_ascii_style(cell, style, canvas_get_cell(canvas, x + column, y + row)->bg,
                                    style_flags & STYLE_HIGHLIGHT);
            style.flags |= style_flags;
            canvas_put(canvas, x + column, y + row, ascii ? (uint32_t)cell->ascii : cell->glyph,
                       style);
        }
    }
}

void sprite_draw_flat(const Canvas *canvas, const Sprite *sprite, Rect rect, CellStyle style)
{
    if (sprite->height == 0)
        return;
    for (int row = 0; row < rect.height; row++) {
        const SpriteCell *cells = &sprite->cells[(ptrdiff_t)(row % sprite->height) * sprite->width];
        const int margin = max_int(sprite->width - rect.width, 0) / 2;
        for (int column = 0; column < rect.width; column++)
            canvas_put(canvas, rect.x + column, rect.y + row,
                       (uint32_t)cells[(margin + column) % sprite->width].ascii, style);
    }
}

void sprite_draw(const Canvas *canvas, const Sprite *sprite, int x, int y)
{
    sprite_draw_tinted(canvas, sprite, x, y, BLUE, 0);
}

void sprite_draw_centered(const Canvas *canvas, const Sprite *sprite, int y)
{
    sprite_draw(canvas, sprite, (canvas->width - sprite->width) / 2, y);
}
