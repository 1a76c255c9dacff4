#include "app/main_loop.h"

#include "app/frame_output.h"
#include "app/gamepad_input.h"
#include "app/soundtrack.h"

constexpr int64_t MENU_FRAME_TIME = 50 * MILLISECONDS;
/* After this long without activity, a menu stops animating and the process stops waking. */
constexpr int64_t IDLE_TIMEOUT = 9 * SECONDS;

typedef struct {
    App *app;
    Terminal *terminal;
    FrameOutput output;
    Soundtrack soundtrack;
    GamepadState gamepad;
    /* Activity is input or a change of screen. */
    int64_t last_input_time, last_activity_time;
    bool quit_requested;
    int signal;
} MainLoop;

static bool is_running(const MainLoop *loop)
{
    return loop->app->stack.top && !loop->quit_requested;
}

/* Reads the clock and the terminal's state into the App. */
static void refresh_environment(MainLoop *loop)
{
    App *app = loop->app;
    app->now = clock_get_time();
    app->animation_time = min_int64(app->now, loop->last_activity_time + IDLE_TIMEOUT);
    app->terminal = terminal_get_info(loop->terminal);
    app->display = preferences_get_display_mode(&app->preferences.display, app->terminal);
}

static void interrupt_screen(App *app, PauseReason reason)
{
    Screen *screen = app->stack.top;
    if (screen->type->interrupt)
        screen->type->interrupt(app, screen, reason);
}

/* Each update function returns when it is next due. */
static int64_t update_top_screen(MainLoop *loop)
{
    App *app = loop->app;
    Screen *screen = app->stack.top;
    if (is_window_too_small(app)) {
        interrupt_screen(app, PAUSE_NOT_VISIBLE);
        return NEVER;
    }
    if (screen->type->update)
        return screen->type->update(app, screen);
    return app->now < loop->last_activity_time + IDLE_TIMEOUT ? app->now + MENU_FRAME_TIME : NEVER;
}

static int64_t update_background_screens(App *app)
{
    int64_t deadline = NEVER;
    for (Screen *screen = app->stack.top; screen;) {
        Screen *below = screen->below;
        if (screen->type->update_in_background)
            deadline = min_int64(deadline, screen->type->update_in_background(app, screen));
        screen = below;
    }
    return deadline;
}

static int64_t update_arcade(MainLoop *loop)
{
    App *app = loop->app;
    const int64_t idle_deadline =
        loop->last_input_time + (app->tuning->arcade.idle_seconds * SECONDS);
    if (app->now >= idle_deadline) {
        loop->quit_requested = true;
        app->failed = true;
        app_show_notice(app, ORANGE, "disconnected: idle timeout; connect again to continue");
        return NEVER;
    }
    const GuestStatus status = {
        .profile_file = app->profile_file, .lobby = app->lobby, .racing = app_has_race_screen(app)};
    const PresenceEntry *challenger = arcade_session_update(app->arcade, status, app->now);
    if (challenger)
        app_show_notice(app, GOLD, "%s challenges you! Answer under Multiplayer.",
                        arcade_format_name(challenger->nickname, challenger->key).text);
    return min_int64(idle_deadline, app->arcade->next_poll_time);
}

static int64_t update_app(MainLoop *loop)
{
    App *app = loop->app;
    if (app->race)
        app->race->source.controls.gamepad_command =
            gamepad_to_command(loop->gamepad, &app->preferences.gamepad);
    int64_t deadline = update_background_screens(app);
    if (app->arcade)
        deadline = min_int64(deadline, update_arcade(loop));
    return is_running(loop) ? min_int64(deadline, update_top_screen(loop)) : NEVER;
}

static void request_input_modes(const MainLoop *loop)
{
    const ControlSettings *controls = &loop->app->preferences.controls;
    const Screen *screen = loop->app->stack.top;
    const InputMode mode = screen->type->get_input_mode
                               ? screen->type->get_input_mode(loop->app, screen)
                               : INPUT_MODE_KEYS;
    terminal_request_modes(loop->terminal, controls->key_releases && mode != INPUT_MODE_TEXT,
                           controls->mouse && mode == INPUT_MODE_MOUSE);
}

static void dispatch_input(MainLoop *loop, Input input)
{
    App *app = loop->app;
    loop->last_input_time = loop->last_activity_time = app->animation_time = app->now;
    /* The ticks that elapsed during the wait precede the input. */
    update_app(loop);
    if (!is_running(loop) || is_window_too_small(app))
        return;
    const InputEvent event = {.input = input,
                              .action = bindings_find_menu_action(&app->preferences.keys, input)};
    app->stack.top->type->handle_input(app, app->stack.top, event);
}

