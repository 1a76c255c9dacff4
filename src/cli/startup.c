#include "cli/startup.h"

#include "base/alloc.h"
#include "profile/file_io.h"

#include <stdlib.h>
#include <string.h>

/* Returns the allocated path of name in the executable's directory, or nullptr if that directory is
 * unknown. */
static char *get_sibling_path(const char *program, const char *name)
{
    char *path = realpath("/proc/self/exe", nullptr);
    /* A program name without a slash was found on PATH, so it is not relative to the working
     * directory. */
    if (!path && strchr(program, '/'))
        path = realpath(program, nullptr);
    if (!path)
        return nullptr;
    char *file = format_string("%.*s/%s", (int)(strrchr(path, '/') - path), path, name);
    free(path);
    return file;
}

/* Returns whether any tuning error is in a file that --no-config skips. */
static bool has_error_in_optional_file(const Startup *startup)
{
    const ConfigSources *sources = &startup->sources;
    const char *const files[] = {sources->system_file, sources->portable_file, sources->user_file};
    const ErrorList *errors = &startup->tuning->config.errors;
    for (int i = 0; i < min_int(errors->count, MAX_STORED_ERRORS); i++)
        for (int file_index = 0; file_index < COUNT_OF(files); file_index++)
            if (files[file_index] && errors->origins[i].file == files[file_index])
                return true;
    return false;
}

void startup_open(Startup *startup, const Options *options)
{
    *startup = (Startup){.options = options,
                         .assets = asset_store_open(),
                         .profile_directory = get_profile_directory()};
    ConfigSources *sources = &startup->sources;
    *sources = (ConfigSources){.explicit_file = options->config_file,
                               .assignments = options->assignments,
                               .assignment_count = options->assignment_count};
    if (!options->no_config) {
        sources->system_file = SYSCONFDIR "/trolley.ini";
        sources->portable_file = startup->portable_file =
            get_sibling_path(options->program, "trolley.ini");
        sources->user_file = startup->user_file = get_user_tuning_path();
    }
}

char *startup_find_helper(const Startup *startup)
{
    const char *configured_path = getenv("TROLLEY_MEDIA");
    /* Over SSH, the helper would use the server's audio device and gamepad. */
    if (getenv("SSH_CONNECTION") || (configured_path && !*configured_path))
        return nullptr;
    return configured_path ? copy_string(configured_path)
                           : get_sibling_path(startup->options->program, "trolley-media");
}

int startup_load_tuning(Startup *startup)
{
    startup->tuning = tuning_load(&startup->sources, &startup->assets);
    const ErrorList *errors = &startup->tuning->config.errors;
    if (errors->count == 0)
        return EXIT_SUCCESS;

    error_list_print(errors);
    if (has_error_in_optional_file(startup))
        report_error(EXIT_FAILURE, "--no-config starts the game without that file");
    return origin_is_command_line(errors->origins[0]) ? EXIT_USAGE : EXIT_FAILURE;
}

void startup_close(Startup *startup)
{
    if (startup->tuning)
        tuning_free(startup->tuning);
    /* Assets are parsed while the game owns the screen, so their errors are printed at exit. */
    error_list_print(startup->assets.errors);
    asset_store_close(&startup->assets);
    free(startup->portable_file);
    free(startup->user_file);
    free(startup->profile_directory);
}

int startup_open_profile(const Startup *startup, const char *name, ProfileFile *file)
{
    *file = (ProfileFile){};
    if (!startup->profile_directory)
        return report_error(EXIT_FAILURE, NO_HOME_MESSAGE);
    *file = profile_file_open(startup->profile_directory, name, &startup->tuning->catalogues,
                              &startup->tuning->career);
    return file->status == PROFILE_UNUSABLE ? report_error(EXIT_FAILURE, "%s", file->error.message)
                                            : EXIT_SUCCESS;
}

