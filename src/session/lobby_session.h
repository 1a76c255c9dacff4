/* The player's membership of one lobby, and the network races in it. Times are in microseconds.
 * lobby_session_close frees the session, its client and its tuning. */
#ifndef TROLLEY_SESSION_LOBBY_SESSION_H
#define TROLLEY_SESSION_LOBBY_SESSION_H

#include "net/client.h"
#include "session/race_session.h"

/* The listen address that accepts connections on every interface. */
#define ANY_ADDRESS "0.0.0.0"

typedef struct {
    Client client;
    /* The address to show to other players. */
    LobbyAddress address;
    /* The host's rules, with the player's own prices and preferences. nullptr until received. */
    Tuning *tuning;
    ModeId mode_id;
    /* Whether lobby_session_set_player has been called. */
    bool has_player;
    /* The final state hash of the last race that was followed to its end, or 0. */
    uint64_t last_race_hash;

    /* In the arcade: listed shows the lobby to every guest; otherwise only challenged_key sees it.
     */
    bool listed;
    Id challenged_key;
    /* Whether to refuse a host whose rules differ from the local ones. */
    bool requires_local_rules;
    /* The cause of DISCONNECT_INVALID_RULES. */
    Error rules_error;
} LobbySession;

typedef enum : uint8_t {
    LOBBY_EVENT_NONE,
    /* Call lobby_session_set_player. */
    LOBBY_EVENT_PLAYER_REQUIRED,
    /* Create a RaceSession from lobby_session_get_race_options, and call lobby_session_start_race.
     */
    LOBBY_EVENT_RACE_STARTING,
    /* The cause is in client.disconnect_reason. */
    LOBBY_EVENT_DISCONNECTED,
} LobbyEvent;

/* Starts a server process and joins it. listen_address is nullptr for this machine only. Both
 * functions return nullptr on failure. */
LobbySession *lobby_session_host(const Tuning *tuning, ModeId mode_id, int level_index,
                                 uint64_t seed, const char *listen_address, Error *error);
LobbySession *lobby_session_join(const Tuning *tuning, const LobbyAddress *address, Error *error);
/* Close the lobby's RaceSession first. */
void lobby_session_close(LobbySession *lobby);

/* Returns what the caller must handle next, given the messages that client_poll has received. */
LobbyEvent lobby_session_get_event(LobbySession *lobby, const Tuning *local_tuning,
                                   const AssetStore *assets);
void lobby_session_set_player(LobbySession *lobby, const PlayerInfo *player);
RaceOptions lobby_session_get_race_options(const LobbySession *lobby);
void lobby_session_start_race(LobbySession *lobby, RaceSession *race, int64_t now);
/* Continues race locally if the server has ended it. Returns whether it did. */
bool lobby_session_try_end_race(LobbySession *lobby, RaceSession *race);

/* Describes client.disconnect_reason as printable text that contains no file path. The caller frees
 * the result. */
char *lobby_session_format_disconnect(const LobbySession *lobby);

/* Returns whether the player leads an idle lobby in which another member is not ready. */
bool lobby_session_can_force_start(const LobbySession *lobby);

static inline bool lobby_session_is_leader(const LobbySession *lobby)
{
    return lobby->client.roster.leader_index == lobby->client.roster.own_index;
}

#endif
