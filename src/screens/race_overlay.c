#include "screens/race_overlay.h"

#include "base/alloc.h"
#include "screens/menu.h"

constexpr int MAX_NOTICE_COLUMNS = 64;
/* Below this speed, in metres per second, the player is prompted. */
constexpr double MAX_PROMPT_SPEED = 2;

static const Mode *get_mode(const App *app)
{
    return MODES[app->race->options.mode_id].mode;
}

static const ModeScreens *get_mode_screens(const App *app)
{
    return app->screens->modes[app->race->options.mode_id];
}

static bool has_button(const App *app, Button button)
{
    return get_mode(app)->buttons & button;
}

static Hints make_pause_hints(const App *app, const RaceScreenState *state)
{
    Hints hints = {};
    menu_add_hint(app, &hints, ACTION_PAUSE, "resume");
    /* In a mode without ACTION_LEAVE, that action's key is a driving key, which an automatic pause
     * ignores. */
    if (state->paused_automatically && !action_set_contains(get_mode(app)->actions, ACTION_LEAVE)) {
        menu_add_hint(app, &hints, ACTION_CONFIRM, "choose");
        return hints;
    }
    menu_add_hint(app, &hints, ACTION_LEAVE, "leave");
    if (!app->race->multiplayer)
        menu_add_hint(app, &hints, ACTION_REMATCH, "restart");
    return hints;
}

static Hints make_default_hints(const App *app)
{
    const RaceSession *session = app->race;
    Hints hints = {};
    if (session->phase == PHASE_FINISHED) {
        menu_add_hint(app, &hints, session->multiplayer ? ACTION_CONFIRM : ACTION_REMATCH,
                      session->multiplayer ? "results" : "race again");
        return hints;
    }
    if (command_source_is_player(&session->source)) {
        if (has_button(app, BUTTON_BOOST))
            menu_add_hint(app, &hints, ACTION_BOOST, "boost");
        menu_add_hint_pair(app, &hints, ACTION_LEFT, ACTION_RIGHT, "steer");
        if (has_button(app, BUTTON_BRAKE))
            menu_add_hint(app, &hints, ACTION_DOWN, "brake");
    }
    menu_add_hint(app, &hints, ACTION_PAUSE, "pause");
    return hints;
}

Hints race_overlay_make_hints(const App *app, const RaceScreenState *state)
{
    if (app->race->phase == PHASE_PAUSED)
        return make_pause_hints(app, state);
    const ModeScreens *screens = get_mode_screens(app);
    return screens->make_race_hints ? screens->make_race_hints(app) : make_default_hints(app);
}

static void draw_banner(const Canvas *canvas, int y, const char *text, Color color)
{
    const Label padded = format_label(" %s ", text);
    const Canvas row = canvas_get_row(canvas, y);
    const Canvas banner = canvas_get_centered_region(&row, text_get_width(padded.text), 1);
    canvas_draw_text(&banner, 0, 0, padded.text, make_badge_style(color));
}

static void draw_countdown_sprite(const App *app, const Canvas *canvas, const char *name)
{
    sprite_draw_centered(canvas, assets_get_sprite(app->assets, name), (canvas->height / 4) - 2);
}

static void draw_notice(const App *app, const Canvas *canvas, int y)
{
    Notice notice = menu_copy_notice(app);
    const int width =
        min_int(text_get_width(notice.text), min_int(MAX_NOTICE_COLUMNS, canvas->width - 4));
    const int height = widget_count_paragraph_rows(notice.text, width);
    const Canvas box = canvas_get_region(canvas, (Rect){.x = ((canvas->width - width) / 2) - 1,
                                                        .y = y,
                                                        .width = width + 2,
                                                        .height = height});
    const Canvas text_pane =
        canvas_get_region(&box, (Rect){.x = 1, .width = width, .height = height});
    canvas_fill(&box, (Rect){.width = box.width, .height = height}, ' ',
                make_badge_style(notice.color));
    widget_draw_paragraph(&text_pane, notice.text, make_badge_style(notice.color), 0);
    free_string(&notice.text);
}