/* Returns the event that ends the suspension, or TERMINAL_CHANGED if suspending is refused. */
static TerminalEvent suspend_game(MainLoop *loop)
{
    App *app = loop->app;
    /* An arcade guest has no shell to return to, and a lobby would time the player out. */
    if (app->arcade || app->lobby) {
        interrupt_screen(app, PAUSE_NOT_VISIBLE);
        if (!app->arcade)
            app_show_notice(app, GOLD, "Cannot suspend while in a lobby; leave the lobby first.");
        return (TerminalEvent){.kind = TERMINAL_CHANGED};
    }
    audio_stop_all(&app->audio, &app->tuning->playlist);
    const TerminalEvent event = terminal_suspend(loop->terminal);
    refresh_environment(loop);
    return event;
}

static void handle_terminal_event(MainLoop *loop, TerminalEvent event)
{
    if (event.kind == TERMINAL_SUSPEND)
        event = suspend_game(loop);
    switch (event.kind) {
    case TERMINAL_INPUT:
        dispatch_input(loop, event.input);
        break;
    case TERMINAL_FOCUS_LOST:
        interrupt_screen(loop->app, PAUSE_FOCUS_LOST);
        break;
    case TERMINAL_SUSPEND:
    case TERMINAL_RESUMED:
        interrupt_screen(loop->app, PAUSE_NOT_VISIBLE);
        break;
    case TERMINAL_QUIT:
        loop->quit_requested = true;
        loop->signal = event.signal;
        break;
    case TERMINAL_TIMEOUT:
    case TERMINAL_CHANGED:
    case TERMINAL_PROBE_REPLY:
        break;
    }
}

/* Waits until deadline for an event, and then handles every pending one, so that no backlog forms
 * between frames. */
static void process_terminal_events(MainLoop *loop, int64_t deadline)
{
    App *app = loop->app;
    TerminalEvent event;
    do {
        /* During a network race, the socket is polled on every frame instead. */
        const bool is_racing_online = app->race && app->race->source.kind == SOURCE_NETWORK;
        const bool waits_for_socket = app->lobby && !is_racing_online && deadline > 0;
        const int fds[] = {waits_for_socket ? transport_get_fd(app->lobby->client.transport) : -1,
                           helper_client_get_fd(&app->audio.helper)};
        event = terminal_wait(loop->terminal, deadline, fds);
        refresh_environment(loop);
        handle_terminal_event(loop, event);
        if (event.kind != TERMINAL_PROBE_REPLY)
            deadline = 0;
    } while (event.kind != TERMINAL_TIMEOUT && is_running(loop));
}

/* A button that has an action is delivered as that action's key. */
static void process_gamepad_events(MainLoop *loop)
{
    App *app = loop->app;
    GamepadState state;
    while (is_running(loop) && helper_client_receive(&app->audio.helper, &state)) {
        /* The ticks that elapsed during the wait precede the new state. */
        update_app(loop);
        if (!is_running(loop))
            return;
        const Action action = gamepad_find_pressed_action(
            loop->gamepad, state,
            app->stack.top->type->kind == SCREEN_KIND_RACE ? app->race : nullptr);
        loop->gamepad = state;
        if (action != ACTION_NONE)
            dispatch_input(
                loop, (Input){.kind = INPUT_KEY,
                              .key = bindings_get_primary_key(&app->preferences.keys, action)});
    }
}

static void shut_down_app(App *app)
{
    audio_stop_all(&app->audio, &app->tuning->playlist);
    app_pop_to_screen(app, nullptr);
    app_close_race(app);
    if (app->arcade)
        arcade_session_publish_scores(app->arcade, app->profile_file);
}

int main_loop_run(App *app, Terminal *terminal, const char *media_helper_path)
{
    MainLoop loop = {.app = app,
                     .terminal = terminal,
                     .output = {.screen_change_count = app->stack.change_count},
                     .last_input_time = clock_get_time(),
                     .last_activity_time = clock_get_time()};
    refresh_environment(&loop);
    while (is_running(&loop)) {
        screen_stack_free_popped(&app->stack);
        const int change_count = app->stack.change_count;
        const int64_t update_deadline = update_app(&loop);
        if (!is_running(&loop) || app->stack.change_count != change_count) {
            loop.last_activity_time = app->now;
            continue;
        }
        request_input_modes(&loop);
        const int64_t draw_deadline = frame_output_draw(&loop.output, app, terminal);
        /* The helper starts after the first frame, so that it does not delay it. */
        if (media_helper_path)
            app->audio.helper = helper_client_open(media_helper_path);
        media_helper_path = nullptr;
        soundtrack_update(&loop.soundtrack, app);
        process_terminal_events(&loop, min_int64(update_deadline, draw_deadline));
        process_gamepad_events(&loop);
    }
    shut_down_app(app);
    frame_output_free(&loop.output);
    return loop.signal;
}
