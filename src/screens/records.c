#include "screens/records.h"

#include "screens/menu.h"
#include "session/record_rows.h"

#include <stdlib.h>

/* A narrower page omits the last column, which has EARNED_COLUMNS. */
constexpr int MIN_FULL_TABLE_COLUMNS = 66;
constexpr int EARNED_COLUMNS = 11;

typedef struct {
    int cursor;
} RecordsState;

typedef struct {
    const RecordTable *table;
    /* The printf precision of RecordRow.columns; -1 for all of it. */
    int precision;
} RowContext;

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    RecordsState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    const RecordTable table = record_table_create(app->tuning, app_get_profile(app));
    menu_move_cursor(app, screen, &state->cursor, event.action, table.row_count);
    free(table.rows);
}

static ListRow get_row(const void *context, int index)
{
    const RowContext *rows = context;
    const RecordRow *row = &rows->table->rows[index];
    return make_list_row(row->name.text,
                         format_label("%.*s", rows->precision, row->columns.text).text,
                         row->has_win ? GOLD : GREY);
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const RecordsState *state = screen->state;
    const RecordTable table = record_table_create(app->tuning, app_get_profile(app));
    const Hints hints = menu_make_hints(app, nullptr);
    const Canvas body = menu_draw_page(app, canvas, "RECORDS", &hints);
    const Canvas pane = menu_draw_sprite(app, &body, "screen.records", 12);
    const Canvas list =
        canvas_get_region(&pane, (Rect){.y = 1, .width = pane.width, .height = pane.height - 3});
    const RowContext rows = {.table = &table,
                             .precision = pane.width >= MIN_FULL_TABLE_COLUMNS
                                              ? -1
                                              : text_get_width(RECORDS_HEADING) - EARNED_COLUMNS};
    canvas_draw_text_right(&pane, pane.width - 1, 0,
                           format_label("%.*s", rows.precision, RECORDS_HEADING).text,
                           make_plain_style(CYAN));
    widget_draw_list(&list, get_row, &rows, table.row_count, state->cursor,
                     menu_get_elapsed_ms(app, screen));

    const int footer_y = min_int(table.row_count + 2, pane.height - 1);
    canvas_draw_text(&pane, 2, footer_y,
                     format_label("★ %d of %d won", table.won_level_count, table.level_count).text,
                     make_bold_style(GOLD));
    if (table.row_count > table.level_count)
        canvas_draw_text_right(&pane, pane.width - 1, footer_y, RECORDS_FOOTNOTE,
                               make_plain_style(GREY));
    free(table.rows);
}

const ScreenType RECORDS_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(RecordsState),
    .handle_input = handle_input,
    .draw = draw_screen,
};
