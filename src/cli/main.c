/* The entry point: parses the command line and runs the top-level command. */
#include "cli/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    int (*run)(Startup *startup);
    bool loads_own_tuning;
} TopLevelCommand;

static TopLevelCommand find_command(const Options *options)
{
    static const TopLevelCommand COMMANDS[] = {
        {.name = "sim", .run = run_sim_command},
        {.name = "watch", .run = run_watch_command},
        {.name = "host", .run = run_host_command},
        {.name = "join", .run = run_join_command},
        {.name = "arcade", .run = run_arcade_command, .loads_own_tuning = true},
        {.name = "doctor", .run = run_doctor_command},
        {.name = "config", .run = run_config_command, .loads_own_tuning = true},
        {.name = "profile", .run = run_profile_command, .loads_own_tuning = true},
    };
    if (options->word_count == 0)
        return (TopLevelCommand){.run = run_menu_command};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (text_equals(options->words[0], COMMANDS[i].name))
            return COMMANDS[i];
    return (TopLevelCommand){
        .run = mode_registry_find(options->words[0]) < MODE_COUNT ? run_race_command : nullptr};
}

static int dispatch_command(const Options *options)
{
    if (options->help || (options->word_count > 0 && text_equals(options->words[0], "help"))) {
        options_print_help();
        return EXIT_SUCCESS;
    }
    if (options->version) {
        puts("trolley " TROLLEY_VERSION);
        return EXIT_SUCCESS;
    }
    const TopLevelCommand command = find_command(options);
    if (!command.run)
        return report_error(EXIT_USAGE, "unknown command '%s'; see trolley --help",
                            options->words[0]);
    if (options->sim_option && command.run != run_sim_command)
        return report_error(EXIT_USAGE, "--%s is only for sim", options->sim_option);
    if (options->bot_option && command.run != run_sim_command && command.run != run_watch_command)
        return report_error(EXIT_USAGE, "--%s is only for sim and watch", options->bot_option);
    if (options->listen_address && command.run != run_host_command)
        return report_error(EXIT_USAGE, "--listen is only for host");

    Startup startup;
    startup_open(&startup, options);
    int status = command.loads_own_tuning ? EXIT_SUCCESS : startup_load_tuning(&startup);
    if (status == EXIT_SUCCESS)
        status = command.run(&startup);
    startup_close(&startup);
    return status;
}

int main(int argc, char **argv)
{
    text_init_locale();
    Options options;
    int status = options_parse(&options, argc, argv) ? dispatch_command(&options) : EXIT_USAGE;
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = report_error(EXIT_FAILURE, "cannot write to standard output: %s", strerror(errno));
    return status;
}
