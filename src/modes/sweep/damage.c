#include "modes/sweep/damage.h"

int damage_get_combo(const DamageLog *damage, const SweepRules *rules, int tick)
{
    return tick - damage->combo_tick <= ticks_from_seconds(rules->combo_seconds) ? damage->combo
                                                                                 : 0;
}

int damage_add(DamageLog *damage, const SweepRules *rules, int tick, int cents)
{
    damage->combo = damage_get_combo(damage, rules, tick) + 1;
    damage->combo_tick = tick;
    damage->max_combo = max_int(damage->max_combo, damage->combo);
    /* Half a cent rounds up. */
    const int charged_cents = (cents * combo_to_multiplier_halves(damage->combo) + 1) / 2;
    damage->damage_cents += cents;
    damage->surcharge_cents += charged_cents - cents;
    return charged_cents;
}

int64_t damage_get_tax_cents(const DamageLog *damage, const SweepRules *rules)
{
    const int64_t tax_ppm = round_int(rules->tax_percent * 10000);
    return (damage_get_subtotal_cents(damage) * tax_ppm + 500000) / 1000000;
}

uint64_t damage_hash(uint64_t hash, const DamageLog *damage)
{
    for (int product = 0; product < MAX_PRODUCTS; product++)
        hash = hash_int(hash, damage->broken_counts[product]);
    return HASH_INTS(hash, damage->toppled_shelf_count, damage->dealt_bump_count,
                     damage->received_bump_count, damage->broken_egg_count, damage->spin_count,
                     damage->honk_count, damage->slick_count, damage->broken_electronics_count,
                     damage->boost_tile_count, damage->riding_ticks, damage->damage_cents,
                     damage->surcharge_cents, damage->combo, damage->combo_tick, damage->max_combo);
}
