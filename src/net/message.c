/* Each layout is defined once, by a serialize function that reads or writes according to its
 * ByteStream. */
#include "net/message.h"

#include <string.h>

constexpr int MAX_RACE_NUMBER = 1000000;
constexpr int MAX_LEVEL_INDEX = 255;
constexpr int MAX_CLOCK_MS = 4000000;
constexpr int MAX_PING_MS = 60000;

typedef struct {
    /* source is set when decoding and destination when encoding; the other is nullptr. */
    const uint8_t *source;
    uint8_t *destination;
    size_t offset, size;
    bool failed;
} ByteStream;

/* Little-endian. */
static void serialize_uint(ByteStream *stream, uint64_t *value, int byte_count)
{
    stream->failed |= stream->size - stream->offset < (size_t)byte_count;
    if (stream->source)
        *value = 0;
    for (int i = 0; i < byte_count && !stream->failed; i++, stream->offset++) {
        if (stream->source)
            *value |= (uint64_t)stream->source[stream->offset] << 8 * i;
        else
            stream->destination[stream->offset] = (uint8_t)(*value >> 8 * i);
    }
}

/* Uses the fewest bytes (1 to 3) that hold max - min. A value outside [min, max] fails the stream
 * and is set to min. */
static void serialize_int(ByteStream *stream, int *value, int min, int max)
{
    const uint64_t range = (uint64_t)(max - min);
    uint64_t raw = stream->source ? 0 : (uint64_t)(*value - min);
    serialize_uint(stream, &raw, range > UINT16_MAX ? 3 : 1 + (range > UINT8_MAX));
    stream->failed |= raw > range;
    *value = min + (stream->failed ? 0 : (int)raw);
}

static void serialize_bool(ByteStream *stream, bool *value)
{
    int number = *value;
    serialize_int(stream, &number, 0, 1);
    *value = number;
}

static void serialize_text(ByteStream *stream, char *text, int size)
{
    int length = (int)strlen(text);
    serialize_int(stream, &length, 0, size - 1);
    for (int i = 0; i < length; i++) {
        int byte = (unsigned char)text[i];
        serialize_int(stream, &byte, 1, UINT8_MAX);
        text[i] = (char)byte;
    }
    text[length] = '\0';
    stream->failed |= !text_is_printable(text);
}

static void serialize_command(ByteStream *stream, Command *command)
{
    int steer = (int)command->steer;
    int buttons = command->buttons;
    serialize_int(stream, &steer, -STEER_FULL, STEER_FULL);
    serialize_int(stream, &buttons, 0, 2 * BUTTON_AUTOPILOT - 1);
    *command = (Command){.steer = (int8_t)steer, .buttons = (uint16_t)buttons};
}

/* Serializes a bit mask of the commands that differ from previous, followed by only those commands.
 */
static void serialize_command_deltas(ByteStream *stream, Command *commands, const Command *previous,
                                     int command_count)
{
    int changed_bits = 0;
    for (int i = 0; i < command_count; i++)
        changed_bits |= !command_equals(commands[i], previous[i]) << i;
    serialize_int(stream, &changed_bits, 0, (1 << command_count) - 1);
    for (int i = 0; i < command_count; i++) {
        if (changed_bits >> i & 1)
            serialize_command(stream, &commands[i]);
        else
            commands[i] = previous[i];
    }
}

static void serialize_player_info(ByteStream *stream, PlayerInfo *info)
{
    serialize_text(stream, info->name, sizeof info->name);
    serialize_text(stream, info->vehicle, ID_SIZE);
    serialize_text(stream, info->hat, ID_SIZE);
    serialize_text(stream, info->paint, ID_SIZE);
    serialize_text(stream, info->horn, ID_SIZE);
    serialize_int(stream, &info->part_count, 0, MAX_PARTS);
    for (int i = 0; i < info->part_count; i++) {
        serialize_text(stream, info->parts[i].id, ID_SIZE);
        serialize_int(stream, &info->parts[i].level, 1, MAX_PART_LEVELS);
    }
}

