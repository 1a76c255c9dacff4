#include "term/curses_output.h"

#include "term/cell_attributes.h"
#include "term/terminfo.h"

#include <string.h>

constexpr int CHUNK_CELLS = 256;
constexpr int MAX_SCROLL_ROWS = 3;
/* Approximate bytes per style change, with 256 colours and with fewer. */
constexpr int STYLE_BYTES_256 = 22;
constexpr int STYLE_BYTES_ANSI = 10;

static void stage_cells(const Canvas *canvas, int y, int first, int end)
{
    const Cell *cells = canvas_get_cell(canvas, 0, y);
    cchar_t line[CHUNK_CELLS];
    int count = 0;
    for (int x = first; x < end; x++) {
        const wchar_t glyph[] = {(wchar_t)get_output_glyph(cells, x, canvas->width), 0};
        if (glyph[0] == GLYPH_CONTINUATION)
            continue;
        if (count > 0 && cells[x].glyph < 0x80 &&
            memcmp(&cells[x], &cells[x - 1], sizeof(Cell)) == 0) {
            line[count] = line[count - 1];
        } else {
            const CellAttributes attributes =
                cell_to_attributes(cells[x], canvas->display.color_depth);
            int pair = canvas->display.color_depth > COLOR_DEPTH_NONE
                           ? alloc_pair(terminfo_get_color_number(attributes.fg),
                                        terminfo_get_color_number(attributes.bg))
                           : 0;
            setcchar(&line[count], glyph, attributes.flags, 0, &pair);
        }
        count++;
    }
    mvadd_wchnstr(y, first + (get_output_glyph(cells, first, canvas->width) == GLYPH_CONTINUATION),
                  line, count);
}

static bool cells_are_equal(const Cell *a, const Cell *b, int count)
{
    return memcmp(a, b, (size_t)count * sizeof(Cell)) == 0;
}

static int count_matching_rows(const Canvas *canvas, const Canvas *shown, int shift)
{
    int count = 0;
    for (int y = shift; y < canvas->height; y++)
        count += cells_are_equal(canvas_get_cell(canvas, 0, y),
                                 canvas_get_cell(shown, 0, y - shift), canvas->width);
    return count;
}

/* Detects a downward scroll and applies it: passing a cell to curses costs far more CPU than moving
 * one that it already has. */
static void apply_scroll(const Canvas *canvas, const Canvas *shown)
{
    int best_shift = 0;
    int best_count = count_matching_rows(canvas, shown, 0);
    for (int shift = 1; shift <= MAX_SCROLL_ROWS && best_count < canvas->height * 2 / 3; shift++) {
        const int count = count_matching_rows(canvas, shown, shift);
        best_shift = count > best_count ? shift : best_shift;
        best_count = max_int(count, best_count);
    }
    if (best_shift == 0)
        return;
    scrl(-best_shift);
    canvas_scroll_down(shown, best_shift);
    canvas_fill(shown, (Rect){.x = 0, .y = 0, .width = shown->width, .height = best_shift},
                GLYPH_CONTINUATION, (CellStyle){});
}

static bool has_same_style(const Cell *a, const Cell *b)
{
    return a->fg == b->fg && a->bg == b->bg && a->flags == b->flags;
}

static int estimate_bytes(const Canvas *canvas, const Cell *cells, const Cell *shown_cells)
{
    const int style_bytes =
        canvas->display.color_depth >= COLOR_DEPTH_256 ? STYLE_BYTES_256 : STYLE_BYTES_ANSI;
    int bytes = 1;
    for (int x = 1; x < canvas->width; x++) {
        if (cells_are_equal(&cells[x], &shown_cells[x], 1))
            continue;
        if (canvas->display.color_depth > COLOR_DEPTH_NONE &&
            !has_same_style(&cells[x], &cells[x - 1]))
            bytes += style_bytes;
        bytes += cells[x].glyph < 0x80 ? cells[x].glyph != ' ' : 3;
    }
    return bytes;
}

static int stage_row(const Canvas *canvas, const Canvas *shown, int y)
{
    const Cell *cells = canvas_get_cell(canvas, 0, y);
    Cell *shown_cells = canvas_get_cell(shown, 0, y);
    if (cells_are_equal(cells, shown_cells, canvas->width))
        return 0;
    const int bytes = estimate_bytes(canvas, cells, shown_cells);
    int first = 0;
    int end = canvas->width;
    while (cells_are_equal(&cells[first], &shown_cells[first], 1))
        first++;
    while (cells_are_equal(&cells[end - 1], &shown_cells[end - 1], 1))
        end--;
    /* A neighbouring cell may be the other half of a wide character. */
    first = max_int(first - 1, 0);
    end = min_int(end + 1, canvas->width);
    for (int x = first; x < end; x += CHUNK_CELLS)
        stage_cells(canvas, y, x, min_int(x + CHUNK_CELLS, end));
    memcpy(shown_cells, cells, (size_t)canvas->width * sizeof(Cell));
    return bytes;
}

static void invalidate_screen(void *)
{
    clearok(curscr, TRUE);
}

static int prepare_frame(void *, const Canvas *canvas, const Canvas *shown)
{
    /* A scroll adds no bytes to the estimate: it leaves blank rows at the top, which are counted.
     */
    apply_scroll(canvas, shown);
    int bytes = 0;
    for (int y = 0; y < canvas->height; y++)
        bytes += stage_row(canvas, shown, y);
    return bytes;
}

static void flush_frame(void *)
{
    refresh();
}

const OutputType CURSES_OUTPUT = {
    .invalidate = invalidate_screen,
    .prepare = prepare_frame,
    .flush = flush_frame,
};
