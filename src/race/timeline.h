/* A race and its history: a log of the players' commands for every tick, and a ring of recent state
 * snapshots. Any earlier tick is restored from the latest snapshot at or before it, or from the
 * start, by replaying the log. A Timeline owns its race, log and snapshots. */
#ifndef TROLLEY_RACE_TIMELINE_H
#define TROLLEY_RACE_TIMELINE_H

#include "race/race.h"

constexpr int SNAPSHOT_COUNT = 2;
constexpr int SNAPSHOT_INTERVAL_TICKS = 45;

typedef struct {
    int tick;
    void *state;
} Snapshot;

typedef struct {
    Ruleset ruleset;
    Race race;
    /* logged_tick_count rows of player_count commands. Bots are on autopilot and are not logged. */
    Command *log;
    int logged_tick_count, player_count;
    /* snapshot_count entries in ascending order of tick, from first_snapshot, wrapping around. */
    Snapshot snapshots[SNAPSHOT_COUNT];
    int first_snapshot, snapshot_count;
    /* Whether replaying the log from the start reproduces the race. */
    bool verifiable;
} Timeline;

void timeline_start(Timeline *timeline, const Ruleset *ruleset, const RaceSetup *setup);
void timeline_free(Timeline *timeline);

/* tick is less than logged_tick_count. */
void timeline_get_commands(const Timeline *timeline, int tick, Command commands[MAX_SEATS]);
/* Overwrites the commands of tick, or extends the log if tick is logged_tick_count, and discards
 * later snapshots. A change to a tick that has been simulated takes effect with
 * timeline_resimulate_from. */
void timeline_set_commands(Timeline *timeline, int tick, const Command commands[MAX_SEATS]);
/* Logs commands for the current tick, and simulates that tick. */
void timeline_step(Timeline *timeline, const Command commands[MAX_SEATS]);

/* Stores the state of race, which is this race at any logged tick, and discards later snapshots. */
void timeline_add_snapshot(Timeline *timeline, const Race *race);
/* Simulates the log again from tick to the current tick, or to tick if that is later. */
void timeline_resimulate_from(Timeline *timeline, int tick);
/* Returns the race to tick, and discards the later commands. */
void timeline_truncate(Timeline *timeline, int tick);

/* Returns the race for a change that no command makes, such as a cheat, and clears verifiable. */
Race *timeline_begin_unlogged_change(Timeline *timeline);

#endif