static void draw_prompt(const App *app, const RaceScreenState *state, const Canvas *canvas)
{
    const RaceSession *session = app->race;
    const Race *race = race_session_get_displayed_race(session);
    const Body *body = race_get_vehicle(race, session->source.controlled_seat).body;
    const bool is_stationary =
        session->phase == PHASE_COUNTDOWN || body_get_speed(body) < MAX_PROMPT_SPEED;
    if (!command_source_is_player(&session->source) || state->shows_map || !is_stationary ||
        !has_button(app, BUTTON_THROTTLE))
        return;

    const int y = (canvas->height / 4) + 3;
    if (!(race_session_peek_command(session).buttons & BUTTON_THROTTLE))
        draw_banner(canvas, y,
                    format_label("%s %s to push", app->terminal.reports_releases ? "Hold" : "Press",
                                 menu_format_key(app, ACTION_UP).text)
                        .text,
                    GOLD);
    else if (session->phase == PHASE_COUNTDOWN)
        draw_banner(canvas, y, "Ready", GREEN);
    else if (session->presenter.stuck_ticks > TICKS_PER_SECOND && has_button(app, BUTTON_RESCUE))
        draw_banner(canvas, y,
                    format_label("Stuck? %s frees you, and %s reverses",
                                 menu_format_key(app, ACTION_RESCUE).text,
                                 menu_format_key(app, ACTION_DOWN).text)
                        .text,
                    GOLD);
}

static ListRow get_pause_row(const void *context, int index)
{
    const PauseMenu *menu = context;
    return make_list_row(menu->items[index].label, "", GREY);
}

static void draw_pause_menu(const App *app, const RaceScreenState *state, const Canvas *canvas)
{
    const PauseMenu menu = make_pause_menu(app->race);
    const Canvas dialog = widget_draw_dialog(
        canvas, 22, menu.item_count, app->race->multiplayer ? "A BOT IS DRIVING" : "PAUSED", CYAN);
    widget_draw_list(&dialog, get_pause_row, &menu, menu.item_count, state->pause_cursor, 0);
    draw_notice(app, canvas, (canvas->height / 2) - 5);
}

static void draw_finish_banner(const App *app, const Canvas *canvas)
{
    const RaceSession *session = app->race;
    const ResultSummary summary = session->presenter.view->summarize_result(
        race_session_get_confirmed_race(session), app->preferences.display.units);
    const int y = get_mode_screens(app)->shows_standings_after_finish ? (canvas->height / 2) + 1
                                                                      : canvas->height / 4;
    draw_banner(canvas, y, summary.banner,
                race_session_get_result(session).outcome == OUTCOME_WIN ? GREEN : RED);
}

/* "GO" is shown for half of a countdown step. */
static bool should_show_go(const RaceSession *session, const Canvas *canvas)
{
    return !canvas->display.lean &&
           race_session_get_displayed_race(session)->tick * SECONDS <
               race_session_get_countdown_step(session) * TICKS_PER_SECOND / 2;
}

void race_overlay_draw(const App *app, const RaceScreenState *state, const Canvas *canvas)
{
    const RaceSession *session = app->race;
    switch (session->phase) {
    case PHASE_COUNTDOWN:
        draw_countdown_sprite(
            app, canvas,
            format_label("count.%d", race_session_get_countdown_number(session, app->now)).text);
        draw_notice(app, canvas, (canvas->height / 4) + 5);
        draw_prompt(app, state, canvas);
        break;
    case PHASE_RACING:
        if (should_show_go(session, canvas))
            draw_countdown_sprite(app, canvas, "count.go");
        draw_prompt(app, state, canvas);
        break;
    case PHASE_PAUSED:
        draw_pause_menu(app, state, canvas);
        break;
    case PHASE_FINISHED:
        draw_finish_banner(app, canvas);
        break;
    }
}
