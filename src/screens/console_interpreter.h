/* Parses, confirms and runs console commands. A Console is zero-initialized and owns its strings.
 */
#ifndef TROLLEY_SCREENS_CONSOLE_INTERPRETER_H
#define TROLLEY_SCREENS_CONSOLE_INTERPRETER_H

#include "screens/navigation.h"

constexpr int CONSOLE_LINE_COUNT = 10;

typedef struct {
    /* The output, newest last; nullptr where there is none yet. */
    char *lines[CONSOLE_LINE_COUNT];
    /* A command that is waiting for confirmation, or nullptr. */
    char *pending_command;
} Console;

/* Runs line, or parses it as the confirmation of pending_command. */
void console_submit_line(Console *console, App *app, const char *line);
void console_free(Console *console);

#endif
