#include "screens/lobby.h"

#include "base/alloc.h"
#include "screens/lobby_page.h"
#include "screens/shopping.h"

/* lobby is nullptr if connecting failed with error. */
static bool open_lobby(App *app, LobbySession *lobby, const Error *error)
{
    if (!lobby) {
        app_show_notice(app, ORANGE, "cannot open lobby: %s", error->message);
        return false;
    }
    app_close_race(app);
    app->lobby = lobby;
    /* The arcade's leaderboard is only for races under the arcade's rules. */
    lobby->requires_local_rules = app->arcade;
    app_push_screen(app, &LOBBY_SCREEN);
    return true;
}

bool lobby_screen_host(App *app, ModeId mode_id, int level_index, const char *listen_address)
{
    AUTO_ERROR error = {};
    LobbySession *lobby = lobby_session_host(app->tuning, mode_id, level_index, app->next_seed,
                                             listen_address, &error);
    app->next_seed = hash_int(app->next_seed, 1) >> 32;
    return open_lobby(app, lobby, &error);
}

bool lobby_screen_join(App *app, const LobbyAddress *address)
{
    AUTO_ERROR error = {};
    return open_lobby(app, lobby_session_join(app->tuning, address, &error), &error);
}

static void close_screen(App *app, Screen *)
{
    if (app->race && app->lobby->client.disconnect_reason == DISCONNECT_DESYNC)
        race_session_cancel_payout(app->race);
    app_close_race(app);
    lobby_session_close(app->lobby);
    app->lobby = nullptr;
}

static void submit_player(App *app, Screen *screen)
{
    const ModeId mode_id = app->lobby->mode_id;
    const Catalogue *catalogue = tuning_get_catalogue(app->tuning, mode_id);
    app_pop_to_screen(app, screen);
    screen->catalogue_index = catalogue->index;
    ensure_vehicle_owned(app);
    const Player player = app_make_player(app, mode_id);
    const PlayerInfo player_info = player_to_info(&player, catalogue);
    lobby_session_set_player(app->lobby, &player_info);
}

static void start_race(App *app, const Screen *screen)
{
    const RaceOptions options = lobby_session_get_race_options(app->lobby);
    app_pop_to_screen(app, screen);
    app_start_race(app, &options, app->lobby->tuning);
    lobby_session_start_race(app->lobby, app->race, app->now);
    app_clear_notice(app);
    app_push_screen(app, app->screens->race);
}

static void update_race(App *app)
{
    RaceSession *race = app->race;
    const bool is_displayed = app_has_race_screen(app);
    race_session_update_network(race, app->now, app->terminal.link);
    if (!is_displayed && !race->ledger.settled) {
        app_close_race(app);
        client_leave_race(&app->lobby->client);
    } else if (lobby_session_try_end_race(app->lobby, race) && !is_displayed) {
        race_session_finish(race);
    }
}

static void leave_with_error(App *app, const Screen *screen)
{
    AUTO_FREE char *message = lobby_session_format_disconnect(app->lobby);
    app_pop_to_screen(app, screen->below);
    app_show_notice(app, ORANGE, "%s", message);
    app->failed = !app->stack.top;
}

static int64_t update_lobby(App *app, Screen *screen)
{
    Client *client = &app->lobby->client;
    client_poll(client, app->now);
    LobbyEvent event;
    do {
        event = lobby_session_get_event(app->lobby, app->tuning, app->assets);
        if (event == LOBBY_EVENT_PLAYER_REQUIRED)
            submit_player(app, screen);
        else if (event == LOBBY_EVENT_RACE_STARTING)
            start_race(app, screen);
    } while (event != LOBBY_EVENT_NONE && event != LOBBY_EVENT_DISCONNECTED);

    if (event == LOBBY_EVENT_NONE && app->race && app->race->source.kind == SOURCE_NETWORK)
        update_race(app);
    if (client->disconnect_reason == DISCONNECT_NONE)
        return client_send_input(client, app->now);
    leave_with_error(app, screen);
    return NEVER;
}

static Readiness get_next_readiness(const LobbySession *lobby)
{
    const int readiness = lobby->client.request.readiness;
    if (readiness == READINESS_READY && lobby_session_can_force_start(lobby))
        return READINESS_FORCE_START;
    return readiness == READINESS_NOT_READY ? READINESS_READY : READINESS_NOT_READY;
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    if (!menu_filter_input(app, event) || !app->lobby->has_player)
        return;
    LobbySession *lobby = app->lobby;
    LobbyRequest *request = &lobby->client.request;
    const int direction = action_to_direction(event.action);
    if (event.action == ACTION_CONFIRM)
        request->readiness = get_next_readiness(lobby);
    else if (direction != 0 && lobby_session_is_leader(lobby))
        request->level_index =
            wrap_int(request->level_index + direction,
                     ruleset_count_levels(&lobby->tuning->rulesets[lobby->mode_id]));
    else
        return;
    screen->animation_start_time = app->now;
    client_send_request(&lobby->client);
}

const ScreenType LOBBY_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .close = close_screen,
    .handle_input = handle_input,
    .update_in_background = update_lobby,
    .draw = lobby_page_draw,
};
