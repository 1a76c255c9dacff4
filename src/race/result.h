/* The current or final result of a race, per racer and overall. Nothing here allocates. */
#ifndef TROLLEY_RACE_RESULT_H
#define TROLLEY_RACE_RESULT_H

#include "garage/rewards.h"
#include "garage/wallet.h"

typedef enum : uint8_t {
    OUTCOME_RACING,
    OUTCOME_WIN,
    OUTCOME_DRAW,
    OUTCOME_LOSS,
    OUTCOME_CRASH
} Outcome;

/* What a race pays one racer, as computed by its mode. Every amount except xp is in currency. */
typedef struct {
    Currency currency;
    /* Money picked up during the race, which is kept whatever the outcome. */
    int collected;
    /* The remaining fields are 0 while the outcome is OUTCOME_RACING. */
    int prize, item_bonus, damage_bonus;
    int repair_cost;
    int xp;
} Payout;

/* Returns the total earned, before repair_cost. */
static inline int64_t payout_sum_earnings(Payout payout)
{
    return (int64_t)payout.collected + payout.prize + payout.item_bonus + payout.damage_bonus;
}

typedef struct {
    Outcome outcome;
    Payout payout;
    /* The value for the high score; see RecordFormat. */
    int score;
    /* The time of the win in modes that record a fastest time; otherwise 0. */
    int win_ticks;
    /* Distance ahead of the best opponent; negative if behind. */
    double lead_metres;
    /* Whether every opponent is wrecked. */
    bool all_opponents_wrecked;
    int hit_count;
    double max_speed;
    /* Rank from 1 in modes that rank their racers; otherwise 0. */
    int rank;
    int item_count;
    /* Progress towards the daily challenges. */
    int counters[COUNTER_COUNT];
} RaceResult;

/* The status of the race as a whole. */
typedef struct {
    bool running;
    /* The remaining fields apply only to races with a finish line. */
    int racer_count, finisher_count;
    /* The tick at which the first racer finished, or 0. */
    int winner_ticks;
    /* The longest time for which any bot has made no progress. */
    int longest_stall_ticks;
} RaceStatus;

#endif
