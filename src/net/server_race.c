#include "net/server_race.h"

#include "base/clock.h"

/* A silent player's last command is repeated for this long, and then autopilot drives the seat. */
constexpr int INPUT_TIMEOUT_TICKS = TICKS_PER_SECOND / 2;
/* Keeps a MESSAGE_TICKS packet within one datagram. */
constexpr int MAX_COMMAND_CHANGES = 320;

RaceSetup race_start_to_setup(const RaceStart *start, const Ruleset *ruleset)
{
    RaceSetup setup = {.seed = start->seed,
                       .level_index = start->level_index,
                       .guest_count = start->player_count - 1};
    for (int seat = 0; seat < start->player_count; seat++)
        setup.players[seat] = player_from_info(&start->players[seat], ruleset);
    return setup;
}

void server_race_start(ServerRace *server_race, const Ruleset *ruleset, const RaceStart *start,
                       int64_t now)
{
    const RaceSetup setup = race_start_to_setup(start, ruleset);
    *server_race = (ServerRace){.race_number = start->race_number, .start_time = now};
    timeline_start(&server_race->timeline, ruleset, &setup);
    for (int seat = 0; seat < start->player_count; seat++)
        server_race->seats[seat] = (ServerSeat){.connected = true,
                                                .min_slack_ticks = MAX_SLACK_TICKS,
                                                .previous_slack_ticks = MAX_SLACK_TICKS};
}

void server_race_free(ServerRace *server_race)
{
    timeline_free(&server_race->timeline);
    *server_race = (ServerRace){.race_number = server_race->race_number};
}

void server_race_receive_input(ServerRace *server_race, int seat, const PlayerInput *input)
{
    ServerSeat *player = &server_race->seats[seat];
    const int current_tick = server_race->timeline.race.tick;
    const int end_tick =
        min_int(input->first_tick + input->tick_count, current_tick + MAX_INPUT_LEAD_TICKS);
    if (input->race_number != server_race->race_number)
        return;
    player->acknowledged_tick =
        max_int(player->acknowledged_tick, min_int(input->acknowledged_tick, current_tick));
    if (end_tick <= player->received_count || input->tick_count == 0 ||
        input->first_tick >= end_tick)
        return;
    if (current_tick > 0)
        player->min_slack_ticks =
            clamp_int(max_int(player->received_count, input->first_tick) - current_tick,
                      -MAX_SLACK_TICKS, player->min_slack_ticks);
    /* Ticks missing before input->first_tick take the first command of input. */
    for (int tick = max_int(player->received_count, end_tick - INPUT_BUFFER_TICKS); tick < end_tick;
         tick++)
        player->input_buffer[tick % INPUT_BUFFER_TICKS] =
            input->commands[max_int(tick - input->first_tick, 0)];
    player->received_count = end_tick;
}

static Command get_seat_command(const ServerSeat *player, int tick)
{
    if (!player->connected || tick >= player->received_count + INPUT_TIMEOUT_TICKS)
        return AUTOPILOT_COMMAND;
    return player
        ->input_buffer[max_int(min_int(tick, player->received_count - 1), 0) % INPUT_BUFFER_TICKS];
}

static bool has_racing_player(const ServerRace *server_race)
{
    const Race *race = &server_race->timeline.race;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (server_race->seats[seat].connected &&
            race_get_result(race, seat).outcome == OUTCOME_RACING)
            return true;
    return false;
}

static void confirm_tick(ServerRace *server_race)
{
    const Race *race = &server_race->timeline.race;
    Command commands[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++)
        commands[seat] = get_seat_command(&server_race->seats[seat], race->tick);
    timeline_step(&server_race->timeline, commands);
    server_race->ended = !has_racing_player(server_race) || race->tick == MAX_RACE_TICKS;
    if (race->tick % CHECKSUM_INTERVAL_TICKS != 0 && !server_race->ended)
        return;
    server_race->checksum_tick = race->tick;
    server_race->checksum = race_hash_state(race);
    for (ServerSeat *player = server_race->seats; player < server_race->seats + MAX_SEATS;
         player++) {
        player->previous_slack_ticks = player->min_slack_ticks;
        player->min_slack_ticks = MAX_SLACK_TICKS;
    }
}

void server_race_advance(ServerRace *server_race, int64_t now)
{
    const int64_t elapsed = now - server_race->start_time - COUNTDOWN_MS * MILLISECONDS;
    while (!server_race->ended &&
           (server_race->timeline.race.tick + 1) * SECONDS <= elapsed * TICKS_PER_SECOND)
        confirm_tick(server_race);
}

/* Returns the number of seats whose command at tick differs from the one before. */
static int count_command_changes(const Timeline *timeline, int tick)
{
    Command commands[MAX_SEATS];
    Command previous_commands[MAX_SEATS];
    timeline_get_commands(timeline, tick, commands);
    timeline_get_commands(timeline, max_int(tick - 1, 0), previous_commands);
    int change_count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        change_count += !command_equals(commands[seat], previous_commands[seat]);
    return change_count;
}

void server_race_get_unacknowledged(const ServerRace *server_race, int seat, int64_t now,
                                    ConfirmedTicks *ticks)
{
    const ServerSeat *player = &server_race->seats[seat];
    *ticks = (ConfirmedTicks){.race_number = server_race->race_number,
                              .clock_ms = (int)((now - server_race->start_time) / MILLISECONDS),
                              .acknowledged_tick = player->received_count,
                              .slack_ticks = player->previous_slack_ticks,
                              .checksum_tick = server_race->checksum_tick,
                              .checksum = server_race->checksum,
                              .first_tick = player->acknowledged_tick};
    for (int change_count = 0;
         ticks->tick_count < MAX_TICKS_PER_MESSAGE && change_count < MAX_COMMAND_CHANGES &&
         ticks->first_tick + ticks->tick_count < server_race->timeline.race.tick;
         ticks->tick_count++) {
        const int tick = ticks->first_tick + ticks->tick_count;
        timeline_get_commands(&server_race->timeline, tick, ticks->commands[ticks->tick_count]);
        change_count += count_command_changes(&server_race->timeline, tick);
    }
    ticks->is_last = server_race->ended &&
                     ticks->first_tick + ticks->tick_count == server_race->timeline.race.tick;
}
