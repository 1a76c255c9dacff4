#include "race/timeline.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

void timeline_start(Timeline *timeline, const Ruleset *ruleset, const RaceSetup *setup)
{
    *timeline =
        (Timeline){.ruleset = *ruleset, .player_count = setup->guest_count + 1, .verifiable = true};
    race_start(&timeline->race, ruleset, setup);
}

void timeline_free(Timeline *timeline)
{
    race_free(&timeline->race);
    free(timeline->log);
    for (int i = 0; i < SNAPSHOT_COUNT; i++)
        free(timeline->snapshots[i].state);
    *timeline = (Timeline){};
}

static Command *get_log_row(const Timeline *timeline, int tick)
{
    return timeline->log + ((ptrdiff_t)tick * timeline->player_count);
}

void timeline_get_commands(const Timeline *timeline, int tick, Command commands[MAX_SEATS])
{
    const Command *row = get_log_row(timeline, tick);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        commands[seat] = seat < timeline->player_count ? row[seat] : AUTOPILOT_COMMAND;
}

/* index counts from the oldest snapshot. */
static Snapshot *get_snapshot(Timeline *timeline, int index)
{
    return &timeline->snapshots[(timeline->first_snapshot + index) % SNAPSHOT_COUNT];
}

static void discard_snapshots_after(Timeline *timeline, int tick)
{
    while (timeline->snapshot_count > 0 &&
           get_snapshot(timeline, timeline->snapshot_count - 1)->tick > tick)
        timeline->snapshot_count--;
}

void timeline_set_commands(Timeline *timeline, int tick, const Command commands[MAX_SEATS])
{
    const size_t row_size = (size_t)timeline->player_count * sizeof(Command);
    if (tick == timeline->logged_tick_count)
        timeline->log = grow_array(timeline->log, timeline->logged_tick_count++, row_size);
    memcpy(get_log_row(timeline, tick), commands, row_size);
    discard_snapshots_after(timeline, tick);
}

void timeline_add_snapshot(Timeline *timeline, const Race *race)
{
    discard_snapshots_after(timeline, race->tick - 1);
    if (timeline->snapshot_count == SNAPSHOT_COUNT)
        timeline->first_snapshot = (timeline->first_snapshot + 1) % SNAPSHOT_COUNT;
    else
        timeline->snapshot_count++;

    Snapshot *snapshot = get_snapshot(timeline, timeline->snapshot_count - 1);
    if (!snapshot->state)
        snapshot->state = allocate_zeroed(1, race->mode->state_size);
    memcpy(snapshot->state, race->state, race->mode->state_size);
    snapshot->tick = race->tick;
}

static void simulate_logged_tick(Timeline *timeline)
{
    Race *race = &timeline->race;
    if (race->tick % SNAPSHOT_INTERVAL_TICKS == 0)
        timeline_add_snapshot(timeline, race);
    Command commands[MAX_SEATS];
    timeline_get_commands(timeline, race->tick, commands);
    race_step_if_running(race, commands);
}

void timeline_step(Timeline *timeline, const Command commands[MAX_SEATS])
{
    timeline_set_commands(timeline, timeline->race.tick, commands);
    simulate_logged_tick(timeline);
}

static void restore_initial_state(Timeline *timeline)
{
    Race initial;
    race_start(&initial, &timeline->ruleset, &timeline->race.setup);
    race_copy_state(&timeline->race, &initial);
    race_free(&initial);
}

/* Restores the latest known state at or before first_tick, and simulates up to end_tick. */
static void simulate_range(Timeline *timeline, int first_tick, int end_tick)
{
    Race *race = &timeline->race;
    discard_snapshots_after(timeline, first_tick);
    if (timeline->snapshot_count > 0) {
        const Snapshot *snapshot = get_snapshot(timeline, timeline->snapshot_count - 1);
        memcpy(race->state, snapshot->state, race->mode->state_size);
        race->tick = snapshot->tick;
    } else {
        restore_initial_state(timeline);
    }
    while (race->tick < end_tick)
        simulate_logged_tick(timeline);
}

void timeline_resimulate_from(Timeline *timeline, int tick)
{
    simulate_range(timeline, tick, max_int(timeline->race.tick, tick));
}

void timeline_truncate(Timeline *timeline, int tick)
{
    simulate_range(timeline, tick, tick);
    timeline->logged_tick_count = tick;
}

Race *timeline_begin_unlogged_change(Timeline *timeline)
{
    timeline->verifiable = false;
    return &timeline->race;
}
