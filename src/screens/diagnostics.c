#include "screens/diagnostics.h"

#include "base/alloc.h"
#include "screens/menu.h"

constexpr int NAME_COLUMNS = 14;

typedef struct {
    KeyTest key_test;
} DiagnosticsState;

static DiagnosticsReport create_report(const App *app, const DiagnosticsState *state)
{
    return diagnostics_create_report(&app->terminal, &app->preferences, &state->key_test,
                                     app->audio.helper.pid != 0);
}

DiagnosticsReport diagnostics_get_last_report(const App *app)
{
    return create_report(app, screen_stack_find_retained_state(&app->stack, &DIAGNOSTICS_SCREEN));
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    DiagnosticsState *state = screen->state;
    if (event.action == ACTION_BACK || event.action == ACTION_LEAVE ||
        event.action == ACTION_CONSOLE)
        menu_filter_input(app, event);
    else
        key_test_handle_input(&state->key_test, event.input, app->now);
}

static InputMode get_input_mode(const App *, const Screen *)
{
    return INPUT_MODE_MOUSE;
}

static void draw_field(const Canvas *pane, int y, const char *name, const char *value, Color color,
                       int elapsed_ms)
{
    const Canvas row = canvas_get_row(pane, y);
    widget_draw_field(&row, NAME_COLUMNS, name, value, color, elapsed_ms);
}

static void draw_key_test(const App *app, const KeyTest *key_test, const Canvas *row)
{
    static const char *const PHASE_SUFFIXES[] = {[KEY_PHASE_TYPED] = "",
                                                 [KEY_PHASE_PRESS] = " down",
                                                 [KEY_PHASE_REPEAT] = " held",
                                                 [KEY_PHASE_RELEASE] = " up"};
    const Input *events = key_test->events;
    const Action action = bindings_find_action(&app->preferences.keys, DEFAULT_ACTIONS,
                                               (Input){.key = events[0].key});
    draw_field(row, 0, "Key test", events[0].key ? "" : "press any key", GOLD, 0);
    int x = NAME_COLUMNS;
    for (int i = 0; i < KEY_TEST_HISTORY_SIZE && events[i].key; i++) {
        const Label text =
            format_label(" %s%s ", key_format_caption(events[i].key, app->display.ascii).text,
                         PHASE_SUFFIXES[events[i].phase]);
        x = canvas_draw_text(row, x, 0, text.text,
                             i == 0 ? make_badge_style(GOLD) : make_plain_style(GREY));
        if (i == 0 && action != ACTION_NONE)
            x = canvas_draw_text(row, x + 1, 0, action_get_title(action), make_bold_style(GOLD)) +
                1;
    }
}

static void draw_color_sample(const Canvas *row)
{
    static const Color SPECTRUM[] = {196, 202, 208, 214, 220, 226, 190, 154, 118, 82,
                                     46,  48,  50,  45,  39,  33,  27,  57,  129, 201};
    if (row->display.color_depth == COLOR_DEPTH_NONE)
        return;
    for (int i = 0; i < COUNT_OF(SPECTRUM); i++)
        canvas_put(row, row->width - COUNT_OF(SPECTRUM) + i, 0, U'█',
                   make_plain_style(SPECTRUM[i]));
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const DiagnosticsState *state = screen->state;
    DiagnosticsReport report = create_report(app, state);
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    Hints hints = {};
    hints_add(&hints, "Any key", "test it");
    menu_add_hint(app, &hints, ACTION_BACK, app->stack.top->below ? "back" : "quit");
    const Canvas body = menu_draw_page(app, canvas, "CHECK-UP", &hints);
    const Canvas color_row = canvas_get_row(&body, 3);
    draw_key_test(app, &state->key_test, &body);
    draw_color_sample(&color_row);

    int y = 2;
    for (int i = 0; i < report.count; i++)
        draw_field(&body, y++, report.findings[i].name, report.findings[i].value, WHITE,
                   elapsed_ms);
    draw_field(&body, y++, "Profile", app->profile_file->path, SILVER, elapsed_ms);
    AUTO_FREE char *files = config_format_files(&app->tuning->config);
    draw_field(&body, y++, "Tuning", files, SILVER, elapsed_ms);
    for (int i = 0; i < report.count; i++) {
        if (!report.findings[i].advice)
            continue;
        const Canvas advice_pane =
            canvas_get_region(&body, (Rect){.y = y + 1, .width = body.width, .height = 2});
        y += widget_draw_paragraph(&advice_pane, report.findings[i].advice,
                                   make_plain_style(ORANGE), elapsed_ms);
    }
    diagnostics_free_report(&report);
}

const ScreenType DIAGNOSTICS_SCREEN = {
    .state_size = sizeof(DiagnosticsState),
    .retains_state = true,
    .handle_input = handle_input,
    .draw = draw_screen,
    .get_input_mode = get_input_mode,
};
