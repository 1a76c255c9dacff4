/* A grid of coloured cells that views draw on and the terminal displays. All drawing is clipped. A
 * canvas sized by canvas_resize owns its cells until canvas_free; a region borrows
 * those of its parent. */
#ifndef TROLLEY_BASE_CANVAS_H
#define TROLLEY_BASE_CANVAS_H

#include "base/color.h"

typedef enum : uint8_t {
    STYLE_BOLD = 1,
    /* The cell is distinguished by its background, so it is shown in reverse video on a terminal
       without colour. */
    STYLE_HIGHLIGHT = 2,
} StyleFlag;

typedef struct {
    Color fg, bg;
    uint16_t flags;
} CellStyle;

/* The glyph of the cell covered by the right half of a wide character. */
constexpr int GLYPH_CONTINUATION = 0;

/* A glyph and the fields of a CellStyle. A frame is held in several canvases at once, so glyph and
 * flags share a word. */
typedef struct {
    Color fg, bg;
    uint32_t glyph : 24, flags : 8;
} Cell;

static_assert(sizeof(Cell) == 2 * sizeof(Color) + sizeof(uint32_t),
              "Cell must have no padding, because rows are compared with memcmp");

typedef struct {
    int x, y, width, height;
} Rect;

/* The terminal's capabilities, as restricted by the player's settings. */
typedef struct {
    bool ascii;
    ColorDepth color_depth;
    /* Omit decorative detail, for a slow link. */
    bool lean;
    /* No flashes, camera shake or fades. */
    bool reduced_motion;
} DisplayMode;

typedef struct {
    Cell *cells;
    int width, height, stride;
    DisplayMode display;
} Canvas;

/* How a canvas is sent to the terminal. */
typedef enum : uint8_t {
    /* For frames that are mostly static, or that scroll vertically. */
    OUTPUT_CURSES,
    /* For frames in which nearly every cell changes. */
    OUTPUT_DIRECT
} OutputPath;

/* Returns true if display cannot show block graphics, which need both Unicode and colour. */
static inline bool display_is_plain(DisplayMode display)
{
    return display.ascii || display.color_depth == COLOR_DEPTH_NONE;
}

static inline CellStyle make_style(Color fg, Color bg)
{
    return (CellStyle){.fg = fg, .bg = bg, .flags = 0};
}

static inline CellStyle make_plain_style(Color fg)
{
    return (CellStyle){.fg = fg, .bg = TRANSPARENT, .flags = 0};
}

static inline CellStyle make_bold_style(Color fg)
{
    return (CellStyle){.fg = fg, .bg = TRANSPARENT, .flags = STYLE_BOLD};
}

/* Bold text in a contrasting colour on the background bg. */
static inline CellStyle make_badge_style(Color bg)
{
    return (CellStyle){
        .fg = color_get_contrasting(bg), .bg = bg, .flags = STYLE_BOLD | STYLE_HIGHLIGHT};
}

static inline Cell make_cell(uint32_t glyph, CellStyle style)
{
    return (Cell){
        .fg = style.fg, .bg = style.bg, .glyph = glyph & 0xffffff, .flags = (uint8_t)style.flags};
}

static inline bool cell_has_rgb(Cell cell)
{
    return color_is_rgb(cell.fg | cell.bg);
}

/* Returns nullptr if (x, y) is outside canvas. */
static inline Cell *canvas_get_cell(const Canvas *canvas, int x, int y)
{
    const bool is_inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return is_inside ? &canvas->cells[y * canvas->stride + x] : nullptr;
}

/* Allocates the cells of canvas, which may be zero-initialized. If the size changes, the new cells
 * are all zeros. */
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* These return a region that shares the cells of canvas and has its own origin and clip bounds. */
Canvas canvas_get_region(const Canvas *canvas, Rect rect);
Canvas canvas_get_centered_region(const Canvas *canvas, int width, int height);
Canvas canvas_get_row(const Canvas *canvas, int y);

/* Returns the ASCII substitute for one of the game's symbols, or '?' if there is none. */
uint32_t glyph_to_ascii(uint32_t glyph);

static inline void canvas_put(const Canvas *canvas, int x, int y, uint32_t glyph, CellStyle style)
{
    Cell *cell = canvas_get_cell(canvas, x, y);
    if (!cell)
        return;
    if (style.bg == TRANSPARENT)
        style.bg = cell->bg;
    *cell =
        make_cell(canvas->display.ascii && glyph >= 0x80 ? glyph_to_ascii(glyph) : glyph, style);
}

/* The two canvases must have the same size. */
void canvas_blit(const Canvas *destination, const Canvas *source);
/* The top row_count rows keep their contents. */
void canvas_scroll_down(const Canvas *canvas, int row_count);
void canvas_fill(const Canvas *canvas, Rect rect, uint32_t glyph, CellStyle style);
void canvas_clear(const Canvas *canvas, Color background);
/* Returns the column after the last one drawn. */
int canvas_draw_text(const Canvas *canvas, int x, int y, const char *text, CellStyle style);
/* Draws text so that it ends just before the column right, and returns its first column. */
int canvas_draw_text_right(const Canvas *canvas, int right, int y, const char *text,
                           CellStyle style);
void canvas_draw_text_centered(const Canvas *canvas, int y, const char *text, CellStyle style);
/* Converts every cell to greys at percent of its brightness, and clears its style flags. */
void canvas_scale_brightness(const Canvas *canvas, int percent);

#endif
