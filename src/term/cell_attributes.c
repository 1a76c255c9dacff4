#include "term/cell_attributes.h"

#include "base/text.h"
#include "term/terminfo.h"

constexpr int ANSI_BRIGHT = 8;

static CellAttributes get_monochrome_attributes(Cell cell)
{
    return (CellAttributes){.flags = (cell.flags & STYLE_BOLD ? A_BOLD : 0) |
                                     (cell.flags & STYLE_HIGHLIGHT ? A_REVERSE : 0)};
}

static int choose_legible_foreground(int fg, int bg)
{
    if (bg == COLOR_BLACK)
        return fg == COLOR_BLACK ? ANSI_BRIGHT : fg;
    const bool is_light_bg = bg & COLOR_GREEN;
    const bool is_light_fg = fg > ANSI_BRIGHT && (fg & COLOR_GREEN);
    if (fg == COLOR_BLACK || (is_light_fg && !is_light_bg))
        return fg;
    return is_light_bg ? COLOR_BLACK : COLOR_WHITE + ANSI_BRIGHT;
}

static CellAttributes get_ansi_attributes(Cell cell, ColorDepth color_depth)
{
    /* The ANSI colours are saturated, so a dark background becomes black. */
    const bool is_block = cell.glyph >= U'▀' && cell.glyph <= U'▟';
    int fg = is_block && color_is_dark(cell.fg) ? COLOR_BLACK : color_to_ansi(cell.fg);
    int bg = color_is_dark(cell.bg) ? COLOR_BLACK : color_to_ansi(cell.bg);
    if (!is_block || color_depth < COLOR_DEPTH_16)
        bg %= ANSI_BRIGHT;
    if (!is_block)
        fg = choose_legible_foreground(fg, bg);
    if (color_depth >= COLOR_DEPTH_16)
        return (CellAttributes){.flags = 0, .fg = fg, .bg = bg};
    return (CellAttributes){
        .flags = fg >= ANSI_BRIGHT && !is_block ? A_BOLD : 0, .fg = fg % ANSI_BRIGHT, .bg = bg};
}

CellAttributes cell_to_attributes(Cell cell, ColorDepth color_depth)
{
    if (color_depth == COLOR_DEPTH_NONE)
        return get_monochrome_attributes(cell);
    if (color_depth < COLOR_DEPTH_256)
        return get_ansi_attributes(cell, terminfo_has_direct_color() ? COLOR_DEPTH_8 : color_depth);
    return (CellAttributes){.flags = cell.flags & STYLE_BOLD ? A_BOLD : 0,
                            .fg = max_int((int)color_to_palette(cell.fg), BLACK),
                            .bg = max_int((int)color_to_palette(cell.bg), BLACK)};
}

/* Overwriting half of a wide character orphans the other half, which is sent as a space. */
uint32_t get_output_glyph(const Cell *cells, int x, int width)
{
    const uint32_t glyph = cells[x].glyph;
    if (glyph == GLYPH_CONTINUATION)
        return x > 0 && get_glyph_width(cells[x - 1].glyph) == 2 ? GLYPH_CONTINUATION : ' ';
    if (glyph < 0x80 || glyph == U'▀')
        return glyph;
    const int glyph_width = wcwidth((wchar_t)glyph);
    if (glyph_width < 1)
        return '?';
    return glyph_width == 1 || (x + 1 < width && cells[x + 1].glyph == GLYPH_CONTINUATION) ? glyph
                                                                                           : ' ';
}
