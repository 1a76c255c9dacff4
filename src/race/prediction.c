#include "race/prediction.h"

#include <string.h>

/* Most steering is a tap, so a remote player's steering is halved after this many ticks. */
constexpr int FULL_STEERING_TICKS = 3;
/* The fraction of an offset that remains after a tick; a fifth remains after 100 ms. */
constexpr double OFFSET_DECAY = 0.76;
/* Smoothing cancels at most this fraction of a vehicle's motion, so it never moves backwards. */
constexpr double MAX_SLOWDOWN = 0.7;
/* A larger correction is a teleport, and is not smoothed. */
constexpr double MAX_OFFSET_METRES = 4;

/* The mode returns a const pointer into race->state, from which this derives a writable one. */
static Body *get_mutable_body(const Race *race, int seat)
{
    const char *body = (const char *)race_get_vehicle(race, seat).body;
    return (void *)((char *)race->state + (body - (const char *)race->state));
}

void prediction_start(Prediction *prediction, Timeline *timeline, int local_seat)
{
    *prediction = (Prediction){.timeline = timeline,
                               .local_seat = local_seat,
                               .confirmed = race_clone(&timeline->race),
                               .displayed = race_clone(&timeline->race)};
}

void prediction_free(Prediction *prediction)
{
    race_free(&prediction->confirmed);
    race_free(&prediction->displayed);
}

void prediction_confirm_tick(Prediction *prediction, const Command commands[MAX_SEATS])
{
    Race *confirmed = &prediction->confirmed;
    timeline_set_commands(prediction->timeline, confirmed->tick, commands);
    timeline_get_commands(prediction->timeline, confirmed->tick,
                          prediction->last_confirmed_commands);
    race_step_if_running(confirmed, prediction->last_confirmed_commands);
    for (int i = 0; i < confirmed->events.count; i++)
        if (confirmed->events.items[i].seat != prediction->local_seat)
            event_list_add(&prediction->confirmed_events, confirmed->events.items[i]);
}

Command prediction_get_local_command(const Prediction *prediction, int tick)
{
    Command commands[MAX_SEATS];
    timeline_get_commands(prediction->timeline, tick, commands);
    return commands[prediction->local_seat];
}

static void predict_commands(const Prediction *prediction, int tick, Command local_command,
                             Command commands[MAX_SEATS])
{
    memcpy(commands, prediction->last_confirmed_commands,
           sizeof prediction->last_confirmed_commands);
    if (tick - prediction->confirmed.tick >= FULL_STEERING_TICKS)
        for (int seat = 0; seat < MAX_SEATS; seat++)
            commands[seat].steer /= 2;
    commands[prediction->local_seat] = local_command;
}

/* Adds to the offsets of seat so that its displayed pose does not jump. */
static void accumulate_offsets(Prediction *prediction, int seat, const Body *old_body,
                               bool is_same_tick)
{
    const Body *new_body = race_get_vehicle(&prediction->timeline->race, seat).body;
    const Vec position_offset = vec_add(prediction->position_offsets[seat],
                                        vec_sub(old_body->position, new_body->position));
    if (is_same_tick && vec_length(position_offset) < MAX_OFFSET_METRES) {
        prediction->position_offsets[seat] = position_offset;
        prediction->heading_offsets[seat] +=
            vec_turns_between(new_body->heading, old_body->heading);
    } else {
        prediction->position_offsets[seat] = (Vec){};
        prediction->heading_offsets[seat] = 0;
    }
}

void prediction_resimulate(Prediction *prediction)
{
    Timeline *timeline = prediction->timeline;
    const int seat_count = timeline->race.mode->max_player_count;
    const int end_tick = timeline->race.tick;
    Body old_bodies[MAX_SEATS];
    for (int seat = 0; seat < seat_count; seat++)
        old_bodies[seat] = *race_get_vehicle(&timeline->race, seat).body;

    for (int tick = prediction->confirmed.tick; tick < end_tick; tick++) {
        Command commands[MAX_SEATS];
        predict_commands(prediction, tick, prediction_get_local_command(prediction, tick),
                         commands);
        timeline_set_commands(timeline, tick, commands);
    }
    timeline_add_snapshot(timeline, &prediction->confirmed);
    timeline_resimulate_from(timeline, prediction->confirmed.tick);

    for (int seat = 0; seat < seat_count; seat++)
        accumulate_offsets(prediction, seat, &old_bodies[seat], timeline->race.tick == end_tick);
}

static Vec reduce_position_offset(Vec offset, Vec velocity)
{
    if (vec_length(offset) < 1e-4)
        return (Vec){};
    const Vec displacement = vec_scale(velocity, TICK_SECONDS);
    const double slowdown = (1 - OFFSET_DECAY) * vec_dot(offset, displacement);
    const double max_slowdown = MAX_SLOWDOWN * vec_dot(displacement, displacement);
    const bool is_limited = vec_length(velocity) > 1 && slowdown > max_slowdown;
    return vec_scale(offset, 1 - ((1 - OFFSET_DECAY) * (is_limited ? max_slowdown / slowdown : 1)));
}

static void apply_offsets(Prediction *prediction, int seat)
{
    Body *body = get_mutable_body(&prediction->displayed, seat);
    Vec *position_offset = &prediction->position_offsets[seat];
    double *heading_offset = &prediction->heading_offsets[seat];
    *position_offset = reduce_position_offset(*position_offset, body->velocity);
    *heading_offset *= fabs(*heading_offset) < 1e-5 ? 0 : OFFSET_DECAY;
    body->position = vec_add(body->position, *position_offset);
    if (*heading_offset != 0)
        body_rotate(body, *heading_offset);
}

void prediction_step(Prediction *prediction, Command local_command)
{
    const Race *predicted = &prediction->timeline->race;
    Race *displayed = &prediction->displayed;
    Command commands[MAX_SEATS];
    predict_commands(prediction, predicted->tick, local_command, commands);
    timeline_step(prediction->timeline, commands);

    race_copy_state(displayed, predicted);
    displayed->displayed_seat = predicted->displayed_seat;
    displayed->events = prediction->confirmed_events;
    prediction->confirmed_events.count = 0;
    for (int i = 0; i < predicted->events.count; i++)
        if (predicted->events.items[i].seat == prediction->local_seat)
            event_list_add(&displayed->events, predicted->events.items[i]);
    for (int seat = 0; seat < displayed->mode->max_player_count; seat++)
        apply_offsets(prediction, seat);
}
