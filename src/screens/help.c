#include "screens/help.h"

#include "base/alloc.h"
#include "screens/menu.h"

constexpr int ACTION_NAME_COLUMNS = 14;

typedef struct {
    int cursor;
} HelpState;

const HelpTopic KEYS_HELP = {.title = "Keys",
                             .actions = (const Action[]){ACTION_UP, ACTION_DOWN, ACTION_LEFT,
                                                         ACTION_RIGHT, ACTION_BOOST, ACTION_HORN,
                                                         ACTION_PAUSE, ACTION_CONFIRM, ACTION_BACK,
                                                         ACTION_LEAVE, ACTION_REMATCH, ACTION_HELP,
                                                         ACTION_CONSOLE, ACTION_NONE}};

const HelpTopic GAMEPAD_HELP = {
    .title = "Gamepad",
    .paragraphs = {"The triggers push and brake, and the left stick steers. B boosts, X sprints, A "
                   "rides and Y is the add-on.",
                   "Start pauses. On the cross: up horn, down unstick, left map, right camera.",
                   "It needs trolley-media, and does not work through SSH."}};

static void open_screen(App *app, Screen *screen)
{
    HelpState *state = screen->state;
    if (!app_has_race_screen(app))
        return;
    const HelpTopic *keys_topic = app->screens->modes[app->race->options.mode_id]->keys_topic;
    for (int i = 0; i < app->screens->help_topic_count; i++)
        if (app->screens->help_topics[i] == keys_topic)
            state->cursor = i;
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    HelpState *state = screen->state;
    if (menu_filter_input(app, event))
        menu_move_cursor(app, screen, &state->cursor, event.action, app->screens->help_topic_count);
}

static ListRow get_row(const void *context, int index)
{
    const ScreenRegistry *screens = context;
    return make_list_row(screens->help_topics[index]->title, "", GREY);
}

static void draw_key_row(const Canvas *pane, int y, const char *name, const char *keys)
{
    canvas_draw_text(pane, 0, y, name, make_plain_style(SILVER));
    canvas_draw_text(pane, ACTION_NAME_COLUMNS, y, keys, make_bold_style(CYAN));
}

static void draw_keys(const App *app, const Canvas *pane, const Action *actions)
{
    int y = 0;
    for (; actions[y] != ACTION_NONE; y++) {
        AUTO_FREE char *keys =
            bindings_format_keys(&app->preferences.keys, actions[y], app->display.ascii);
        draw_key_row(pane, y, action_get_title(actions[y]), keys);
    }
    draw_key_row(pane, y, "Quit at once", "Ctrl-C");
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const HelpState *state = screen->state;
    ListPage page = {.heading = "HELP",
                     .emblem = "screen.help",
                     .get_row = get_row,
                     .context = app->screens,
                     .row_count = app->screens->help_topic_count,
                     .cursor = state->cursor};
    menu_add_hint_pair(app, &page.hints, ACTION_UP, ACTION_DOWN, "topic");
    menu_add_hint(app, &page.hints, ACTION_BACK, "back");
    Canvas pane = menu_draw_list_page(app, screen, canvas, &page);

    const HelpTopic *topic = app->screens->help_topics[state->cursor];
    if (topic->actions)
        draw_keys(app, &pane, topic->actions);
    for (int i = 0; i < MAX_HELP_PARAGRAPHS && topic->paragraphs[i]; i++) {
        const int row_count =
            widget_draw_paragraph(&pane, topic->paragraphs[i], make_plain_style(SILVER),
                                  menu_get_elapsed_ms(app, screen));
        pane = canvas_get_region(
            &pane, (Rect){.y = row_count + 1, .width = pane.width, .height = pane.height});
    }
}

const ScreenType HELP_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(HelpState),
    .open = open_screen,
    .handle_input = handle_input,
    .draw = draw_screen,
};
