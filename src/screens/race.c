#include "screens/race.h"

#include "screens/menu.h"
#include "screens/race_overlay.h"
#include "screens/race_state.h"
#include "screens/solo_race.h"

/* An input event, and the Control of its key in the mode's ActionSet. */
typedef struct {
    InputEvent event;
    Control control;
} RaceInput;

static void reset_pause_menu(App *app, RaceScreenState *state, bool is_automatic)
{
    state->pause_cursor = 0;
    state->paused_automatically = is_automatic;
    app_clear_notice(app);
}

static void pause_race(App *app, RaceScreenState *state, bool is_automatic)
{
    race_session_enter_phase(app->race, PHASE_PAUSED, app->now);
    reset_pause_menu(app, state, is_automatic);
}

static void interrupt_race(App *app, Screen *screen, PauseReason reason)
{
    /* A race that the player only watches continues in an unfocused window. */
    if (race_session_is_active(app->race) &&
        (reason != PAUSE_FOCUS_LOST || command_source_is_player(&app->race->source)))
        pause_race(app, screen->state, true);
}

/* The race did not advance under the console, so it continues after a new countdown. */
static void resume_screen(App *app, Screen *)
{
    RaceSession *session = app->race;
    if (session->phase != PHASE_PAUSED)
        race_session_enter_phase(
            session, race_session_is_active(session) ? PHASE_COUNTDOWN : PHASE_FINISHED, app->now);
}

static void show_results(App *app)
{
    RaceSession *session = app->race;
    race_session_finish(session);
    app_replace_screen(app, app->screens->modes[session->options.mode_id]->results);
    if (session->multiplayer && !race_session_has_payout(session))
        app_show_notice(app, GOLD, "A bot drove most of that race, and keeps the pay.");
}

static void restart_race(App *app)
{
    app_pop_screen(app);
    start_solo_race(app, app->race->options);
}

static int64_t update_race(App *app, Screen *screen)
{
    RaceScreenState *state = screen->state;
    state->auto_camera_is_overhead |=
        app->display.lean || app->display.color_depth == COLOR_DEPTH_NONE;
    app->race->source.controls.window_width = app->terminal.width;

    const RaceUpdate update = race_session_update(app->race, app->now, app->terminal.link);
    switch (update.transition) {
    case RACE_TRANSITION_NONE:
        break;
    case RACE_TRANSITION_STARTED:
        app_clear_notice(app);
        break;
    case RACE_TRANSITION_PAUSED_FOR_GAP:
        reset_pause_menu(app, state, true);
        break;
    case RACE_TRANSITION_PAUSED_FOR_LINK:
        reset_pause_menu(app, state, true);
        app_show_notice(app, GOLD, "The link stalled, so the race is paused.");
        break;
    case RACE_TRANSITION_RESULTS_DUE:
        show_results(app);
        break;
    }
    return update.deadline;
}

static void handle_paused_input(App *app, Screen *screen, RaceInput input)
{
    RaceScreenState *state = screen->state;
    const PauseMenu menu = make_pause_menu(app->race);
    Action action = input.event.action;
    /* After an automatic pause, a driving key must not leave or restart the race. */
    if (state->paused_automatically && input.control != CONTROL_NONE &&
        (action == ACTION_LEAVE || action == ACTION_REMATCH))
        return;

    menu_move_cursor(app, screen, &state->pause_cursor, action, menu.item_count);
    if (action == ACTION_CONFIRM)
        action = menu.items[state->pause_cursor].action;
    if (action == ACTION_PAUSE || action == ACTION_BACK)
        race_session_enter_phase(app->race, PHASE_COUNTDOWN, app->now);
    else if (action == ACTION_HELP)
        app_push_screen(app, app->screens->help);
    else if (action == ACTION_LEAVE)
        app_pop_screen(app);
    else if (action == ACTION_REMATCH && !app->race->multiplayer)
        restart_race(app);
}

