#include "base/canvas.h"

#include "base/alloc.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void canvas_resize(Canvas *canvas, int width, int height)
{
    if (canvas->cells && canvas->width == width && canvas->height == height)
        return;
    free(canvas->cells);
    *canvas = (Canvas){.cells = allocate_zeroed(width * height, sizeof(Cell)),
                       .width = width,
                       .height = height,
                       .stride = width,
                       .display = canvas->display};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){};
}

Canvas canvas_get_region(const Canvas *canvas, Rect rect)
{
    const int left = max_int(rect.x, 0);
    const int top = max_int(rect.y, 0);
    const int width = min_int(rect.x + rect.width, canvas->width) - left;
    const int height = min_int(rect.y + rect.height, canvas->height) - top;
    if (width <= 0 || height <= 0)
        return (Canvas){.display = canvas->display};
    return (Canvas){.cells = canvas_get_cell(canvas, left, top),
                    .width = width,
                    .height = height,
                    .stride = canvas->stride,
                    .display = canvas->display};
}

Canvas canvas_get_centered_region(const Canvas *canvas, int width, int height)
{
    return canvas_get_region(canvas, (Rect){.x = (canvas->width - width) / 2,
                                            .y = (canvas->height - height) / 2,
                                            .width = width,
                                            .height = height});
}

Canvas canvas_get_row(const Canvas *canvas, int y)
{
    return canvas_get_region(canvas, (Rect){.x = 0, .y = y, .width = canvas->width, .height = 1});
}

uint32_t glyph_to_ascii(uint32_t glyph)
{
    static const uint32_t SYMBOLS[] = U"←→↑↓◀▶▲▼●○■□·•★✓×█▓▒░─═│║┌┐└┘╭╮╰╯╱╲°♪↖↗↘↙…";
    static const char SUBSTITUTES[] = "<>^v<>^vO.#-.o*+x##%:-=||++++++++/\\o~\\/\\/.";
    static_assert(COUNT_OF(SYMBOLS) == COUNT_OF(SUBSTITUTES),
                  "each symbol must have one ASCII fallback");
    for (int i = 0; SYMBOLS[i]; i++)
        if (SYMBOLS[i] == glyph)
            return (uint32_t)SUBSTITUTES[i];
    return '?';
}

void canvas_fill(const Canvas *canvas, Rect rect, uint32_t glyph, CellStyle style)
{
    const Canvas area = canvas_get_region(canvas, rect);
    if (area.width <= 0 || area.height <= 0)
        return;
    if (style.bg == TRANSPARENT) {
        for (int y = 0; y < area.height; y++)
            for (int x = 0; x < area.width; x++)
                canvas_put(&area, x, y, glyph, style);
        return;
    }
    /* With an opaque background, every cell is a copy of the first. */
    canvas_put(&area, 0, 0, glyph, style);
    for (int x = 1; x < area.width; x++)
        area.cells[x] = area.cells[0];
    for (int y = 1; y < area.height; y++)
        memcpy(canvas_get_cell(&area, 0, y), area.cells, (size_t)area.width * sizeof(Cell));
}

void canvas_blit(const Canvas *destination, const Canvas *source)
{
    for (int y = 0; y < source->height && source->width > 0; y++)
        memcpy(canvas_get_cell(destination, 0, y), canvas_get_cell(source, 0, y),
               (size_t)source->width * sizeof(Cell));
}

void canvas_scroll_down(const Canvas *canvas, int row_count)
{
    for (int y = canvas->height - 1; y >= row_count; y--)
        memcpy(canvas_get_cell(canvas, 0, y), canvas_get_cell(canvas, 0, y - row_count),
               (size_t)canvas->width * sizeof(Cell));
}

void canvas_clear(const Canvas *canvas, Color background)
{
    canvas_fill(canvas, (Rect){.x = 0, .y = 0, .width = canvas->width, .height = canvas->height},
                ' ', make_style(SILVER, background));
}

int canvas_draw_text(const Canvas *canvas, int x, int y, const char *text, CellStyle style)
{
    while (*text) {
        const uint32_t glyph = text_decode_next(&text);
        const int width = get_glyph_width(glyph);
        const bool fits_wide = !canvas->display.ascii && x >= 0 && x + 1 < canvas->width;
        if (width == 2)
            canvas_put(canvas, x + 1, y, fits_wide ? GLYPH_CONTINUATION : '?', style);
        if (width > 0)
            canvas_put(canvas, x, y, width == 1 || fits_wide ? glyph : '?', style);
        x += width;
    }
    return x;
}

int canvas_draw_text_right(const Canvas *canvas, int right, int y, const char *text,
                           CellStyle style)
{
    const int x = right - text_get_width(text);
    canvas_draw_text(canvas, x, y, text, style);
    return x;
}

void canvas_draw_text_centered(const Canvas *canvas, int y, const char *text, CellStyle style)
{
    canvas_draw_text(canvas, (canvas->width - text_get_width(text)) / 2, y, text, style);
}

void canvas_scale_brightness(const Canvas *canvas, int percent)
{
    Color dimmed[PALETTE_SIZE];
    for (int index = 0; index < PALETTE_SIZE; index++)
        dimmed[index] = color_to_dimmed_grey((Color)index, percent);
    for (int y = 0; y < canvas->height && canvas->width > 0; y++) {
        Cell *cell = canvas_get_cell(canvas, 0, y);
        for (const Cell *end = cell + canvas->width; cell < end; cell++) {
            const bool has_rgb = cell_has_rgb(*cell);
            cell->fg = has_rgb ? color_to_dimmed_grey(cell->fg, percent) : dimmed[cell->fg];
            cell->bg = has_rgb ? color_to_dimmed_grey(cell->bg, percent) : dimmed[cell->bg];
            cell->flags = 0;
        }
    }
}
