/* A racer's damage statistics and their cost, in integer cents. Allocates no memory. */
#ifndef TROLLEY_MODES_SWEEP_DAMAGE_H
#define TROLLEY_MODES_SWEEP_DAMAGE_H

#include "modes/sweep/rules.h"

/* Combo multipliers are in units of 0.5, so the maximum is 5x. */
constexpr int COMBO_MAX_HALVES = 10;

typedef struct {
    int broken_counts[MAX_PRODUCTS];
    int toppled_shelf_count, dealt_bump_count, received_bump_count, broken_egg_count,
        broken_electronics_count, spin_count, honk_count, slick_count, boost_tile_count,
        riding_ticks;
    int64_t damage_cents, surcharge_cents;
    /* Length of the latest chain of damage events, tick of its last event, and the longest chain.
     */
    int combo, combo_tick, max_combo;
} DamageLog;

static inline int combo_to_multiplier_halves(int combo)
{
    return clamp_int(combo + 1, 2, COMBO_MAX_HALVES);
}

/* Returns the length of the combo that is active at tick, or 0. */
int damage_get_combo(const DamageLog *damage, const SweepRules *rules, int tick);
/* Records cents of damage and extends the combo. Returns cents times the combo multiplier. */
int damage_add(DamageLog *damage, const SweepRules *rules, int tick, int cents);

/* Returns the damage plus the combo surcharge, before tax. The chaos meter shows this value. */
static inline int64_t damage_get_subtotal_cents(const DamageLog *damage)
{
    return damage->damage_cents + damage->surcharge_cents;
}

int64_t damage_get_tax_cents(const DamageLog *damage, const SweepRules *rules);
uint64_t damage_hash(uint64_t hash, const DamageLog *damage);

#endif