static void handle_finished_input(App *app, RaceInput input)
{
    /* Driving keys do not skip the finish, because the player may still be pressing them. */
    if (input.control != CONTROL_NONE || input.event.input.key == CODE_SHIFT)
        return;
    if (input.event.action == ACTION_REMATCH && !app->race->multiplayer) {
        race_session_finish(app->race);
        app_clear_notice(app);
        restart_race(app);
    } else {
        show_results(app);
    }
}

static void handle_active_input(App *app, RaceScreenState *state, Action action)
{
    if (action == ACTION_PAUSE || action == ACTION_BACK || action == ACTION_LEAVE ||
        action == ACTION_HELP)
        pause_race(app, state, false);
    if (action == ACTION_HELP)
        app_push_screen(app, app->screens->help);
}

static void apply_driving_input(App *app, RaceInput input)
{
    RaceSession *session = app->race;
    const int8_t previous_steer = race_session_peek_command(session).steer;
    player_controls_handle_input(&session->source.controls, input.control, input.event.input,
                                 session->phase == PHASE_RACING);
    app->redraw_requested |= race_session_peek_command(session).steer != previous_steer;
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    RaceScreenState *state = screen->state;
    RaceSession *session = app->race;
    const Action action = bindings_find_action(
        &app->preferences.keys, MODES[session->options.mode_id].mode->actions, event.input);
    const RaceInput input = {.event = event, .control = action_to_control(action)};
    if (race_session_is_active(session))
        apply_driving_input(app, input);
    if (!input_is_press(event.input))
        return;

    if (action == ACTION_CONSOLE) {
        key_input_release_all(&session->source.controls.keys);
        menu_open_console(app);
    } else if (session->phase == PHASE_PAUSED) {
        handle_paused_input(app, screen, input);
    } else if (action == ACTION_CAMERA) {
        app->preferences.display.camera =
            (CameraMode)((resolve_camera_mode(app, state) % CAMERA_OVERHEAD) + 1);
    } else if (action == ACTION_MAP) {
        state->shows_map = !state->shows_map;
    } else if (session->phase == PHASE_FINISHED) {
        handle_finished_input(app, input);
    } else {
        handle_active_input(app, state, action);
    }
}

static InputMode get_input_mode(const App *app, const Screen *)
{
    return race_session_is_active(app->race) && command_source_is_player(&app->race->source)
               ? INPUT_MODE_MOUSE
               : INPUT_MODE_KEYS;
}

static OutputPath get_output_path(const App *app, const Screen *screen)
{
    return app->race->presenter.view->get_output_path(resolve_camera_mode(app, screen->state));
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const RaceScreenState *state = screen->state;
    const RaceSession *session = app->race;
    const RacePresenter *presenter = &session->presenter;
    const Hints hints = race_overlay_make_hints(app, state);
    const Scene scene = {.assets = app->assets,
                         .background_cache = presenter->background_cache,
                         .pending_command = race_session_peek_command(session),
                         .money = app_get_balance(app) - session->ledger.committed_collected,
                         .hides_money = !command_source_is_player(&session->source),
                         .best_score = session->ledger.previous_best_score,
                         .units = app->preferences.display.units,
                         .hints = &hints,
                         .camera_mode = resolve_camera_mode(app, state),
                         .shows_map = state->shows_map,
                         .full_resolution = app->preferences.display.full_resolution,
                         .song_bpm = app->audio.song_bpm};
    presenter->view->draw(presenter->view_state, race_session_get_displayed_race(session), &scene,
                          canvas);
    race_overlay_draw(app, state, canvas);
}

static void open_screen(App *app, Screen *)
{
    race_session_enter_phase(app->race, PHASE_COUNTDOWN, app->now);
}

const ScreenType RACE_SCREEN = {
    .kind = SCREEN_KIND_RACE,
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(RaceScreenState),
    .open = open_screen,
    .resume = resume_screen,
    .interrupt = interrupt_race,
    .handle_input = handle_input,
    .update = update_race,
    .draw = draw_screen,
    .get_input_mode = get_input_mode,
    .get_output_path = get_output_path,
};
