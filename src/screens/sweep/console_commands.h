/* The console commands for a Store Sweep race. */
#ifndef TROLLEY_SCREENS_SWEEP_CONSOLE_COMMANDS_H
#define TROLLEY_SCREENS_SWEEP_CONSOLE_COMMANDS_H

#include "screens/console_command.h"

constexpr int SWEEP_COMMAND_COUNT = 12;

extern const ConsoleCommand SWEEP_COMMANDS[SWEEP_COMMAND_COUNT];

#endif
