#include "ui/widgets.h"

#include <string.h>

constexpr int MARQUEE_STEP_MS = 140;
constexpr int MARQUEE_PAUSE_STEPS = 7;
constexpr int GLINT_STEP_MS = 25;
constexpr int GLINT_PERIOD_STEPS = 90;
constexpr Color SELECTED_COLOR = 162;

void hints_add(Hints *hints, const char *keys, const char *description)
{
    if (hints->count == MAX_HINTS)
        return;
    text_copy(hints->items[hints->count].keys, sizeof hints->items[0].keys, keys);
    hints->items[hints->count++].description = description;
}

void hints_draw(const Canvas *row, const Hints *hints)
{
    int x = 0;
    for (int i = 0; i < hints->count; i++) {
        if (x + text_get_width(hints->items[i].keys) + 1 +
                text_get_width(hints->items[i].description) >
            row->width)
            return;
        x = canvas_draw_text(row, x, 0, hints->items[i].keys, make_bold_style(CYAN));
        x = canvas_draw_text(row, x + 1, 0, hints->items[i].description, make_plain_style(GREY)) +
            2;
    }
}

int widget_draw_meter(const Canvas *canvas, int x, int y, int cell_count, double fraction,
                      Color color)
{
    const int filled_count =
        fraction > 0 ? clamp_int(round_int(fraction * cell_count), 1, cell_count) : 0;
    const bool has_shades =
        canvas->display.color_depth >= COLOR_DEPTH_256 && !canvas->display.ascii;
    for (int i = 0; i < cell_count; i++)
        canvas_put(canvas, x + i, y, i < filled_count || has_shades ? U'■' : U'·',
                   make_plain_style(i < filled_count ? color : SLATE));
    return x + cell_count;
}

void widget_draw_marquee(const Canvas *row, const char *text, CellStyle style, int elapsed_ms)
{
    const int overflow = max_int(text_get_width(text) - row->width, 0);
    const int half_period = overflow + MARQUEE_PAUSE_STEPS;
    const int step = elapsed_ms / MARQUEE_STEP_MS % (2 * half_period);
    const int offset = step < half_period ? step - MARQUEE_PAUSE_STEPS : 2 * half_period - step;
    canvas_draw_text(row, -clamp_int(offset, 0, overflow), 0, text, style);
}

/* Draws text, truncated with an ellipsis if it is wider than row. */
static void draw_truncated(const Canvas *row, const char *text, CellStyle style)
{
    if (canvas_draw_text(row, 0, 0, text, style) > row->width)
        canvas_put(row, row->width - 1, 0, U'…', style);
}

void widget_draw_field(const Canvas *row, int value_x, const char *name, const char *value,
                       Color color, int elapsed_ms)
{
    const Canvas value_region =
        canvas_get_region(row, (Rect){.x = value_x, .y = 0, .width = row->width, .height = 1});
    canvas_draw_text(row, 0, 0, name, make_plain_style(GREY));
    widget_draw_marquee(&value_region, value, make_plain_style(color), elapsed_ms);
}

/* Returns the length in bytes of the words of text that fit in width cells. If the first word is
 * too wide, returns the length of the part that fits. */
static size_t measure_line_length(const char *text, int width)
{
    const char *last_space = nullptr;
    const char *next = text;
    for (int used_width = 0; *next;) {
        const char *glyph_start = next;
        const uint32_t glyph = text_decode_next(&next);
        last_space = glyph == ' ' ? glyph_start : last_space;
        used_width += get_glyph_width(glyph);
        if (used_width > width)
            return (size_t)((last_space ? last_space : glyph_start) - text);
    }
    return (size_t)(next - text);
}

int widget_count_paragraph_rows(const char *text, int width)
{
    int row_count = 0;
    /* A wide character needs 2 cells, so a smaller width would never advance. */
    for (; *text && width >= 2; row_count++) {
        text += measure_line_length(text, width);
        text += strspn(text, " ");
    }
    return row_count;
}

int widget_draw_paragraph(const Canvas *canvas, const char *text, CellStyle style, int elapsed_ms)
{
    int y = 0;
    for (; *text && y < canvas->height; y++) {
        const Canvas row = canvas_get_row(canvas, y);
        const size_t length =
            y == canvas->height - 1 ? strlen(text) : measure_line_length(text, canvas->width);
        const Label line = format_label("%.*s", (int)length, text);
        widget_draw_marquee(&row, line.text, style, elapsed_ms);
        text += length + strspn(text + length, " ");
    }
    return y;
}

