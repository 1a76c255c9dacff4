/* The state that all commands share: options, assets, paths and tuning. startup_close frees
 * everything except options. */
#ifndef TROLLEY_CLI_STARTUP_H
#define TROLLEY_CLI_STARTUP_H

#include "cli/options.h"
#include "session/race_options.h"

#define NO_HOME_MESSAGE "cannot determine the home directory; set HOME"

typedef struct {
    const Options *options;
    AssetStore assets;
    /* Each may be nullptr. */
    char *portable_file, *user_file, *profile_directory;
    ConfigSources sources;
    Tuning *tuning;
} Startup;

void startup_open(Startup *startup, const Options *options);
void startup_close(Startup *startup);
/* Returns the path of trolley-media, which the caller frees, or nullptr if it must not be started.
 */
char *startup_find_helper(const Startup *startup);

/* These print any error and return an exit status. */
int startup_load_tuning(Startup *startup);
/* Close file whatever the result. A damaged profile returns EXIT_SUCCESS; check file->status. */
int startup_open_profile(const Startup *startup, const char *name, ProfileFile *file);
/* Parses MODE [LEVEL] from options->words, starting at first_word_index. */
int startup_parse_race(const Startup *startup, int first_word_index, RaceOptions *race_options);
/* Like startup_parse_race from word 1, and also applies --driver, --latency, --vehicle and --parts.
 */
int startup_parse_bot_race(const Startup *startup, RaceOptions *race_options);

#endif
