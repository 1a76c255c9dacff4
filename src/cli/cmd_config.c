/* The "trolley config" subcommands. */
#include "cli/commands.h"

#include "base/alloc.h"
#include "base/environment.h"
#include "cli/subcommand.h"
#include "profile/file_io.h"
#include "view/common/asset_validation.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static int check_config(Startup *startup, const char *const *arguments)
{
    if (arguments[0] && startup->sources.explicit_file)
        return report_error(EXIT_USAGE, "FILE and --config are mutually exclusive");
    if (arguments[0])
        startup->sources.explicit_file = arguments[0];
    int status = startup_load_tuning(startup);
    /* startup_close prints the asset errors. */
    if (!assets_validate_all(&startup->assets) && status == EXIT_SUCCESS)
        status = EXIT_FAILURE;
    AUTO_FREE char *files = config_format_files(&startup->tuning->config);
    text_make_printable(files);
    if (status == EXIT_SUCCESS)
        printf("OK: %s\n", files);
    return status;
}

/* Writes each preference that differs between before and after to config, attributed to origin. */
static void record_changes(Config *config, const Preferences *before, const Preferences *after,
                           const char *origin)
{
    for (int i = 0; preferences_get_key(i).setting; i++) {
        const PreferenceKey key = preferences_get_key(i);
        AUTO_FREE char *value = preferences_get(after, key);
        AUTO_FREE char *old_value = preferences_get(before, key);
        if (!text_equals(value, old_value))
            ini_set_entry(ini_find_section(&config->document, key.schema->name), key.setting->key,
                          value, (Origin){.file = origin});
    }
}

static int show_config(Startup *startup, const char *const *)
{
    ProfileFile file = {};
    int status = startup_load_tuning(startup);
    if (status == EXIT_SUCCESS)
        status = startup_open_profile(startup, startup->options->profile, &file);
    if (status == EXIT_SUCCESS) {
        Config *config = &startup->tuning->config;
        Preferences restored = startup->tuning->preferences;
        /* A binding that is reset is shown with the value from the files. */
        (void)preferences_restore(&restored, config, &file, false, nullptr);
        Preferences overridden = restored;
        preferences_apply_overrides(&overridden, &startup->options->overrides);
        record_changes(config, &startup->tuning->preferences, &restored, "the settings screen");
        record_changes(config, &restored, &overridden, "the command line");
        config_dump(config, stdout);
    }
    profile_file_close(&file);
    return status;
}

static int print_path(Startup *, const char *const *)
{
    char *path = get_user_tuning_path();
    if (!path)
        return report_error(EXIT_FAILURE, NO_HOME_MESSAGE);
    text_make_printable(path);
    puts(path);
    free(path);
    return EXIT_SUCCESS;
}

/* Writes the default trolley.ini with every key commented out, so that later changes to the
 * defaults still apply. An existing file is left unchanged. */
static bool create_user_file(const char *path, const AssetFile *defaults, Error *error)
{
    if (!create_parent_directories(path, error))
        return false;
    FILE *stream = fopen(path, "wx");
    if (!stream)
        return errno == EEXIST || error_set_from_errno(error);
    fputs("; Your own tuning. To change a value, take away the ';' before its key.\n;\n", stream);
    for (const char *line = defaults->bytes; *line;) {
        const int length = (int)strcspn(line, "\n");
        fprintf(stream, "%s%.*s\n", *line >= 'a' && *line <= 'z' ? ";" : "", length, line);
        line += length + (line[length] != '\0');
    }
    const bool written = !ferror(stream);
    return (fclose(stream) == 0 && written) || error_set_from_errno(error);
}

static void discard_signal(int)
{
}

/* Runs the editor through the shell, because VISUAL and EDITOR may contain options. path is passed
 * as $1, so it is not split or evaluated. */
static bool run_editor(char *path)
{
    char shell[] = "sh";
    char option[] = "-c";
    char script[] = "eval \"exec ${VISUAL:-${EDITOR:-vi}}\" '\"$1\"'";
    char *const argv[] = {shell, option, script, shell, path, nullptr};
    /* Only the editor should respond to Ctrl-C. A handler is used because the editor would inherit
     * SIG_IGN. */
    const struct sigaction action = {.sa_handler = discard_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGQUIT, &action, nullptr);
    pid_t pid;
    int status;
    return posix_spawn(&pid, "/bin/sh", nullptr, nullptr, argv, environ) == 0 &&
           waitpid(pid, &status, 0) == pid && status == 0;
}

static int edit_config(Startup *startup, const char *const *arguments)
{
    char *path = startup->user_file;
    if (startup->options->no_config)
        return report_error(EXIT_USAGE, "--no-config cannot be used with config edit");
    if (!path)
        return report_error(EXIT_FAILURE, NO_HOME_MESSAGE);
    AUTO_ERROR error = {};
    if (!create_user_file(path, assets_find_file(&startup->assets, "trolley.ini"), &error))
        return report_error(EXIT_FAILURE, "cannot write %s: %s", path, error.message);
    if (!run_editor(path))
        return report_error(EXIT_FAILURE, "the editor failed; set EDITOR, or edit %s yourself",
                            path);
    return check_config(startup, arguments);
}

int run_config_command(Startup *startup)
{
    static const Subcommand SUBCOMMANDS[] = {
        {.name = "check",
         .usage = " [FILE]",
         .min_argument_count = 0,
         .max_argument_count = 1,
         .run = check_config},
        {.name = "show",
         .usage = "",
         .min_argument_count = 0,
         .max_argument_count = 0,
         .run = show_config},
        {.name = "path",
         .usage = "",
         .min_argument_count = 0,
         .max_argument_count = 0,
         .run = print_path},
        {.name = "edit",
         .usage = "",
         .min_argument_count = 0,
         .max_argument_count = 0,
         .run = edit_config},
    };
    return subcommand_dispatch(startup, SUBCOMMANDS, COUNT_OF(SUBCOMMANDS));
}