/* Appends name to the allocated, comma-separated *list, which may be nullptr. */
static void append_name(char **list, const char *name)
{
    append_format(list, "%s%s", *list ? ", " : "", name);
}

static int report_unknown_name(const char *noun, const char *name, const char *valid_names)
{
    return report_error(EXIT_USAGE, "unknown %s '%s'; choose from %s", noun, name,
                        valid_names ? valid_names : "");
}

/* name is nullptr if command was given no mode. */
static int report_invalid_mode(const char *command, const char *name)
{
    AUTO_FREE char *valid_names = nullptr;
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++)
        append_name(&valid_names, MODES[mode_id].mode->id);
    return name ? report_unknown_name("mode", name, valid_names)
                : report_error(EXIT_USAGE, "%s needs a mode: %s", command, valid_names);
}

static int parse_level(const Ruleset *ruleset, const char *id, int *level_index)
{
    *level_index = ruleset_find_level(ruleset, id);
    if (*level_index >= 0)
        return EXIT_SUCCESS;
    AUTO_FREE char *valid_names = nullptr;
    for (int i = 0; ruleset_get_level(ruleset, i).id; i++)
        append_name(&valid_names, ruleset_get_level(ruleset, i).id);
    return report_unknown_name(ruleset->mode->level_noun, id, valid_names);
}

int startup_parse_race(const Startup *startup, int first_word_index, RaceOptions *race_options)
{
    const Options *options = startup->options;
    const int word_count = options->word_count - first_word_index;
    const char *const *words = &options->words[first_word_index];
    const ModeId mode_id = word_count > 0 ? mode_registry_find(words[0]) : MODE_COUNT;
    *race_options = (RaceOptions){.mode_id = mode_id, .setup = {.seed = options->seed}};
    if (mode_id == MODE_COUNT)
        return report_invalid_mode(options->words[0], words[0]);
    if (word_count > 2)
        return report_error(EXIT_USAGE, "unexpected argument '%s'; see trolley --help", words[2]);
    return word_count == 2 ? parse_level(&startup->tuning->rulesets[mode_id], words[1],
                                         &race_options->setup.level_index)
                           : EXIT_SUCCESS;
}

/* Applies --vehicle and --parts. */
static int parse_loadout(const Options *options, const Catalogue *catalogue, Loadout *loadout)
{
    AUTO_FREE char *valid_names = nullptr;
    loadout->vehicle = options->vehicle ? catalogue_find_vehicle(catalogue, options->vehicle)
                                        : catalogue_find_cheapest_vehicle(catalogue);
    if (loadout->vehicle < 0) {
        for (int i = 0; i < catalogue->vehicle_count; i++)
            append_name(&valid_names, catalogue->vehicles[i].item.id);
        return report_unknown_name("vehicle", options->vehicle, valid_names);
    }
    const char *unknown_part = loadout_equip_by_ids(loadout, catalogue, &options->parts);
    if (!unknown_part)
        return EXIT_SUCCESS;
    for (int i = 0; i < catalogue->part_count; i++)
        append_name(&valid_names, catalogue->parts[i].id);
    return report_unknown_name("part", unknown_part, valid_names);
}

int startup_parse_bot_race(const Startup *startup, RaceOptions *race_options)
{
    const Options *options = startup->options;
    const SkillTable *skills = &startup->tuning->skills;
    const int status = startup_parse_race(startup, 1, race_options);
    if (status != EXIT_SUCCESS)
        return status;

    race_options->latency_ms = options->latency_ms;
    race_options->simulated_skill = skill_table_find(skills, options->driver);
    if (!race_options->simulated_skill) {
        AUTO_FREE char *valid_names = nullptr;
        for (int i = 0; i < skills->count; i++)
            append_name(&valid_names, skills->items[i].id);
        return report_unknown_name("driver", options->driver, valid_names);
    }
    return parse_loadout(options, tuning_get_catalogue(startup->tuning, race_options->mode_id),
                         &race_options->setup.players[0].loadout);
}
