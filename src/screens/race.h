/* The race screen of every mode. It passes input to app->race, and shows the pause menu. */
#ifndef TROLLEY_SCREENS_RACE_H
#define TROLLEY_SCREENS_RACE_H

#include "screens/navigation.h"

extern const ScreenType RACE_SCREEN;

#endif
