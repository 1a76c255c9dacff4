#include "screens/leaderboard.h"

#include "screens/menu.h"

typedef struct {
    int cursor;
    LeaderboardMetric sort_metric;
    Leaderboard leaderboard;
} LeaderboardState;

static void load_leaderboard(App *app, Screen *screen)
{
    LeaderboardState *state = screen->state;
    arcade_session_publish_scores(app->arcade, app->profile_file);
    leaderboard_read(&state->leaderboard, app->arcade->leaderboard_path,
                     app->profile_file->directory, state->sort_metric, app->profile_file->name);
    const int own_rank = state->leaderboard.own_rank;
    state->cursor = own_rank <= LEADERBOARD_MAX_ROWS ? max_int(own_rank - 1, 0) : 0;
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    LeaderboardState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    menu_move_cursor(app, screen, &state->cursor, event.action, state->leaderboard.row_count);
    const int direction = action_to_direction(event.action);
    if (direction == 0)
        return;
    state->sort_metric = (LeaderboardMetric)wrap_int(state->sort_metric + direction, METRIC_COUNT);
    load_leaderboard(app, screen);
}

static ListRow get_row(const void *context, int index)
{
    const Leaderboard *leaderboard = context;
    const LeaderboardRow *row = &leaderboard->rows[index];
    const Label name =
        format_label("%3d %s", index + 1, arcade_format_name(row->nickname, row->key).text);
    const Label values = format_label("%7s%10s%13s", format_number(row->values[METRIC_WINS]).text,
                                      format_number(row->values[METRIC_XP]).text,
                                      format_dollars(row->values[METRIC_DOLLARS]).text);
    return make_list_row(name.text, values.text, index + 1 == leaderboard->own_rank ? GOLD : GREY);
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    static const struct {
        const char *name;
        int right_margin;
    } COLUMNS[METRIC_COUNT] = {[METRIC_WINS] = {.name = "Wins", .right_margin = 24},
                               [METRIC_XP] = {.name = "XP", .right_margin = 14},
                               [METRIC_DOLLARS] = {.name = "Prizes", .right_margin = 1}};
    const LeaderboardState *state = screen->state;
    const Leaderboard *leaderboard = &state->leaderboard;
    Hints hints = menu_make_hints(app, nullptr);
    menu_add_hint_pair(app, &hints, ACTION_LEFT, ACTION_RIGHT, "rank by");
    const Canvas body = menu_draw_page(app, canvas, "LEADERBOARD", &hints);
    const Canvas list =
        canvas_get_region(&body, (Rect){.y = 1, .width = body.width, .height = body.height - 3});

    for (LeaderboardMetric metric = 0; metric < METRIC_COUNT; metric++)
        canvas_draw_text_right(
            &body, body.width - COLUMNS[metric].right_margin, 0, COLUMNS[metric].name,
            metric == state->sort_metric ? make_badge_style(CYAN) : make_plain_style(CYAN));
    widget_draw_list(&list, get_row, leaderboard, leaderboard->row_count, state->cursor,
                     menu_get_elapsed_ms(app, screen));
    const Label footer =
        leaderboard->own_rank > 0
            ? format_label("You are number %s of %s.", format_number(leaderboard->own_rank).text,
                           format_number(leaderboard->total_count).text)
            : format_label("Earn something, and you are on it.");
    canvas_draw_text(&body, 2, body.height - 1, footer.text, make_bold_style(GOLD));
}

const ScreenType LEADERBOARD_SCREEN = {
    .availability = AVAILABLE_IN_ARCADE_ONLY,
    .state_size = sizeof(LeaderboardState),
    .open = load_leaderboard,
    .handle_input = handle_input,
    .draw = draw_screen,
};
