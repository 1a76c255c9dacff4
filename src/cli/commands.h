/* The top-level commands. Each borrows startup and returns the exit status. */
#ifndef TROLLEY_CLI_COMMANDS_H
#define TROLLEY_CLI_COMMANDS_H

#include "cli/startup.h"

int run_menu_command(Startup *startup);
/* options->words[0] is the mode ID. */
int run_race_command(Startup *startup);
int run_watch_command(Startup *startup);
int run_doctor_command(Startup *startup);
int run_host_command(Startup *startup);
int run_join_command(Startup *startup);
int run_arcade_command(Startup *startup);
int run_sim_command(Startup *startup);
/* These load the tuning only when needed, so that they run even if it has errors. */
int run_config_command(Startup *startup);
int run_profile_command(Startup *startup);

#endif