Canvas widget_draw_dialog(const Canvas *canvas, int width, int height, const char *title,
                          Color color)
{
    const Canvas box = canvas_get_centered_region(canvas, width + 4, height + 2);
    const int right = box.width - 1;
    const int bottom = box.height - 1;
    const CellStyle style = make_style(color, NIGHT);
    canvas_fill(&box, (Rect){.x = 0, .y = 0, .width = box.width, .height = box.height}, U'─',
                style);
    canvas_fill(&box, (Rect){.x = 0, .y = 1, .width = box.width, .height = bottom - 1}, U'│',
                style);
    canvas_fill(&box, (Rect){.x = 1, .y = 1, .width = right - 1, .height = bottom - 1}, ' ', style);
    canvas_put(&box, 0, 0, U'╭', style);
    canvas_put(&box, right, 0, U'╮', style);
    canvas_put(&box, 0, bottom, U'╰', style);
    canvas_put(&box, right, bottom, U'╯', style);
    if (*title)
        canvas_draw_text_centered(&box, 0, format_label(" %s ", title).text,
                                  make_bold_style(color));
    return canvas_get_region(
        &box, (Rect){.x = 2, .y = 1, .width = box.width - 4, .height = box.height - 2});
}

ListRow make_list_row(const char *label, const char *note, Color note_color)
{
    ListRow row = {.label = format_label("%s", label), .note_color = note_color};
    text_copy_utf8(row.note, sizeof row.note, note);
    return row;
}

/* Animates a glint that crosses row periodically. */
static void draw_glint(const Canvas *row, int elapsed_ms)
{
    static const Color GLINT_COLORS[] = {169, 212, 212, 169};
    const int start = elapsed_ms / GLINT_STEP_MS % GLINT_PERIOD_STEPS - COUNT_OF(GLINT_COLORS);
    for (int i = 0;
         i < COUNT_OF(GLINT_COLORS) && !row->display.reduced_motion && !row->display.lean; i++) {
        Cell *cell = canvas_get_cell(row, start + i, 0);
        if (cell)
            cell->bg = GLINT_COLORS[i];
    }
}

static void draw_row(const Canvas *line, const ListRow *row, bool is_selected, int elapsed_ms)
{
    const CellStyle style = is_selected ? make_badge_style(SELECTED_COLOR)
                                        : make_plain_style(row->dimmed ? GREY : SILVER);
    if (is_selected) {
        canvas_fill(line, (Rect){.x = 0, .y = 0, .width = line->width, .height = 1}, ' ', style);
        canvas_put(line, 0, 0, U'▶', style);
    }
    const bool is_too_narrow =
        text_get_width(row->label.text) + text_get_width(row->note) + 4 > line->width;
    const char *note = is_too_narrow && row->short_note ? row->short_note : row->note;
    const int note_x = canvas_draw_text_right(
        line, line->width - 1, 0, note, is_selected ? style : make_plain_style(row->note_color));
    const Canvas label = canvas_get_region(
        line, (Rect){.x = 2, .y = 0, .width = note_x - (*note ? 3 : 2), .height = 1});
    if (is_selected) {
        widget_draw_marquee(&label, row->label.text, style, elapsed_ms);
        draw_glint(line, elapsed_ms);
    } else {
        draw_truncated(&label, row->label.text, style);
    }
}

void widget_draw_list(const Canvas *canvas, ListRowGetter get_row, const void *context,
                      int row_count, int cursor, int elapsed_ms)
{
    const int first_index = clamp_int(cursor - canvas->height / 2, 0, row_count - canvas->height);
    for (int y = 0; y < min_int(row_count, canvas->height); y++) {
        const Canvas line = canvas_get_row(canvas, y);
        const ListRow row = get_row(context, first_index + y);
        draw_row(&line, &row, first_index + y == cursor, elapsed_ms);
    }
    if (first_index > 0)
        canvas_put(canvas, 0, 0, U'▲', make_plain_style(CYAN));
    if (first_index + canvas->height < row_count)
        canvas_put(canvas, 0, canvas->height - 1, U'▼', make_plain_style(CYAN));
}
