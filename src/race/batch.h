/* Runs headless races with a SimulatedPlayer in seat 0 and sums the results. Each race is freed
 * before batch_run returns. */
#ifndef TROLLEY_RACE_BATCH_H
#define TROLLEY_RACE_BATCH_H

#include "race/simulated_player.h"

typedef struct {
    Ruleset ruleset;
    const ControlSettings *controls;
    const Skill *skill;
    int latency_ms;
    /* setup.seed is the first race's seed, and is incremented for each later race. */
    RaceSetup setup;
} BatchOptions;

typedef struct {
    int race_count, win_count, draw_count, loss_count, crash_count;
    int64_t total_ticks, total_score, hit_count;
    /* Payouts in other currencies are not counted. */
    int64_t prize_dollars, cash_dollars, repair_dollars;
    /* Accumulated from each race's RaceStatus. */
    int64_t racer_count, finisher_count, finished_race_count, winner_ticks;
    int longest_stall_ticks;
    uint64_t hash;
} BatchTotals;

BatchTotals batch_run(const BatchOptions *batch, int race_count);

#endif
