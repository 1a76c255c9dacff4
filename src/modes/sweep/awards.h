/* End-of-race awards and progression counters, computed from the racers' statistics. Allocates no
 * memory. */
#ifndef TROLLEY_MODES_SWEEP_AWARDS_H
#define TROLLEY_MODES_SWEEP_AWARDS_H

#include "modes/sweep/sweep.h"

typedef enum : uint8_t {
    AWARD_DAMAGE,
    AWARD_SHELVES,
    AWARD_EGGS,
    AWARD_SPINS,
    AWARD_BUMPS_DEALT,
    AWARD_BUMPS_TAKEN,
    AWARD_HONKS,
    AWARD_SLICKS,
    AWARD_COMBO,
    AWARD_NO_DAMAGE,
    AWARD_COUNT,
} Award;

/* Returns racer's score for award. A score of 0 does not qualify. */
int64_t award_get_score(const SweepRacer *racer, Award award);
/* Returns the seat with the highest score, breaking ties by rank, or NO_SEAT if none qualifies. */
int award_find_winner(const SweepState *state, Award award);
void sweep_get_counters(const SweepRacer *racer, int counters[COUNTER_COUNT]);

#endif
