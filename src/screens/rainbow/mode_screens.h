/* Rainbow Aisle's screens and help topic. */
#ifndef TROLLEY_SCREENS_RAINBOW_MODE_SCREENS_H
#define TROLLEY_SCREENS_RAINBOW_MODE_SCREENS_H

#include "screens/navigation.h"

extern const ModeScreens RAINBOW_SCREENS;
extern const HelpTopic RAINBOW_HELP;

#endif
