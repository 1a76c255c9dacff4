#include "session/lobby_session.h"

#include "base/alloc.h"
#include "config/diff.h"
#include "config/rules_hash.h"
#include "net/server_process.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

LobbySession *lobby_session_join(const Tuning *tuning, const LobbyAddress *address, Error *error)
{
    LobbySession *lobby = allocate_zeroed(1, sizeof *lobby);
    lobby->address = *address;
    if (client_open(&lobby->client, address, tuning_hash_protocol(tuning), clock_get_time(), error))
        return lobby;
    lobby_session_close(lobby);
    return nullptr;
}

LobbySession *lobby_session_host(const Tuning *tuning, ModeId mode_id, int level_index,
                                 uint64_t seed, const char *listen_address, Error *error)
{
    AUTO_FREE char *rules_diff = config_diff_rules(&tuning->config);
    const ServerConfig config = {.ruleset = tuning->rulesets[mode_id],
                                 .rules_diff = rules_diff,
                                 .rules_hash = config_hash_rules(&tuning->config),
                                 .protocol_hash = tuning_hash_protocol(tuning),
                                 .level_index = level_index,
                                 .seed = seed};
    LobbyAddress address = {};
    if (listen_address && strlen(listen_address) >= sizeof address.host) {
        error_set(error, "the listen address is longer than %zu bytes", sizeof address.host - 1);
        return nullptr;
    }
    if (!server_spawn(&config, listen_address ? listen_address : LOOPBACK, &address.code, error))
        return nullptr;

    const bool listens_everywhere = listen_address && text_equals(listen_address, ANY_ADDRESS);
    if (listen_address && !listens_everywhere)
        text_copy(address.host, sizeof address.host, listen_address);
    LobbySession *lobby = lobby_session_join(tuning, &address, error);
    if (lobby && listens_everywhere)
        gethostname(lobby->address.host, sizeof address.host - 1);
    return lobby;
}

void lobby_session_close(LobbySession *lobby)
{
    client_close(&lobby->client);
    if (lobby->tuning)
        tuning_free(lobby->tuning);
    error_clear(&lobby->rules_error);
    free(lobby);
}

/* Returns false if the host's rules or mode are invalid or not allowed, or if the rules that are
 * loaded from the host's diff do not match the host's rules_hash. */
[[nodiscard]] static bool load_host_rules(LobbySession *lobby, const Tuning *local_tuning,
                                          const AssetStore *assets, Error *error)
{
    const Client *client = &lobby->client;
    AUTO_FREE char *local_rules = config_diff_rules(&local_tuning->config);
    AUTO_FREE char *local_settings = config_diff_non_rules(&local_tuning->config);
    lobby->tuning = tuning_load(
        &(ConfigSources){.local_text = local_settings, .host_text = client->rules}, assets);
    lobby->mode_id = mode_registry_find(client->mode);
    const Config *config = &lobby->tuning->config;
    if (lobby->requires_local_rules && !text_equals(local_rules, client->rules))
        return error_set(error, "its rules differ from the arcade's");
    if (config->errors.count > 0) {
        AUTO_FREE char *cause = config_format_host_error(config);
        return error_set(error, "%s", cause);
    }
    const uint64_t rules_hash = config_hash_rules(config);
    if (rules_hash != client->rules_hash)
        return error_set(error, "rules hash mismatch: host %016" PRIx64 ", local %016" PRIx64,
                         client->rules_hash, rules_hash);
    if (lobby->mode_id == MODE_COUNT || !mode_is_multiplayer(lobby->mode_id))
        return error_set(error, "unknown multiplayer mode '%s'", client->mode);
    return true;
}

static bool is_server_state_valid(const LobbySession *lobby)
{
    const Client *client = &lobby->client;
    const Ruleset *ruleset = &lobby->tuning->rulesets[lobby->mode_id];
    const int level_count = ruleset_count_levels(ruleset);
    return client->roster.level_index < level_count &&
           client->race_start.level_index < level_count &&
           client->race_start.player_count <= ruleset->mode->max_player_count;
}

static LobbyEvent disconnect_lobby(LobbySession *lobby, DisconnectReason reason)
{
    lobby->client.disconnect_reason = reason;
    return LOBBY_EVENT_DISCONNECTED;
}

LobbyEvent lobby_session_get_event(LobbySession *lobby, const Tuning *local_tuning,
                                   const AssetStore *assets)
{
    Client *client = &lobby->client;
    if (client->disconnect_reason != DISCONNECT_NONE)
        return LOBBY_EVENT_DISCONNECTED;
    if (client->rules && !lobby->tuning &&
        !load_host_rules(lobby, local_tuning, assets, &lobby->rules_error))
        return disconnect_lobby(lobby, DISCONNECT_INVALID_RULES);
    if (!lobby->tuning || !client->has_roster)
        return LOBBY_EVENT_NONE;
    if (!is_server_state_valid(lobby))
        return disconnect_lobby(lobby, DISCONNECT_PROTOCOL_ERROR);
    if (!lobby->has_player)
        return LOBBY_EVENT_PLAYER_REQUIRED;

    if (!lobby_session_is_leader(lobby))
        client->request.level_index = client->roster.level_index;
    return client_has_race_start(client) ? LOBBY_EVENT_RACE_STARTING : LOBBY_EVENT_NONE;
}

void lobby_session_set_player(LobbySession *lobby, const PlayerInfo *player)
{
    Client *client = &lobby->client;
    client->request.player = *player;
    client->request.level_index = client->roster.level_index;
    lobby->has_player = true;
    client_send_request(client);
}

RaceOptions lobby_session_get_race_options(const LobbySession *lobby)
{
    return (RaceOptions){.mode_id = lobby->mode_id,
                         .setup = race_start_to_setup(&lobby->client.race_start,
                                                      &lobby->tuning->rulesets[lobby->mode_id])};
}

void lobby_session_start_race(LobbySession *lobby, RaceSession *race, int64_t now)
{
    race->timeline.race.displayed_seat = lobby->client.race_start.seat;
    client_start_race(&lobby->client, &race->timeline, now);
    race_session_use_network(race, &lobby->client.sync);
    lobby->last_race_hash = 0;
}

bool lobby_session_try_end_race(LobbySession *lobby, RaceSession *race)
{
    Client *client = &lobby->client;
    if (!client->sync.ended)
        return false;
    lobby->last_race_hash = client->sync.final_hash;
    race_session_detach_network(race);
    client_leave_race(client);
    /* The server must not end a race in which this player is still racing. */
    if (!race->ledger.settled)
        client->disconnect_reason = DISCONNECT_PROTOCOL_ERROR;
    return true;
}

char *lobby_session_format_disconnect(const LobbySession *lobby)
{
    if (!lobby->rules_error.message)
        return copy_string(disconnect_reason_to_text(lobby->client.disconnect_reason));
    char *message = format_string("cannot join lobby: %s", lobby->rules_error.message);
    text_make_printable(message);
    return message;
}

bool lobby_session_can_force_start(const LobbySession *lobby)
{
    const Roster *roster = &lobby->client.roster;
    if (!lobby_session_is_leader(lobby) || roster->racing)
        return false;
    for (int i = 0; i < MAX_SEATS; i++)
        if (roster->members[i].present && !roster->members[i].ready && i != roster->own_index)
            return true;
    return false;
}
