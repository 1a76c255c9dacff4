/* The commands that run the full-screen interface. */
#include "cli/commands.h"

#include "base/alloc.h"
#include "cli/app_runner.h"
#include "screens/registry.h"

#include <stdlib.h>

int run_menu_command(Startup *startup)
{
    return open_profile_and_run_app(startup, (StartTarget){.screen = SCREEN_REGISTRY.title});
}

int run_doctor_command(Startup *startup)
{
    if (startup->options->word_count > 1)
        return report_error(EXIT_USAGE, "doctor takes no arguments");
    return open_profile_and_run_app(startup, (StartTarget){.screen = SCREEN_REGISTRY.diagnostics});
}

int run_race_command(Startup *startup)
{
    RaceOptions race_options;
    const int status = startup_parse_race(startup, 0, &race_options);
    return status == EXIT_SUCCESS
               ? open_profile_and_run_app(startup, (StartTarget){.race_options = &race_options})
               : status;
}

int run_watch_command(Startup *startup)
{
    RaceOptions race_options;
    const int status = startup_parse_bot_race(startup, &race_options);
    return status == EXIT_SUCCESS
               ? open_profile_and_run_app(startup, (StartTarget){.race_options = &race_options})
               : status;
}

int run_host_command(Startup *startup)
{
    RaceOptions race_options;
    const int status = startup_parse_race(startup, 1, &race_options);
    if (status != EXIT_SUCCESS)
        return status;
    if (!mode_is_multiplayer(race_options.mode_id)) {
        AUTO_FREE char *multiplayer_ids = mode_registry_format_multiplayer_ids();
        return report_error(EXIT_USAGE, "cannot host single-player mode %s; choose %s",
                            MODES[race_options.mode_id].mode->title, multiplayer_ids);
    }
    return open_profile_and_run_app(startup,
                                    (StartTarget){.race_options = &race_options, .is_host = true});
}

int run_join_command(Startup *startup)
{
    const Options *options = startup->options;
    LobbyAddress lobby_address;
    if (options->word_count != 2)
        return report_error(EXIT_USAGE, "join needs one CODE or CODE@HOST");
    AUTO_ERROR error = {};
    if (!lobby_address_parse(&lobby_address, options->words[1], &error))
        return report_error(EXIT_USAGE, "invalid lobby address '%s': %s", options->words[1],
                            error.message);
    return open_profile_and_run_app(startup, (StartTarget){.lobby_address = &lobby_address});
}
