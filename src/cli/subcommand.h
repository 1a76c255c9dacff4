/* Dispatches the subcommands of "config" and "profile". */
#ifndef TROLLEY_CLI_SUBCOMMAND_H
#define TROLLEY_CLI_SUBCOMMAND_H

#include "cli/startup.h"

typedef struct {
    const char *name, *usage;
    int min_argument_count, max_argument_count;
    /* Omitted optional arguments are nullptr. */
    int (*run)(Startup *startup, const char *const *arguments);
} Subcommand;

/* Runs the subcommand named by options->words[1], or prints the usage. Returns the exit status. */
int subcommand_dispatch(Startup *startup, const Subcommand *subcommands, int subcommand_count);

#endif
