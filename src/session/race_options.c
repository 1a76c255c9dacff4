#include "session/race_options.h"

RaceOptionIds race_options_to_ids(const RaceOptions *options, const Tuning *tuning)
{
    const Ruleset *ruleset = &tuning->rulesets[options->mode_id];
    const Catalogue *catalogue = ruleset->catalogue;
    const Loadout *loadout = &options->setup.players[0].loadout;
    RaceOptionIds ids = {};
    text_copy(ids.level, ID_SIZE, ruleset_get_level(ruleset, options->setup.level_index).id);
    if (!options->simulated_skill)
        return ids;

    text_copy(ids.skill, ID_SIZE, options->simulated_skill->id);
    text_copy(ids.vehicle, ID_SIZE, catalogue->vehicles[loadout->vehicle].item.id);
    for (int part = 0; part < catalogue->part_count; part++)
        if (loadout->part_levels[part])
            text_copy(ids.parts[part], ID_SIZE, catalogue->parts[part].id);
    return ids;
}

static bool report_missing_id(Error *error, const char *id)
{
    return error_set(error, "The configuration no longer defines '%s'.", id);
}

bool race_options_from_ids(RaceOptions *options, const RaceOptionIds *ids, const Tuning *tuning,
                           Error *error)
{
    const Ruleset *ruleset = &tuning->rulesets[options->mode_id];
    const Catalogue *catalogue = ruleset->catalogue;
    options->setup.level_index = ruleset_find_level(ruleset, ids->level);
    if (options->setup.level_index < 0)
        return report_missing_id(error, ids->level);
    if (!*ids->skill)
        return true;

    options->simulated_skill = skill_table_find(&tuning->skills, ids->skill);
    if (!options->simulated_skill)
        return report_missing_id(error, ids->skill);
    Loadout *loadout = &options->setup.players[0].loadout;
    *loadout = (Loadout){.vehicle = catalogue_find_vehicle(catalogue, ids->vehicle)};
    for (int i = 0; i < MAX_PARTS; i++) {
        const int part = catalogue_find_part(catalogue, ids->parts[i]);
        if (part >= 0)
            loadout_equip_part(loadout, catalogue, part,
                               item_get_max_level(&catalogue->parts[part]));
    }
    return loadout->vehicle >= 0 || report_missing_id(error, ids->vehicle);
}
