#include "cli/subcommand.h"

#include "base/alloc.h"

int subcommand_dispatch(Startup *startup, const Subcommand *subcommands, int subcommand_count)
{
    const Options *options = startup->options;
    const int argument_count = options->word_count - 2;
    AUTO_FREE char *usage = nullptr;
    for (const Subcommand *subcommand = subcommands; subcommand < subcommands + subcommand_count;
         subcommand++) {
        if (argument_count >= subcommand->min_argument_count &&
            argument_count <= subcommand->max_argument_count &&
            text_equals(options->words[1], subcommand->name))
            return subcommand->run(startup, &options->words[2]);
        append_format(&usage, "%s%s%s", usage ? " | " : "", subcommand->name, subcommand->usage);
    }
    return report_error(EXIT_USAGE, "usage: trolley %s %s", options->words[0], usage);
}
