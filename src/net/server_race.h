/* The authoritative race on the server. It keeps the race clock and confirms each tick's commands:
 * a late player's last command is repeated, and a silent or empty seat is on autopilot. It does no
 * I/O. server_race_free frees the timeline. */
#ifndef TROLLEY_NET_SERVER_RACE_H
#define TROLLEY_NET_SERVER_RACE_H

#include "net/message.h"
#include "race/timeline.h"

constexpr int INPUT_BUFFER_TICKS = 2 * MAX_INPUT_LEAD_TICKS;

typedef struct {
    /* Whether a connected player occupies this seat. */
    bool connected;
    Command input_buffer[INPUT_BUFFER_TICKS];
    /* The number of commands received from the player, and of confirmed ticks that the player has
     * acknowledged. */
    int received_count, acknowledged_tick;
    /* The minimum slack in the current checksum interval, and in the previous one. */
    int min_slack_ticks, previous_slack_ticks;
} ServerSeat;

typedef struct {
    /* Its log has the commands of every confirmed tick, from which they are retransmitted. */
    Timeline timeline;
    int race_number;
    int64_t start_time;
    ServerSeat seats[MAX_SEATS];
    int checksum_tick;
    uint64_t checksum;
    /* No connected player is still racing; each client simulates the remainder locally. */
    bool ended;
} ServerRace;

/* Gives the same setup on the server and on every client. */
RaceSetup race_start_to_setup(const RaceStart *start, const Ruleset *ruleset);

void server_race_start(ServerRace *server_race, const Ruleset *ruleset, const RaceStart *start,
                       int64_t now);
void server_race_free(ServerRace *server_race);
void server_race_receive_input(ServerRace *server_race, int seat, const PlayerInput *input);
/* Confirms every tick that is due at now. */
void server_race_advance(ServerRace *server_race, int64_t now);
/* Fills ticks with the confirmed ticks that seat has not acknowledged, up to one message. */
void server_race_get_unacknowledged(const ServerRace *server_race, int seat, int64_t now,
                                    ConfirmedTicks *ticks);

#endif
