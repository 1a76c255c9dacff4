/* Command-line parsing. Options may precede or follow the command. */
#ifndef TROLLEY_CLI_OPTIONS_H
#define TROLLEY_CLI_OPTIONS_H

#include "session/preferences.h"

constexpr int EXIT_USAGE = 2;
constexpr int MAX_WORDS = 4;

/* The strings point into argv. options_free frees the assignments array. */
typedef struct {
    const char *program;
    /* The positional arguments: the command and its arguments. */
    const char *words[MAX_WORDS];
    int word_count;

    const char *profile, *config_file, *listen_address;
    bool no_config, help, version;
    const char **assignments;
    int assignment_count;
    bool has_seed;
    uint64_t seed;
    Overrides overrides;

    /* For sim and watch. */
    int race_count, latency_ms;
    const char *driver, *vehicle;
    WordList parts;
    bool json;
    /* The name of the last option given that only sim accepts, and that only sim and watch accept;
     * or nullptr. */
    const char *sim_option, *bot_option;
} Options;

/* Prints an error and returns false if the arguments are invalid. Call options_free in both cases.
 */
[[nodiscard]] bool options_parse(Options *options, int argc, char **argv);
void options_free(Options *options);
void options_print_help(void);

/* Prints "trolley: MESSAGE" to stderr with unprintable characters replaced, and returns status. */
PRINTF_LIKE(2, 3) int report_error(int status, const char *format, ...);

#endif
