/* The visible appearance of a libvterm cell, normalized so that equivalent combinations of glyph
 * and colours compare equal. */
#ifndef TROLLEY_TESTS_SUPPORT_CELL_APPEARANCE_H
#define TROLLEY_TESTS_SUPPORT_CELL_APPEARANCE_H

#include <stdint.h>
#include <vterm.h>

constexpr int DEFAULT_FOREGROUND = -1;
constexpr int DEFAULT_BACKGROUND = -2;

/* If glyph is 0, upper and lower are the colours of the cell's two pixels. Otherwise they are the
 * foreground and background colours. */
typedef struct {
    uint32_t glyph;
    int upper, lower;
    bool bold;
} CellAppearance;

static inline CellAppearance appearance_from_glyph(uint32_t glyph, int fg, int bg, bool bold)
{
    switch (glyph) {
    case 0:
    case ' ':
        return (CellAppearance){.glyph = 0, .upper = bg, .lower = bg};
    case U'█':
        return (CellAppearance){.glyph = 0, .upper = fg, .lower = fg};
    case U'▀':
        return (CellAppearance){.glyph = 0, .upper = fg, .lower = bg};
    case U'▄':
        return (CellAppearance){.glyph = 0, .upper = bg, .lower = fg};
    default:
        return (CellAppearance){.glyph = glyph, .upper = fg, .lower = bg, .bold = bold};
    }
}

static inline CellAppearance get_cell_appearance(VTerm *vterm, int x, int y)
{
    VTermScreenCell cell = {};
    vterm_screen_get_cell(vterm_obtain_screen(vterm), (VTermPos){.row = y, .col = x}, &cell);
    const int fg = VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ? DEFAULT_FOREGROUND : cell.fg.indexed.idx;
    const int bg = VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ? DEFAULT_BACKGROUND : cell.bg.indexed.idx;
    return appearance_from_glyph(cell.chars[0], cell.attrs.reverse ? bg : fg,
                                 cell.attrs.reverse ? fg : bg, cell.attrs.bold);
}

static inline bool appearance_equals(CellAppearance a, CellAppearance b)
{
    return a.glyph == b.glyph && a.upper == b.upper && a.lower == b.lower && a.bold == b.bold;
}

#endif
