/* Runs the full-screen interface. The caller keeps ownership of all arguments. */
#ifndef TROLLEY_CLI_APP_RUNNER_H
#define TROLLEY_CLI_APP_RUNNER_H

#include "app/app.h"
#include "cli/startup.h"

/* The initial screen: a lobby if lobby_address or is_host is set, else a race if race_options is
 * set, else screen. */
typedef struct {
    const ScreenType *screen;
    const RaceOptions *race_options;
    /* Whether to open a lobby for race_options. */
    bool is_host;
    const LobbyAddress *lobby_address;
    ArcadeSession *arcade;
} StartTarget;

/* Runs the main loop, then saves the profile. Returns an exit status. */
int run_app(Startup *startup, ProfileFile *file, StartTarget target);
/* Like run_app, with the profile that --profile names. */
int open_profile_and_run_app(Startup *startup, StartTarget target);

#endif
