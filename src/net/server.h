/* The lobby server, a headless process. The host connects as an ordinary client, and the server
 * exits when its last player leaves. Times are microseconds from clock_get_time. */
#ifndef TROLLEY_NET_SERVER_H
#define TROLLEY_NET_SERVER_H

#include "net/server_race.h"

/* The mode and rules of a lobby's races. The pointers are borrowed and must outlive the Server. */
typedef struct {
    Ruleset ruleset;
    /* The differences between these rules and the defaults, as INI text. */
    const char *rules_diff;
    /* Sent to each client; see Welcome. */
    uint64_t rules_hash;
    /* A client whose Hello has another value is rejected. */
    uint64_t protocol_hash;
    int level_index;
    /* Seed of the next race; incremented for each race. */
    uint64_t seed;
} ServerConfig;

typedef enum : uint8_t { PEER_UNUSED, PEER_HANDSHAKE, PEER_JOINED, PEER_DISCONNECTING } PeerState;

typedef struct {
    PeerState state;
    int64_t state_change_time;
    /* Index in Roster.members, and seat in the current race or NO_MEMBER. */
    int member_index, seat;
    LobbyRequest request;
    /* The last race in which this peer had a seat. */
    int last_race_number;
} ServerPeer;

/* Limits the invalid lobby codes from one IPv4 address. */
typedef struct {
    uint32_t address;
    /* Each invalid code advances this time by INVALID_CODE_PENALTY. The address is rejected while
     * it is more than INVALID_CODE_BURST - 1 penalties in the future. */
    int64_t retry_after;
} RateLimiter;

typedef struct {
    ServerConfig config;
    Transport *transport;
    LobbyCode code;
    /* Indexed by the transport's peer index. */
    ServerPeer peers[MAX_PEERS];
    RateLimiter rate_limiters[MAX_PEERS];
    ServerRace race;
    /* Deadlines for server_update. */
    int64_t next_roster_time, next_ticks_time, race_end_time, close_time;
    int64_t last_roster_time;
} Server;

void server_init(Server *server, const ServerConfig *config, Transport *transport, LobbyCode code,
                 int64_t now);
void server_handle_event(Server *server, const NetEvent *event, int64_t now);
/* Starts and advances races, sends rosters and applies timeouts. Returns the time of the next
 * update, or 0 once the lobby has closed. */
int64_t server_update(Server *server, int64_t now);

#endif
