#include "screens/console.h"

#include "base/alloc.h"
#include "screens/console_interpreter.h"
#include "screens/text_field.h"

constexpr int LOG_ROWS = 10;
constexpr int MAX_INPUT_COLUMNS = 70;

typedef struct {
    Console console;
    TextField input, previous_input;
} ConsoleState;

static void open_screen(App *, Screen *screen)
{
    ConsoleState *state = screen->state;
    state->input = (TextField){};
    free_string(&state->console.pending_command);
}

static void free_state(void *state)
{
    console_free(&((ConsoleState *)state)->console);
}

/* If the console's key is an ordinary character, it is appended when the input line is not empty.
 */
static bool is_close_key(const ConsoleState *state, InputEvent event)
{
    const Input input = event.input;
    return input.key == CODE_ESC || (event.action == ACTION_CONSOLE &&
                                     (!*state->input.text || !input.glyph || input.key == '`'));
}

static void submit_input(App *app, ConsoleState *state)
{
    const TextField line = text_field_trim(state->input);
    if (*state->input.text)
        state->previous_input = state->input;
    state->input = (TextField){};
    console_submit_line(&state->console, app, line.text);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    ConsoleState *state = screen->state;
    const bool is_press = input_is_press(event.input);
    const Key pressed_key = is_press ? event.input.key : 0;
    const bool is_confirming = state->console.pending_command;
    if (is_press && is_close_key(state, event))
        app_pop_screen(app);
    else if (is_confirming && (pressed_key == 'y' || pressed_key == 'n'))
        console_submit_line(&state->console, app, pressed_key == 'y' ? "y" : "n");
    else if (pressed_key == CODE_ENTER)
        submit_input(app, state);
    else if (pressed_key == CODE_UP)
        state->input = state->previous_input;
    else if (!is_confirming)
        text_field_handle_input(&state->input, event.input, MAX_INPUT_COLUMNS);
}

static InputMode get_input_mode(const App *, const Screen *)
{
    return INPUT_MODE_TEXT;
}

/* Neither the console nor the screen below it is animated. */
static int64_t update_screen(App *, Screen *)
{
    return NEVER;
}

static void draw_log(const Console *console, const Canvas *pane)
{
    int y = pane->height;
    for (int i = CONSOLE_LINE_COUNT - 1; i >= 0 && console->lines[i]; i--) {
        const char *text = console->lines[i];
        y -= widget_count_paragraph_rows(text, pane->width);
        const Canvas rows = canvas_get_region(
            pane, (Rect){.y = y, .width = pane->width, .height = y < 0 ? 0 : pane->height});
        widget_draw_paragraph(&rows, text, make_plain_style(*text == '>' ? GREY : 120), 0);
    }
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const ConsoleState *state = screen->state;
    const Canvas panel =
        canvas_get_region(canvas, (Rect){.width = canvas->width, .height = LOG_ROWS + 2});
    const Canvas log_pane =
        canvas_get_region(&panel, (Rect){.x = 1, .width = panel.width - 2, .height = LOG_ROWS});
    const Label prompt = format_label("> %s_", state->input.text);

    screen->below->type->draw(app, screen->below, canvas);
    canvas_clear(&panel, BLACK);
    draw_log(&state->console, &log_pane);
    canvas_draw_text(&panel, min_int(1, panel.width - text_get_width(prompt.text)), LOG_ROWS,
                     prompt.text, make_bold_style(WHITE));
    canvas_fill(&panel, (Rect){.y = LOG_ROWS + 1, .width = panel.width, .height = 1}, U'─',
                make_plain_style(GREEN));
    canvas_draw_text(&panel, 2, LOG_ROWS + 1, " CONSOLE  help lists the commands  Esc closes ",
                     make_plain_style(GREEN));
}

const ScreenType CONSOLE_SCREEN = {
    .state_size = sizeof(ConsoleState),
    .retains_state = true,
    .open = open_screen,
    .free_state = free_state,
    .handle_input = handle_input,
    .update = update_screen,
    .draw = draw_screen,
    .get_input_mode = get_input_mode,
};
