/* The client side of a lobby connection. A Client owns its transport, rules text and ClientSync;
 * client_close frees them. Times are microseconds from clock_get_time. */
#ifndef TROLLEY_NET_CLIENT_H
#define TROLLEY_NET_CLIENT_H

#include "net/client_sync.h"

typedef struct {
    Transport *transport;
    Hello hello;
    int64_t connect_deadline;
    /* Once this is not DISCONNECT_NONE, all further events are ignored. */
    DisconnectReason disconnect_reason;

    /* From MESSAGE_WELCOME; rules is nullptr until that message arrives. */
    Id mode;
    char *rules;
    uint64_t rules_hash;
    Roster roster;
    bool has_roster;
    LobbyRequest request;
    /* Whether the client has reported readiness since the last race started. */
    bool was_ready;
    /* The latest MESSAGE_RACE_START. It is pending while its race_number exceeds
     * request.last_race_number. */
    RaceStart race_start;
    /* sync.race_number is 0 outside a race. */
    ClientSync sync;
    int64_t next_send_time;
} Client;

/* Starts connecting. Call client_close whatever the result. */
[[nodiscard]] bool client_open(Client *client, const LobbyAddress *lobby_address,
                               uint64_t protocol_hash, int64_t now, Error *error);
void client_close(Client *client);

/* Handles the pending network events without blocking. */
void client_poll(Client *client, int64_t now);
void client_handle_event(Client *client, const NetEvent *event, int64_t now);
/* Sends client->request. Call it after each change to that field. */
void client_send_request(Client *client);

static inline bool client_has_race_start(const Client *client)
{
    return client->disconnect_reason == DISCONNECT_NONE &&
           client->race_start.race_number > client->request.last_race_number;
}

/* Accepts the pending race_start. timeline must have been started from that race_start, and is
 * borrowed until client_leave_race or client_close. */
void client_start_race(Client *client, Timeline *timeline, int64_t now);
/* Sends the player's commands if the send interval has elapsed. Returns the next send time. */
int64_t client_send_input(Client *client, int64_t now);
/* Leaves the race, finished or not, and stays in the lobby. */
void client_leave_race(Client *client);

#endif