static void serialize_input(ByteStream *stream, PlayerInput *input)
{
    serialize_int(stream, &input->race_number, 0, MAX_RACE_NUMBER);
    serialize_int(stream, &input->acknowledged_tick, 0, MAX_RACE_TICKS);
    serialize_int(stream, &input->first_tick, 0, MAX_RACE_TICKS);
    serialize_int(stream, &input->tick_count, 0, MAX_TICKS_PER_MESSAGE);
    for (int i = 0; i < input->tick_count; i++)
        serialize_command_deltas(stream, &input->commands[i],
                                 i > 0 ? &input->commands[i - 1] : &(Command){}, 1);
}

static void serialize_welcome(ByteStream *stream, Welcome *welcome)
{
    serialize_text(stream, welcome->mode, ID_SIZE);
    serialize_uint(stream, &welcome->rules_hash, 8);
    serialize_int(stream, &welcome->rules_length, 0, MAX_RULES_BYTES);
    const size_t length = (size_t)welcome->rules_length;
    stream->failed |= stream->size - stream->offset < length;
    if (stream->failed)
        return;
    if (stream->source)
        welcome->rules = (const char *)stream->source + stream->offset;
    else
        memcpy(stream->destination + stream->offset, welcome->rules, length);
    stream->offset += length;
}

static void serialize_roster(ByteStream *stream, Roster *roster)
{
    serialize_int(stream, &roster->own_index, 0, MAX_SEATS - 1);
    serialize_int(stream, &roster->leader_index, 0, MAX_SEATS - 1);
    serialize_int(stream, &roster->level_index, 0, MAX_LEVEL_INDEX);
    serialize_bool(stream, &roster->racing);
    for (Member *member = roster->members; member < roster->members + MAX_SEATS; member++) {
        serialize_bool(stream, &member->present);
        if (!member->present)
            continue;
        serialize_bool(stream, &member->ready);
        serialize_bool(stream, &member->racing);
        serialize_text(stream, member->name, sizeof member->name);
        serialize_text(stream, member->vehicle, ID_SIZE);
        serialize_int(stream, &member->ping_ms, 0, MAX_PING_MS);
    }
}

static void serialize_race_start(ByteStream *stream, RaceStart *start)
{
    serialize_int(stream, &start->race_number, 1, MAX_RACE_NUMBER);
    serialize_uint(stream, &start->seed, 8);
    serialize_int(stream, &start->level_index, 0, MAX_LEVEL_INDEX);
    serialize_int(stream, &start->seat, 0, MAX_SEATS - 1);
    serialize_int(stream, &start->player_count, 1, MAX_SEATS);
    for (int i = 0; i < start->player_count; i++)
        serialize_player_info(stream, &start->players[i]);
}

static void serialize_ticks(ByteStream *stream, ConfirmedTicks *ticks)
{
    static const Command EMPTY_COMMANDS[MAX_SEATS] = {};
    serialize_int(stream, &ticks->race_number, 0, MAX_RACE_NUMBER);
    serialize_int(stream, &ticks->clock_ms, 0, MAX_CLOCK_MS);
    serialize_int(stream, &ticks->acknowledged_tick, 0, MAX_RACE_TICKS + MAX_TICKS_PER_MESSAGE);
    serialize_int(stream, &ticks->slack_ticks, -MAX_SLACK_TICKS, MAX_SLACK_TICKS);
    serialize_int(stream, &ticks->checksum_tick, 0, MAX_RACE_TICKS);
    serialize_uint(stream, &ticks->checksum, 8);
    serialize_bool(stream, &ticks->is_last);
    serialize_int(stream, &ticks->first_tick, 0, MAX_RACE_TICKS);
    serialize_int(stream, &ticks->tick_count, 0, MAX_TICKS_PER_MESSAGE);
    for (int i = 0; i < ticks->tick_count; i++)
        serialize_command_deltas(stream, ticks->commands[i],
                                 i > 0 ? ticks->commands[i - 1] : EMPTY_COMMANDS, MAX_SEATS);
}

