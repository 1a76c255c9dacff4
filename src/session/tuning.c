#include "session/tuning.h"

#include "base/alloc.h"
#include "base/rng.h"
#include "config/diff.h"
#include "config/rules_hash.h"
#include "net/message.h"
#include "view/common/item_preview.h"

#include <stdlib.h>
#include <string.h>

static const Setting ARCADE_SETTINGS[] = {
    {FIELD_AS("most_players", ArcadeSettings, max_player_count), AS_INT(1, 1000, "players")},
    {FIELD_AS("most_profiles", ArcadeSettings, max_profile_count), AS_INT(1, 1000000, "profiles")},
    {FIELD(ArcadeSettings, idle_seconds), AS_INT(1, 86400, "seconds")},
};

static const Schema ARCADE_SCHEMA = {.name = "arcade",
                                     .settings = ARCADE_SETTINGS,
                                     .setting_count = COUNT_OF(ARCADE_SETTINGS),
                                     .scope = SCOPE_PREFERENCE};

static void load_mode(Tuning *tuning, ModeId mode_id)
{
    const ModeEntry *entry = &MODES[mode_id];
    Config *config = &tuning->config;
    void *rules = allocate_zeroed(1, entry->mode->rules_size);
    Ruleset *ruleset = &tuning->rulesets[mode_id];
    tuning->rules[mode_id] = rules;
    *ruleset = (Ruleset){.mode = entry->mode,
                         .rules = rules,
                         .catalogue = tuning->rulesets[entry->catalogue_mode_id].catalogue,
                         .all_catalogues = &tuning->catalogues,
                         .skills = &tuning->skills,
                         .rewards = &tuning->career.rewards};
    if (mode_has_catalogue(entry->mode)) {
        Catalogue *catalogue = catalogue_list_add(&tuning->catalogues);
        entry->mode->load_catalogue(catalogue, rules, config);
        item_preview_validate_assets(entry->view->item_view, catalogue, config);
        ruleset->catalogue = catalogue;
    }
    entry->mode->load_rules(rules, ruleset->catalogue, config);
    if (entry->view->validate_assets)
        entry->view->validate_assets(rules, config);
}

Tuning *tuning_load(const ConfigSources *sources, const AssetStore *assets)
{
    Tuning *tuning = allocate_zeroed(1, sizeof *tuning);
    Config *config = &tuning->config;
    tuning->metadata_hash = config_hash_file_metadata(sources);
    config_open(config, sources, assets);

    preferences_load(&tuning->preferences, config);
    config_read(config, &CAREER_SCHEMA, &tuning->career);
    config_read(config, &ARCADE_SCHEMA, &tuning->arcade);
    playlist_load(&tuning->playlist, config);
    rewards_load(&tuning->career.rewards, config);
    skill_table_load(&tuning->skills, config);
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        tuning->first_schema[mode_id] = config->schema_count;
        load_mode(tuning, mode_id);
    }
    tuning->first_schema[MODE_COUNT] = config->schema_count;

    config_report_unknown_sections(config);
    if (sources->host_text)
        config_validate_host_layer(config);
    return tuning;
}

void tuning_free(Tuning *tuning)
{
    config_close(&tuning->config);
    catalogue_list_free(&tuning->catalogues);
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        MODES[mode_id].mode->free_rules(tuning->rules[mode_id]);
        free(tuning->rules[mode_id]);
    }
    free(tuning);
}

uint64_t tuning_hash_protocol(const Tuning *tuning)
{
    uint64_t hash = config_hash_default_rules(&tuning->config);
    hash = hash_int(hash, PROTOCOL_VERSION);
    hash = hash_int(hash, SIMULATION_VERSION);
    return hash_string(hash, TROLLEY_VERSION);
}

typedef struct {
    const Tuning *tuning;
    ModeId mode_id;
    int level_index;
} LevelRef;

/* Returns the ID of [name.ID], or "" for [name]. */
static const char *get_id_suffix(const Schema *schema, const IniSection *section)
{
    return section->name + strlen(schema->name) + schema->is_family;
}

/* Returns false for the sections of other modes and other levels. context is a LevelRef. */
static bool can_section_affect_level(const void *context, const IniSection *section)
{
    const LevelRef *level = context;
    const Tuning *tuning = level->tuning;
    const Ruleset *ruleset = &tuning->rulesets[level->mode_id];
    const Schema *schema = config_find_schema(&tuning->config, section);
    const ptrdiff_t schema_index = schema - tuning->config.schemas;
    if (schema_index < tuning->first_schema[0])
        return mode_has_catalogue(ruleset->mode);
    if (schema_index < tuning->first_schema[level->mode_id] ||
        schema_index >= tuning->first_schema[level->mode_id + 1])
        return false;
    return !text_equals(schema->name, ruleset->mode->level_noun) ||
           text_equals(get_id_suffix(schema, section),
                       ruleset_get_level(ruleset, level->level_index).id);
}

RaceId tuning_identify_race(const Tuning *tuning, ModeId mode_id, int level_index)
{
    const LevelRef level = {.tuning = tuning, .mode_id = mode_id, .level_index = level_index};
    const uint64_t hash =
        config_hash_filtered_rules(&tuning->config, can_section_affect_level, &level);
    return (RaceId){.simulation_version = SIMULATION_VERSION,
                    .rules_hash = hash_string(hash, MODES[mode_id].mode->id)};
}

/* Returns whether the section [kind.id] defines a vehicle or part that any player uses. */
static bool is_item_in_use(const Catalogue *catalogue, const RaceSetup *setup, const char *kind,
                           const char *id)
{
    for (int seat = 0; seat <= setup->guest_count; seat++) {
        const Loadout *loadout = &setup->players[seat].loadout;
        if (text_equals(kind, catalogue->part_kind) &&
            loadout->part_levels[catalogue_find_part(catalogue, id)] > 0)
            return true;
        if (text_equals(kind, catalogue->vehicle_kind) &&
            catalogue_find_vehicle(catalogue, id) == loadout->vehicle)
            return true;
    }
    return false;
}

static bool is_section_in_use(const Tuning *tuning, const IniSection *section, ModeId mode_id,
                              const RaceSetup *setup)
{
    const LevelRef level = {
        .tuning = tuning, .mode_id = mode_id, .level_index = setup->level_index};
    if (!can_section_affect_level(&level, section))
        return false;
    const Ruleset *ruleset = &tuning->rulesets[mode_id];
    const Schema *schema = config_find_schema(&tuning->config, section);
    /* Any other use of an added section is through a default section, which is then changed too. */
    return text_equals(schema->name, ruleset->mode->level_noun) ||
           origin_is_default(section->origin) ||
           is_item_in_use(ruleset->catalogue, setup, schema->name, get_id_suffix(schema, section));
}

bool tuning_has_changed_rules(const Tuning *tuning, ModeId mode_id, const RaceSetup *setup)
{
    const IniDocument *document = &tuning->config.document;
    for (int i = 0; i < document->section_count; i++)
        if (document->sections[i].changes_rules &&
            is_section_in_use(tuning, &document->sections[i], mode_id, setup))
            return true;
    return false;
}

ModeId tuning_find_catalogue_owner(const Tuning *tuning, const Catalogue *catalogue)
{
    ModeId mode_id = 0;
    while (tuning_get_catalogue(tuning, mode_id) != catalogue)
        mode_id++;
    return mode_id;
}
