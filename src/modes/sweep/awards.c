#include "modes/sweep/awards.h"

int64_t award_get_score(const SweepRacer *racer, Award award)
{
    const DamageLog *damage = &racer->damage;
    const int64_t scores[AWARD_COUNT] = {
        [AWARD_DAMAGE] = damage_get_subtotal_cents(damage),
        [AWARD_SHELVES] = damage->toppled_shelf_count,
        [AWARD_EGGS] = damage->broken_egg_count,
        [AWARD_SPINS] = damage->spin_count,
        [AWARD_BUMPS_DEALT] = damage->dealt_bump_count,
        [AWARD_BUMPS_TAKEN] = damage->received_bump_count,
        [AWARD_HONKS] = damage->honk_count,
        [AWARD_SLICKS] = damage->slick_count,
        [AWARD_COMBO] = damage->max_combo > 1 ? damage->max_combo : 0,
        [AWARD_NO_DAMAGE] = racer->rank > 0 && damage->max_combo == 0,
    };
    return scores[award];
}

int award_find_winner(const SweepState *state, Award award)
{
    int winner = NO_SEAT;
    int64_t best_score = 0;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        const int64_t score = award_get_score(&state->racers[seat], award);
        if (score > best_score || (score == best_score && winner != NO_SEAT &&
                                   sweep_get_rank(state, seat) < sweep_get_rank(state, winner))) {
            best_score = score;
            winner = seat;
        }
    }
    return winner;
}

void sweep_get_counters(const SweepRacer *racer, int counters[COUNTER_COUNT])
{
    const DamageLog *damage = &racer->damage;
    counters[COUNTER_SHELVES] = damage->toppled_shelf_count;
    counters[COUNTER_COMBOS] = combo_to_multiplier_halves(damage->max_combo) == COMBO_MAX_HALVES;
    counters[COUNTER_EGGS] = damage->broken_egg_count;
    counters[COUNTER_ELECTRONICS] = damage->broken_electronics_count;
    counters[COUNTER_DOLLARS] =
        (int)min_real((double)damage_get_subtotal_cents(damage) / 100, INT32_MAX);
    counters[COUNTER_BUMPS] = damage->dealt_bump_count;
    counters[COUNTER_SPINS] = damage->spin_count;
    counters[COUNTER_HONKS] = damage->honk_count;
    counters[COUNTER_TILES] = damage->boost_tile_count;
    counters[COUNTER_RIDING_SECONDS] = damage->riding_ticks / TICKS_PER_SECOND;
    counters[COUNTER_ITEMS] = racer->item_count;
    counters[COUNTER_CHECKOUTS] = racer->rank > 0;
    counters[COUNTER_PODIUMS] = racer->rank > 0 && racer->rank <= 3;
    counters[COUNTER_WINS] = racer->rank == 1;
    counters[COUNTER_NO_DAMAGE] = (int)award_get_score(racer, AWARD_NO_DAMAGE);
}
