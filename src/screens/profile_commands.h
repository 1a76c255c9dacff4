/* The console commands that change the profile. They are available on every screen. */
#ifndef TROLLEY_SCREENS_PROFILE_COMMANDS_H
#define TROLLEY_SCREENS_PROFILE_COMMANDS_H

#include "screens/navigation.h"

extern const ConsoleCommandList PROFILE_COMMANDS;

void commit_profile_cheat(App *app, ProfileCheatKind kind, int amount);

#endif
