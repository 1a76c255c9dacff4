/* One parsed and validated load of the tuning files. tuning_free frees everything in it. */
#ifndef TROLLEY_SESSION_TUNING_H
#define TROLLEY_SESSION_TUNING_H

#include "media/playlist.h"
#include "session/mode_registry.h"
#include "session/preferences.h"

typedef struct {
    int max_player_count, max_profile_count, idle_seconds;
} ArcadeSettings;

typedef struct {
    /* If config.errors is not empty, the other fields must not be used. */
    Config config;
    /* Hash of the files' metadata, taken just before they were read. */
    uint64_t metadata_hash;

    CatalogueList catalogues;
    SkillTable skills;
    CareerSettings career;
    ArcadeSettings arcade;
    Playlist playlist;
    Preferences preferences;
    void *rules[MODE_COUNT];
    Ruleset rulesets[MODE_COUNT];
    /* Mode m read config.schemas from first_schema[m] up to first_schema[m + 1]. */
    int first_schema[MODE_COUNT + 1];
} Tuning;

/* Races with equal RaceIds, setups and commands have equal results. */
typedef struct {
    int simulation_version;
    /* Hash of the parsed rules, and of the mode and level IDs. */
    uint64_t rules_hash;
} RaceId;

Tuning *tuning_load(const ConfigSources *sources, const AssetStore *assets);
void tuning_free(Tuning *tuning);

/* Hashes the protocol, release and simulation versions and the default rules. Builds with different
 * hashes cannot share a lobby. */
uint64_t tuning_hash_protocol(const Tuning *tuning);
RaceId tuning_identify_race(const Tuning *tuning, ModeId mode_id, int level_index);

/* Returns whether any rule that affects this race differs from its default. */
bool tuning_has_changed_rules(const Tuning *tuning, ModeId mode_id, const RaceSetup *setup);
/* Returns the mode that loaded catalogue. */
ModeId tuning_find_catalogue_owner(const Tuning *tuning, const Catalogue *catalogue);

static inline const Catalogue *tuning_get_catalogue(const Tuning *tuning, ModeId mode_id)
{
    return tuning->rulesets[mode_id].catalogue;
}

#endif
