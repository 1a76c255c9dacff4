/* The messages between clients and the server, and their encoding. Decoding guarantees that numbers
 * are in range and text is printable; the receiver validates the semantics. Nothing here allocates.
 */
#ifndef TROLLEY_NET_MESSAGE_H
#define TROLLEY_NET_MESSAGE_H

#include "net/lobby_code.h"
#include "net/player_info.h"
#include "net/transport.h"

/* Increment this when a message layout changes. */
constexpr int PROTOCOL_VERSION = 2;
constexpr int MAX_RULES_BYTES = 60000;
constexpr int MAX_RACE_TICKS = 3600 * TICKS_PER_SECOND;
constexpr int MAX_TICKS_PER_MESSAGE = 120;
/* The server ignores commands for ticks that are further ahead of its own. */
constexpr int MAX_INPUT_LEAD_TICKS = 128;
/* Interval between MESSAGE_INPUT packets, and between MESSAGE_TICKS packets. */
constexpr int SEND_INTERVAL_TICKS = 2;
/* Interval between the state hashes that the server sends for desync detection. */
constexpr int CHECKSUM_INTERVAL_TICKS = TICKS_PER_SECOND;
constexpr int NO_MEMBER = MAX_SEATS;

/* Why a client was rejected or disconnected. The values up to DISCONNECT_PROTOCOL_ERROR are sent
 * over the network and must not change between versions. */
typedef enum : uint8_t {
    DISCONNECT_NONE,
    DISCONNECT_VERSION,
    DISCONNECT_INVALID_CODE,
    DISCONNECT_RATE_LIMITED,
    DISCONNECT_LOBBY_FULL,
    DISCONNECT_RACE_RUNNING,
    DISCONNECT_PROTOCOL_ERROR,
    DISCONNECT_TIMEOUT,
    DISCONNECT_CONNECTION_LOST,
    DISCONNECT_DESYNC,
    DISCONNECT_INVALID_RULES,
    DISCONNECT_REASON_COUNT,
} DisconnectReason;

typedef enum : uint8_t {
    /* Client to server. */
    MESSAGE_HELLO,
    MESSAGE_LOBBY_REQUEST,
    MESSAGE_INPUT,
    MESSAGE_LEAVE_RACE,
    /* Server to client. */
    MESSAGE_WELCOME,
    MESSAGE_ROSTER,
    MESSAGE_RACE_START,
    MESSAGE_TICKS,
    MESSAGE_COUNT,
} MessageKind;

typedef struct {
    uint64_t protocol_hash;
    LobbyCode code;
} Hello;

/* READINESS_FORCE_START from the leader starts the race without the players who are not ready. */
typedef enum : uint8_t { READINESS_NOT_READY, READINESS_READY, READINESS_FORCE_START } Readiness;

typedef struct {
    PlayerInfo player;
    int readiness;
    /* Ignored unless the sender is the leader. */
    int level_index;
    /* The last race that the client has started. The server ignores readiness that was sent before
     * the client's latest race. */
    int last_race_number;
} LobbyRequest;

typedef struct {
    int race_number;
    /* The number of confirmed ticks that the client has received. */
    int acknowledged_tick;
    int first_tick, tick_count;
    Command commands[MAX_TICKS_PER_MESSAGE];
} PlayerInput;

typedef struct {
    Id mode;
    /* The host's config_hash_rules, which the client must reproduce from rules. */
    uint64_t rules_hash;
    /* INI text of rules_length bytes. It points into the packet and is not null-terminated. */
    const char *rules;
    int rules_length;
} Welcome;

typedef struct {
    bool present, ready, racing;
    char name[NAME_SIZE];
    Id vehicle;
    int ping_ms;
} Member;

typedef struct {
    Member members[MAX_SEATS];
    int own_index, leader_index, level_index;
    bool racing;
} Roster;

typedef struct {
    /* Starts at 1. */
    int race_number;
    uint64_t seed;
    int level_index;
    int seat, player_count;
    PlayerInfo players[MAX_SEATS];
} RaceStart;

typedef struct {
    int race_number;
    /* Server time since MESSAGE_RACE_START was sent. */
    int clock_ms;
    /* acknowledged_tick is the number of this client's commands that the server has received.
     * slack_ticks is the smallest margin by which they arrived in the last checksum interval;
     * negative means late. */
    int acknowledged_tick, slack_ticks;
    int checksum_tick;
    uint64_t checksum;
    /* Whether these ticks are the last of the race. */
    bool is_last;
    int first_tick, tick_count;
    Command commands[MAX_TICKS_PER_MESSAGE][MAX_SEATS];
} ConfirmedTicks;

typedef struct {
    MessageKind kind;
    union {
        Hello hello;
        LobbyRequest request;
        PlayerInput input;
        /* For MESSAGE_LEAVE_RACE. */
        int race_number;
        Welcome welcome;
        Roster roster;
        RaceStart race_start;
        ConfirmedTicks ticks;
    };
} Message;

constexpr int COUNTDOWN_MS = 3500;
constexpr int MAX_SLACK_TICKS = 100;

/* Returns the encoded length, or 0 if it exceeds capacity or a field is out of range. */
size_t message_encode(const Message *message, uint8_t *bytes, size_t capacity);
bool message_decode(Message *message, const uint8_t *bytes, size_t length);
void message_send(Transport *transport, int peer, const Message *message);
/* Returns a static user-facing message for reason. */
const char *disconnect_reason_to_text(DisconnectReason reason);

#endif
