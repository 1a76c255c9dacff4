/* The table row that defines a console command, and helpers for parsing its argument. */
#ifndef TROLLEY_SCREENS_CONSOLE_COMMAND_H
#define TROLLEY_SCREENS_CONSOLE_COMMAND_H

#include "app/app.h"

/* What a command changes, which decides whether the console asks for confirmation. */
typedef enum : uint8_t {
    /* Only what is displayed or heard. */
    COMMAND_COSMETIC,
    COMMAND_PROFILE_CHEAT,
    COMMAND_RACE_CHEAT,
    COMMAND_PROFILE_RESET,
} CommandEffect;

typedef struct {
    /* ConsoleCommand.variant */
    int variant;
    /* The result of ConsoleCommand.parse_argument, or 0. */
    int value;
    const char *argument;
} CommandArguments;

typedef struct {
    const char *name;
    /* The argument as help shows it, in brackets if it is optional; nullptr if there is none. */
    const char *argument_usage;
    /* Distinguishes the commands that share a run function. */
    int variant;
    CommandEffect effect;
    /* Otherwise the argument is converted to lower case. */
    bool preserves_case;
    /* nullptr if there is no argument. */
    bool (*parse_argument)(const App *app, const char *argument, int *value, Error *error);
    bool (*run)(App *app, CommandArguments arguments, Error *error);
    /* Printed after it has run. May be nullptr. */
    const char *success_message;
} ConsoleCommand;

typedef struct {
    const ConsoleCommand *items;
    int count;
} ConsoleCommandList;

[[nodiscard]] bool parse_console_number(const char *argument, int max, int *value, Error *error);

#endif
