/* Tunings, races and temporary directories for tests. This module owns the assets, tunings and
 * directories, which last until the program exits. Invalid arguments abort. */
#ifndef TROLLEY_TESTS_FIXTURE_H
#define TROLLEY_TESTS_FIXTURE_H

#include "race/batch.h"
#include "session/tuning.h"

/* A null-terminated array of strings, for arguments and settings. */
#define STRING_LIST(...) ((const char *const[]){__VA_ARGS__, nullptr})

const AssetStore *fixture_get_assets(void);
/* Loads the embedded defaults and applies assignments, a null-terminated array of SECTION.KEY=VALUE
 * strings. assignments may be nullptr. */
const Tuning *fixture_load_tuning(const char *const *assignments);
/* Returns the embedded defaults, loaded on the first call. */
const Tuning *fixture_get_default_tuning(void);
/* vehicle is an ID from either catalogue. parts has the syntax of --parts. */
Loadout fixture_make_loadout(const Tuning *tuning, const char *vehicle, const char *parts);
Handling fixture_compute_mall_handling(const Tuning *tuning, const Loadout *loadout);
BatchOptions fixture_make_batch(const Tuning *tuning, ModeId mode_id, const char *level_id,
                                Loadout loadout, const char *driver);
/* The caller frees race with race_free. */
void fixture_start_race(Race *race, const BatchOptions *batch, uint64_t seed);

typedef struct {
    /* Indexed by vehicle and part. */
    PartState states[MAX_VEHICLES][MAX_PARTS];
} PartStates;

PartStates fixture_get_part_states(const Inventory *inventory, const Catalogue *catalogue);

/* Creates an empty temporary directory and returns its path. */
Label fixture_create_directory(void);
Label fixture_join_path(Label directory, const char *name);
/* Creates any missing parent directories of path. */
void fixture_write(Label path, const char *text);
/* Returns the file's contents, or "" if path cannot be opened. The result is valid until the next
 * call. */
const char *fixture_read(Label path);

#endif
