#include "modes/sweep/entrants.h"

#include "modes/sweep/vehicles.h"

void entrant_equip(SweepWorld *world, int seat, const Loadout *loadout)
{
    const Catalogue *catalogue = world->catalogue;
    SweepEntrant *entrant = &world->entrants[seat];
    entrant->loadout = *loadout;
    entrant->vehicle = &catalogue->vehicles[loadout->vehicle];
    entrant->stats = loadout_compute_stats(loadout, catalogue);
    entrant->handling = sweep_compute_handling(&world->rules->scales, catalogue, loadout);
}

static void equip_random_part(Loadout *loadout, const Catalogue *catalogue, Slot slot, Rng *rng)
{
    for (int part = 0, candidate_count = 0; part < catalogue->part_count; part++)
        if (catalogue->parts[part].slot == slot && rng_generate_int(rng, 0, candidate_count++) == 0)
            loadout_equip_part(loadout, catalogue, part, 1);
}

static Loadout generate_loadout(const SweepWorld *world, Rng *rng)
{
    const Catalogue *catalogue = world->catalogue;
    /* Defaults to vehicle 0 regardless of price, because prices can differ between the players of a
     * multiplayer race. */
    Loadout loadout = {};
    equip_random_part(&loadout, catalogue, SLOT_HAT, rng);
    equip_random_part(&loadout, catalogue, SLOT_HORN, rng);
    if (!rng_generate_bool(rng, world->rules->special_loadout_percent / 100))
        return loadout;
    if (rng_generate_bool(rng, 0.7))
        loadout.vehicle = rng_generate_int(rng, min_int(1, catalogue->vehicle_count - 1),
                                           catalogue->vehicle_count - 1);
    else
        equip_random_part(&loadout, catalogue, SLOT_ENGINE, rng);
    if (rng_generate_bool(rng, 0.5))
        equip_random_part(&loadout, catalogue, SLOT_ADD_ON, rng);
    return loadout;
}

void entrants_init(SweepWorld *world, const SkillTable *skills, const RaceSetup *setup, Rng rng)
{
    const SweepRules *rules = world->rules;
    int order[MAX_SHOPPERS];
    rng_generate_permutation(&rng, order, rules->shopper_count);
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        SweepEntrant *entrant = &world->entrants[seat];
        const int skill_index = rng_generate_int(&rng, 0, rules->rival_skills.count - 1);
        const Loadout rival_loadout = generate_loadout(world, &rng);
        entrant->skill = *skill_table_find(skills, rules->rival_skills.words[skill_index]);
        entrant->shopper = seat <= setup->guest_count
                               ? nullptr
                               : &rules->shoppers[order[seat % rules->shopper_count]];
        entrant->aggression = rng_generate_real(&rng, 0, entrant->shopper ? 1 : 0.3);
        entrant_equip(world, seat,
                      entrant->shopper ? &rival_loadout : &setup->players[seat].loadout);
    }
}
