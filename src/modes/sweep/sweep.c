#include "modes/sweep/sweep.h"

int sweep_get_rank(const SweepState *state, int seat)
{
    const SweepRacer *racer = &state->racers[seat];
    if (racer->rank > 0)
        return racer->rank;
    int rank = 1;
    for (const SweepRacer *other = state->racers; other < state->racers + SWEEP_SEAT_COUNT;
         other++) {
        const bool wins_tie = other->grab_tick == racer->grab_tick
                                  ? other > racer
                                  : other->grab_tick < racer->grab_tick;
        rank += other->rank > 0 ||
                (other->item_count == racer->item_count ? wins_tie
                                                        : other->item_count > racer->item_count);
    }
    return rank;
}
