#include "screens/key_bindings.h"

#include "base/alloc.h"
#include "screens/menu.h"

constexpr int MAX_KEYS_PER_ACTION = 4;

/* How the next key press changes the selected binding. */
typedef enum : uint8_t { CAPTURE_NONE, CAPTURE_REPLACE, CAPTURE_ADD } CaptureMode;

typedef struct {
    /* An Action. */
    int cursor;
    CaptureMode capture_mode;
} KeyBindingsState;

static void rebind_action(App *app, Action action, const WordList *keys)
{
    AUTO_ERROR error = {};
    Bindings bindings = app->preferences.keys;
    bindings.keys[action] = *keys;
    if (!bindings_validate_action(&bindings, action, &error)) {
        app_show_notice(app, ORANGE, "Not changed: %s.", error.message);
        return;
    }
    app->preferences.keys = bindings;
    preferences_save(&app->preferences, &app->tuning->config, preferences_find_binding(action),
                     app->profile_file);
    AUTO_FREE char *captions = bindings_format_keys(&bindings, action, app->display.ascii);
    app_show_notice(app, GREEN, "%s: %s", action_get_title(action), captions);
}

static void capture_key(App *app, KeyBindingsState *state, InputEvent event)
{
    const Action action = (Action)state->cursor;
    if (event.input.kind != INPUT_KEY || !input_is_press(event.input) ||
        event.input.key == CODE_SHIFT)
        return;
    WordList keys =
        state->capture_mode == CAPTURE_ADD ? app->preferences.keys.keys[action] : (WordList){};
    text_copy(keys.words[keys.count++], ID_SIZE, key_to_name(event.input.key).text);
    state->capture_mode = CAPTURE_NONE;
    if (event.action != ACTION_BACK)
        rebind_action(app, action, &keys);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    KeyBindingsState *state = screen->state;
    const Action action = (Action)state->cursor;
    if (state->capture_mode != CAPTURE_NONE) {
        capture_key(app, state, event);
        return;
    }
    if (!menu_filter_input(app, event))
        return;
    menu_move_cursor(app, screen, &state->cursor, event.action, ACTION_COUNT);
    if (event.action == ACTION_CONFIRM)
        state->capture_mode = CAPTURE_REPLACE;
    else if (event.action == ACTION_LEFT)
        rebind_action(app, action, &app->tuning->preferences.keys.keys[action]);
    else if (event.action == ACTION_RIGHT &&
             app->preferences.keys.keys[action].count < MAX_KEYS_PER_ACTION)
        state->capture_mode = CAPTURE_ADD;
    else if (event.action == ACTION_RIGHT)
        app_show_notice(app, ORANGE, "An action can have at most %d keys.", MAX_KEYS_PER_ACTION);
}

static ListRow get_row(const void *context, int index)
{
    return make_list_row(action_get_title((Action)index),
                         menu_format_key(context, (Action)index).text, CYAN);
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const KeyBindingsState *state = screen->state;
    const Action action = (Action)state->cursor;
    const bool is_capturing = state->capture_mode != CAPTURE_NONE;
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    ListPage page = {.heading = "KEYS",
                     .get_row = get_row,
                     .context = app,
                     .row_count = ACTION_COUNT,
                     .cursor = state->cursor};
    if (!is_capturing) {
        menu_add_hint(app, &page.hints, ACTION_CONFIRM, "change");
        menu_add_hint(app, &page.hints, ACTION_RIGHT, "add a key");
        menu_add_hint(app, &page.hints, ACTION_LEFT, "reset");
    }
    menu_add_hint(app, &page.hints, ACTION_BACK, is_capturing ? "cancel" : "back");
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);

    const Canvas details = menu_draw_sprite(app, &pane, "screen.settings", 9);
    canvas_draw_text(&details, 0, 0, action_get_title(action), make_bold_style(WHITE));
    AUTO_FREE char *captions =
        bindings_format_keys(&app->preferences.keys, action, app->display.ascii);
    menu_draw_field(&details, 2, "Keys", captions, CYAN, elapsed_ms);
    menu_draw_field(&details, 3, "Setting",
                    format_label("keys.%s", BINDINGS_SCHEMA.settings[action].key).text, GREY,
                    elapsed_ms);
    if (is_capturing)
        canvas_draw_text(&details, 0, 5, " Press the new key ", make_badge_style(GOLD));
}

const ScreenType KEY_BINDINGS_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(KeyBindingsState),
    .handle_input = handle_input,
    .draw = draw_screen,
};
