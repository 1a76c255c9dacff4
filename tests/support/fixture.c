#include "support/fixture.h"

#include "base/alloc.h"
#include "modes/mall/vehicles.h"
#include "profile/file_io.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static AssetStore assets;
static const Tuning **tunings;
static int tuning_count;
static Label temporary_root;
static pid_t root_owner_pid;

static void check_or_abort(bool condition, const char *message)
{
    if (condition)
        return;
    fprintf(stderr, "fixture: %s\n", message);
    abort();
}

const AssetStore *fixture_get_assets(void)
{
    if (assets.file_count == 0)
        assets = asset_store_open();
    return &assets;
}

const Tuning *fixture_load_tuning(const char *const *assignments)
{
    ConfigSources sources = {.assignments = assignments};
    while (assignments && assignments[sources.assignment_count])
        sources.assignment_count++;
    const Tuning *tuning = tuning_load(&sources, fixture_get_assets());
    error_list_print(&tuning->config.errors);
    check_or_abort(tuning->config.errors.count == 0, "tuning_load reported errors");
    /* Keeps the tuning reachable so that LeakSanitizer does not report it. */
    tunings = grow_array(tunings, tuning_count, sizeof(const Tuning *));
    return tunings[tuning_count++] = tuning;
}

const Tuning *fixture_get_default_tuning(void)
{
    static const Tuning *tuning;
    if (!tuning)
        tuning = fixture_load_tuning(nullptr);
    return tuning;
}

Loadout fixture_make_loadout(const Tuning *tuning, const char *vehicle, const char *parts)
{
    const Catalogue *catalogue = tuning_get_catalogue(tuning, MODE_MALL);
    if (catalogue_find_vehicle(catalogue, vehicle) < 0)
        catalogue = tuning_get_catalogue(tuning, MODE_SWEEP);
    Loadout loadout = {.vehicle = catalogue_find_vehicle(catalogue, vehicle)};
    WordList part_ids;
    check_or_abort(loadout.vehicle >= 0, vehicle);
    check_or_abort(setting_parse(&(Setting){AS_LIST(nullptr, 0)}, parts, &part_ids), parts);
    check_or_abort(!loadout_equip_by_ids(&loadout, catalogue, &part_ids), parts);
    return loadout;
}

Handling fixture_compute_mall_handling(const Tuning *tuning, const Loadout *loadout)
{
    const MallRules *rules = tuning->rules[MODE_MALL];
    return mall_compute_handling(&rules->scales, tuning_get_catalogue(tuning, MODE_MALL), loadout);
}

BatchOptions fixture_make_batch(const Tuning *tuning, ModeId mode_id, const char *level_id,
                                Loadout loadout, const char *driver)
{
    const BatchOptions batch = {
        .ruleset = tuning->rulesets[mode_id],
        .controls = &tuning->preferences.controls,
        .skill = skill_table_find(&tuning->skills, driver),
        .latency_ms = 100,
        .setup = {.level_index = ruleset_find_level(&tuning->rulesets[mode_id], level_id),
                  .players = {{.loadout = loadout}}},
    };
    check_or_abort(batch.skill && batch.setup.level_index >= 0, level_id);
    return batch;
}

void fixture_start_race(Race *race, const BatchOptions *batch, uint64_t seed)
{
    RaceSetup setup = batch->setup;
    setup.seed = seed;
    race_start(race, &batch->ruleset, &setup);
}

PartStates fixture_get_part_states(const Inventory *inventory, const Catalogue *catalogue)
{
    PartStates result = {};
    for (int vehicle = 0; vehicle < catalogue->vehicle_count; vehicle++)
        for (int part = 0; part < catalogue->part_count; part++)
            result.states[vehicle][part] =
                inventory_get_part_state(inventory, catalogue, vehicle, part);
    return result;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

static void remove_temporary_root(void)
{
    if (getpid() == root_owner_pid)
        nftw(temporary_root.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

Label fixture_create_directory(void)
{
    if (!root_owner_pid) {
        temporary_root = format_label("/tmp/trolley-test-XXXXXX");
        check_or_abort(mkdtemp(temporary_root.text), temporary_root.text);
        root_owner_pid = getpid();
        atexit(remove_temporary_root);
    }
    Label directory = fixture_join_path(temporary_root, "XXXXXX");
    check_or_abort(mkdtemp(directory.text), directory.text);
    return directory;
}

Label fixture_join_path(Label directory, const char *name)
{
    return format_label("%s/%s", directory.text, name);
}

void fixture_write(Label path, const char *text)
{
    check_or_abort(create_parent_directories(path.text, nullptr), path.text);
    FILE *stream = check_allocation(fopen(path.text, "w"));
    fputs(text, stream);
    check_or_abort(fclose(stream) == 0, path.text);
}

const char *fixture_read(Label path)
{
    static char text[1 << 20];
    FILE *stream = fopen(path.text, "r");
    text[stream ? fread(text, 1, sizeof text - 1, stream) : 0] = '\0';
    if (stream)
        fclose(stream);
    return text;
}
