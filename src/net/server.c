#include "net/server.h"

#include "base/clock.h"

#include <string.h>

constexpr int INVALID_CODE_BURST = 5;

constexpr int64_t INVALID_CODE_PENALTY = 3 * SECONDS;
constexpr int64_t HANDSHAKE_TIMEOUT = 3 * SECONDS;
/* A new lobby closes if nobody joins within this time. */
constexpr int64_t HOST_JOIN_TIMEOUT = 10 * SECONDS;
/* A player who has not left the race this long after its end is disconnected. */
constexpr int64_t RACE_END_TIMEOUT = 8 * SECONDS;
constexpr int64_t ROSTER_INTERVAL = SECONDS;
/* Limits the roster rate, however often lobby requests arrive. */
constexpr int64_t MIN_ROSTER_INTERVAL = 50 * MILLISECONDS;
constexpr int64_t IDLE_INTERVAL = 250 * MILLISECONDS;

static int get_peer_index(const Server *server, const ServerPeer *peer)
{
    return (int)(peer - server->peers);
}

static bool is_racing(const Server *server)
{
    return server->race.timeline.race.mode;
}

/* Returns the peer that joined first, or nullptr if the lobby is empty. */
static ServerPeer *find_leader(Server *server)
{
    ServerPeer *leader = nullptr;
    for (int peer_index = 0; peer_index < MAX_PEERS; peer_index++) {
        ServerPeer *peer = &server->peers[peer_index];
        if (peer->state == PEER_JOINED &&
            (!leader || peer->state_change_time < leader->state_change_time))
            leader = peer;
    }
    return leader;
}

void server_init(Server *server, const ServerConfig *config, Transport *transport, LobbyCode code,
                 int64_t now)
{
    *server = (Server){.config = *config,
                       .transport = transport,
                       .code = code,
                       .close_time = now + HOST_JOIN_TIMEOUT};
}

static void schedule_roster(Server *server)
{
    server->next_roster_time =
        min_int64(server->next_roster_time, server->last_roster_time + MIN_ROSTER_INTERVAL);
}

static void release_seat(Server *server, ServerPeer *peer)
{
    if (peer->state == PEER_JOINED && peer->seat != NO_MEMBER)
        server->race.seats[peer->seat].connected = false;
    peer->seat = NO_MEMBER;
    schedule_roster(server);
}

static void disconnect_peer(Server *server, ServerPeer *peer, DisconnectReason reason)
{
    release_seat(server, peer);
    peer->state = PEER_DISCONNECTING;
    transport_disconnect(server->transport, get_peer_index(server, peer), reason);
}

/* An unknown address takes over the entry with the earliest retry_after. */
static RateLimiter *get_rate_limiter(Server *server, uint32_t address)
{
    RateLimiter *earliest = server->rate_limiters;
    for (RateLimiter *limiter = server->rate_limiters; limiter < server->rate_limiters + MAX_PEERS;
         limiter++) {
        if (limiter->address == address)
            return limiter;
        earliest = limiter->retry_after < earliest->retry_after ? limiter : earliest;
    }
    earliest->address = address;
    return earliest;
}

static int find_free_member_index(const Server *server)
{
    unsigned used_bits = 0;
    for (const ServerPeer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++)
        used_bits |= peer->state == PEER_JOINED ? 1U << peer->member_index : 0;
    return __builtin_ctz(~used_bits);
}

static DisconnectReason validate_hello(Server *server, const ServerPeer *peer, const Hello *hello,
                                       int64_t now)
{
    RateLimiter *limiter = get_rate_limiter(
        server, transport_get_address(server->transport, get_peer_index(server, peer)));
    if (limiter->retry_after > now + (INVALID_CODE_BURST - 1) * INVALID_CODE_PENALTY)
        return DISCONNECT_RATE_LIMITED;
    if (!text_equals(hello->code.letters, server->code.letters)) {
        limiter->retry_after = max_int64(limiter->retry_after, now) + INVALID_CODE_PENALTY;
        return DISCONNECT_INVALID_CODE;
    }
    if (hello->protocol_hash != server->config.protocol_hash)
        return DISCONNECT_VERSION;
    if (find_free_member_index(server) >= server->config.ruleset.mode->max_player_count)
        return DISCONNECT_LOBBY_FULL;
    return is_racing(server) ? DISCONNECT_RACE_RUNNING : DISCONNECT_NONE;
}

