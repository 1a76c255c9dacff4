/* The help screen, and the topics that apply to every mode. */
#ifndef TROLLEY_SCREENS_HELP_H
#define TROLLEY_SCREENS_HELP_H

#include "screens/navigation.h"

extern const ScreenType HELP_SCREEN;
extern const HelpTopic KEYS_HELP, GAMEPAD_HELP;

#endif