static void serialize_message(ByteStream *stream, Message *message)
{
    int kind = (int)message->kind;
    serialize_int(stream, &kind, 0, MESSAGE_COUNT - 1);
    message->kind = (MessageKind)kind;
    switch (message->kind) {
    case MESSAGE_HELLO:
        serialize_uint(stream, &message->hello.protocol_hash, 8);
        serialize_text(stream, message->hello.code.letters, sizeof message->hello.code.letters);
        break;
    case MESSAGE_LOBBY_REQUEST:
        serialize_player_info(stream, &message->request.player);
        serialize_int(stream, &message->request.readiness, READINESS_NOT_READY,
                      READINESS_FORCE_START);
        serialize_int(stream, &message->request.level_index, 0, MAX_LEVEL_INDEX);
        serialize_int(stream, &message->request.last_race_number, 0, MAX_RACE_NUMBER);
        break;
    case MESSAGE_INPUT:
        serialize_input(stream, &message->input);
        break;
    case MESSAGE_LEAVE_RACE:
        serialize_int(stream, &message->race_number, 0, MAX_RACE_NUMBER);
        break;
    case MESSAGE_WELCOME:
        serialize_welcome(stream, &message->welcome);
        break;
    case MESSAGE_ROSTER:
        serialize_roster(stream, &message->roster);
        break;
    case MESSAGE_RACE_START:
        serialize_race_start(stream, &message->race_start);
        break;
    case MESSAGE_TICKS:
        serialize_ticks(stream, &message->ticks);
        break;
    case MESSAGE_COUNT:
        break;
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the stream writes to bytes. */
size_t message_encode(const Message *message, uint8_t *bytes, size_t capacity)
{
    Message copy = *message;
    ByteStream stream = {.destination = bytes, .offset = 0, .size = capacity};
    serialize_message(&stream, &copy);
    return stream.failed ? 0 : stream.offset;
}

bool message_decode(Message *message, const uint8_t *bytes, size_t length)
{
    ByteStream stream = {.source = bytes, .offset = 0, .size = length};
    memset(message, 0, sizeof *message);
    if (length > 0)
        serialize_message(&stream, message);
    return length > 0 && !stream.failed && stream.offset == length;
}

void message_send(Transport *transport, int peer, const Message *message)
{
    uint8_t bytes[MAX_PACKET_BYTES];
    const size_t length = message_encode(message, bytes, sizeof bytes);
    if (length > 0)
        transport_send(transport, peer, bytes, length,
                       message->kind != MESSAGE_INPUT && message->kind != MESSAGE_TICKS);
}

const char *disconnect_reason_to_text(DisconnectReason reason)
{
    static const char *const TEXTS[DISCONNECT_REASON_COUNT] = {
        [DISCONNECT_NONE] = "",
        [DISCONNECT_VERSION] =
            "cannot join lobby: version mismatch; use the host's Trolley version",
        [DISCONNECT_INVALID_CODE] = "cannot join lobby: unknown lobby code",
        [DISCONNECT_RATE_LIMITED] = "too many invalid lobby codes; retry in a few seconds",
        [DISCONNECT_LOBBY_FULL] = "cannot join lobby: the lobby is full",
        [DISCONNECT_RACE_RUNNING] = "cannot join lobby: race in progress; retry after it",
        [DISCONNECT_PROTOCOL_ERROR] = "disconnected from lobby: protocol error",
        [DISCONNECT_TIMEOUT] = "cannot join lobby: timed out; check the code and host",
        [DISCONNECT_CONNECTION_LOST] = "lobby connection lost; you keep your earnings so far",
        [DISCONNECT_DESYNC] = "disconnected from lobby: race state desynchronized",
        [DISCONNECT_INVALID_RULES] = "cannot join lobby: invalid rules",
    };
    return TEXTS[reason];
}
