#include "net/client.h"

#include "base/alloc.h"
#include "base/clock.h"

#include <stdlib.h>

/* Bounds client_poll, so that a flood of packets from the server cannot starve keyboard input. */
constexpr int MAX_EVENTS_PER_POLL = 256;

constexpr int64_t CONNECT_TIMEOUT = 4 * SECONDS;
constexpr int64_t IDLE_INTERVAL = 250 * MILLISECONDS;

bool client_open(Client *client, const LobbyAddress *lobby_address, uint64_t protocol_hash,
                 int64_t now, Error *error)
{
    *client = (Client){.transport =
                           transport_connect(*lobby_address->host ? lobby_address->host : LOOPBACK,
                                             lobby_code_to_port(lobby_address->code), error),
                       .hello = {.protocol_hash = protocol_hash, .code = lobby_address->code},
                       .connect_deadline = now + CONNECT_TIMEOUT};
    return client->transport;
}

void client_close(Client *client)
{
    if (client->transport)
        transport_close(client->transport);
    client_sync_free(&client->sync);
    free(client->rules);
}

static int get_round_trip_ms(const Client *client)
{
    return transport_get_round_trip_ms(client->transport, 0);
}

static DisconnectReason handle_message(Client *client, const Message *message, int64_t now)
{
    if (!client->rules && message->kind == MESSAGE_WELCOME) {
        text_copy(client->mode, ID_SIZE, message->welcome.mode);
        client->rules_hash = message->welcome.rules_hash;
        client->rules =
            format_string("%.*s", message->welcome.rules_length, message->welcome.rules);
    } else if (client->rules && message->kind == MESSAGE_ROSTER) {
        client->roster = message->roster;
        client->has_roster = true;
    } else if (client->rules && message->kind == MESSAGE_RACE_START) {
        /* Rejects a stale, malformed or unrequested race start, which would otherwise take over the
         * screen. */
        if (message->race_start.race_number <= client->race_start.race_number ||
            message->race_start.seat >= message->race_start.player_count || !client->was_ready)
            return DISCONNECT_PROTOCOL_ERROR;
        client->race_start = message->race_start;
    } else if (message->kind != MESSAGE_TICKS) {
        return DISCONNECT_PROTOCOL_ERROR;
    } else if (client->sync.race_number > 0 &&
               !client_sync_receive(&client->sync, &message->ticks, get_round_trip_ms(client),
                                    now)) {
        return DISCONNECT_DESYNC;
    }
    return DISCONNECT_NONE;
}

void client_handle_event(Client *client, const NetEvent *event, int64_t now)
{
    Message message;
    if (client->disconnect_reason != DISCONNECT_NONE)
        return;
    if (event->kind == NET_EVENT_CONNECT) {
        message_send(client->transport, 0,
                     &(Message){.kind = MESSAGE_HELLO, .hello = client->hello});
        client->connect_deadline = now + CONNECT_TIMEOUT;
    } else if (event->kind == NET_EVENT_DISCONNECT) {
        const bool has_reason =
            event->reason > DISCONNECT_NONE && event->reason <= DISCONNECT_PROTOCOL_ERROR;
        const DisconnectReason default_reason =
            client->rules ? DISCONNECT_CONNECTION_LOST : DISCONNECT_TIMEOUT;
        client->disconnect_reason = has_reason ? (DisconnectReason)event->reason : default_reason;
    } else if (event->kind == NET_EVENT_PACKET) {
        client->disconnect_reason = message_decode(&message, event->bytes, event->length)
                                        ? handle_message(client, &message, now)
                                        : DISCONNECT_PROTOCOL_ERROR;
    }
}

void client_poll(Client *client, int64_t now)
{
    for (int i = 0; i < MAX_EVENTS_PER_POLL && !client_has_race_start(client); i++) {
        const NetEvent event = transport_wait(client->transport, 0);
        if (event.kind == NET_EVENT_NONE)
            break;
        client_handle_event(client, &event, now);
    }
    if (!client->has_roster && now >= client->connect_deadline &&
        client->disconnect_reason == DISCONNECT_NONE)
        client->disconnect_reason = DISCONNECT_TIMEOUT;
}

void client_send_request(Client *client)
{
    client->was_ready |= client->request.readiness != READINESS_NOT_READY;
    message_send(client->transport, 0,
                 &(Message){.kind = MESSAGE_LOBBY_REQUEST, .request = client->request});
    transport_flush(client->transport);
}

void client_start_race(Client *client, Timeline *timeline, int64_t now)
{
    client_sync_free(&client->sync);
    client_sync_start(&client->sync, client->race_start.race_number, timeline,
                      client->race_start.seat, get_round_trip_ms(client), now);
    client->request.last_race_number = client->race_start.race_number;
    client->request.readiness = READINESS_NOT_READY;
    client->was_ready = false;
}

int64_t client_send_input(Client *client, int64_t now)
{
    if (client->sync.race_number == 0)
        return now + IDLE_INTERVAL;
    /* Sends up to half a tick early, because the next call may be a whole frame later. */
    if (now >= client->next_send_time - SECONDS / TICKS_PER_SECOND / 2) {
        Message message;
        message.kind = MESSAGE_INPUT;
        client_sync_get_input(&client->sync, &message.input);
        message_send(client->transport, 0, &message);
        transport_flush(client->transport);
        client->next_send_time = now + SEND_INTERVAL_TICKS * SECONDS / TICKS_PER_SECOND;
    }
    return client->next_send_time;
}

void client_leave_race(Client *client)
{
    message_send(client->transport, 0,
                 &(Message){.kind = MESSAGE_LEAVE_RACE, .race_number = client->sync.race_number});
    transport_flush(client->transport);
    client_sync_free(&client->sync);
}