static void handle_hello(Server *server, ServerPeer *peer, const Hello *hello, int64_t now)
{
    const DisconnectReason reason = validate_hello(server, peer, hello, now);
    if (reason != DISCONNECT_NONE) {
        disconnect_peer(server, peer, reason);
        return;
    }
    const ServerConfig *config = &server->config;
    Message message = {.kind = MESSAGE_WELCOME,
                       .welcome = {.rules_hash = config->rules_hash,
                                   .rules = config->rules_diff,
                                   .rules_length = (int)strlen(config->rules_diff)}};
    text_copy(message.welcome.mode, ID_SIZE, config->ruleset.mode->id);
    message_send(server->transport, get_peer_index(server, peer), &message);
    *peer = (ServerPeer){.state = PEER_JOINED,
                         .state_change_time = now,
                         .member_index = find_free_member_index(server),
                         .seat = NO_MEMBER};
    server->close_time = 0;
    schedule_roster(server);
}

static void handle_lobby_request(Server *server, ServerPeer *peer, const LobbyRequest *request)
{
    ServerConfig *config = &server->config;
    peer->request = *request;
    if (request->last_race_number < peer->last_race_number)
        peer->request.readiness = READINESS_NOT_READY;
    if (peer == find_leader(server) &&
        request->level_index < ruleset_count_levels(&config->ruleset))
        config->level_index = request->level_index;
    schedule_roster(server);
}

static void handle_message(Server *server, ServerPeer *peer, const Message *message, int64_t now)
{
    const bool joined = peer->state == PEER_JOINED;
    if (!joined && message->kind == MESSAGE_HELLO)
        handle_hello(server, peer, &message->hello, now);
    else if (joined && message->kind == MESSAGE_LOBBY_REQUEST)
        handle_lobby_request(server, peer, &message->request);
    else if (!joined || (message->kind != MESSAGE_INPUT && message->kind != MESSAGE_LEAVE_RACE))
        disconnect_peer(server, peer, DISCONNECT_PROTOCOL_ERROR);
    else if (message->kind == MESSAGE_INPUT && peer->seat != NO_MEMBER)
        server_race_receive_input(&server->race, peer->seat, &message->input);
    else if (message->kind == MESSAGE_LEAVE_RACE &&
             message->race_number == server->race.race_number)
        release_seat(server, peer);
}

void server_handle_event(Server *server, const NetEvent *event, int64_t now)
{
    ServerPeer *peer = &server->peers[event->peer];
    Message message;
    if (event->kind == NET_EVENT_CONNECT || event->kind == NET_EVENT_DISCONNECT) {
        release_seat(server, peer);
        *peer = (ServerPeer){.state =
                                 event->kind == NET_EVENT_DISCONNECT ? PEER_UNUSED : PEER_HANDSHAKE,
                             .state_change_time = now,
                             .seat = NO_MEMBER};
    } else if (event->kind != NET_EVENT_PACKET || peer->state == PEER_UNUSED ||
               peer->state == PEER_DISCONNECTING) {
        return;
    } else if (message_decode(&message, event->bytes, event->length)) {
        handle_message(server, peer, &message, now);
    } else {
        /* An undecodable packet during the handshake is most likely another version's hello. */
        disconnect_peer(server, peer,
                        peer->state == PEER_HANDSHAKE ? DISCONNECT_VERSION
                                                      : DISCONNECT_PROTOCOL_ERROR);
    }
}

static void send_rosters(Server *server, const ServerPeer *leader, int64_t now)
{
    Message message = {.kind = MESSAGE_ROSTER,
                       .roster = {.leader_index = leader->member_index,
                                  .level_index = server->config.level_index,
                                  .racing = is_racing(server)}};
    for (int peer_index = 0; peer_index < MAX_PEERS; peer_index++) {
        const ServerPeer *peer = &server->peers[peer_index];
        Member *member = &message.roster.members[peer->member_index];
        if (peer->state != PEER_JOINED)
            continue;
        *member = (Member){
            .present = true,
            .ready = peer->request.readiness != READINESS_NOT_READY,
            .racing = peer->seat != NO_MEMBER,
            .ping_ms = min_int(transport_get_round_trip_ms(server->transport, peer_index), 9999)};
        text_copy(member->name, sizeof member->name, peer->request.player.name);
        text_copy(member->vehicle, ID_SIZE, peer->request.player.vehicle);
    }
    for (int peer_index = 0; peer_index < MAX_PEERS; peer_index++) {
        message.roster.own_index = server->peers[peer_index].member_index;
        if (server->peers[peer_index].state == PEER_JOINED)
            message_send(server->transport, peer_index, &message);
    }
    server->last_roster_time = now;
    server->next_roster_time = now + ROSTER_INTERVAL;
}

static bool should_start_race(const Server *server, const ServerPeer *leader)
{
    for (const ServerPeer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++)
        if (peer->state == PEER_JOINED && peer->request.readiness == READINESS_NOT_READY &&
            leader->request.readiness != READINESS_FORCE_START)
            return false;
    return true;
}

static void start_race(Server *server, int64_t now)
{
    ServerConfig *config = &server->config;
    Message message = {.kind = MESSAGE_RACE_START,
                       .race_start = {.race_number = server->race.race_number + 1,
                                      .seed = config->seed++,
                                      .level_index = config->level_index}};
    RaceStart *start = &message.race_start;
    for (ServerPeer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++) {
        if (peer->state == PEER_JOINED && peer->request.readiness != READINESS_NOT_READY) {
            peer->seat = start->player_count++;
            start->players[peer->seat] = peer->request.player;
        }
    }
    for (int peer_index = 0; peer_index < MAX_PEERS; peer_index++) {
        ServerPeer *peer = &server->peers[peer_index];
        if (peer->state != PEER_JOINED || peer->seat == NO_MEMBER)
            continue;
        peer->request.readiness = READINESS_NOT_READY;
        peer->last_race_number = start->race_number;
        start->seat = peer->seat;
        message_send(server->transport, peer_index, &message);
    }
    server_race_start(&server->race, &config->ruleset, start, now);
    server->race_end_time = NEVER;
    schedule_roster(server);
}

static void update_race(Server *server, int64_t now)
{
    ServerRace *server_race = &server->race;
    server_race_advance(server_race, now);
    if (server_race->ended)
        server->race_end_time = min_int64(server->race_end_time, now + RACE_END_TIMEOUT);
    bool has_seated_peer = false;
    for (int peer_index = 0; peer_index < MAX_PEERS; peer_index++) {
        ServerPeer *peer = &server->peers[peer_index];
        if (peer->state != PEER_JOINED || peer->seat == NO_MEMBER)
            continue;
        Message message;
        message.kind = MESSAGE_TICKS;
        server_race_get_unacknowledged(server_race, peer->seat, now, &message.ticks);
        message_send(server->transport, peer_index, &message);
        if (now >= server->race_end_time)
            disconnect_peer(server, peer, DISCONNECT_CONNECTION_LOST);
        has_seated_peer = true;
    }
    server->next_ticks_time = now + SEND_INTERVAL_TICKS * SECONDS / TICKS_PER_SECOND;
    if (!has_seated_peer) {
        server_race_free(server_race);
        schedule_roster(server);
    }
}

int64_t server_update(Server *server, int64_t now)
{
    for (ServerPeer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++)
        if (peer->state == PEER_HANDSHAKE && now > peer->state_change_time + HANDSHAKE_TIMEOUT)
            disconnect_peer(server, peer, DISCONNECT_PROTOCOL_ERROR);
    const ServerPeer *leader = find_leader(server);
    if (!leader)
        return now < server->close_time ? now + IDLE_INTERVAL : 0;
    if (!is_racing(server) && should_start_race(server, leader))
        start_race(server, now);
    if (is_racing(server) && now >= server->next_ticks_time)
        update_race(server, now);
    if (now >= server->next_roster_time)
        send_rosters(server, leader, now);
    return min_int64(server->next_roster_time,
                     is_racing(server) ? server->next_ticks_time : now + IDLE_INTERVAL);
}
