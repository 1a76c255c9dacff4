/* The screen that changes the profile's preferences. */
#ifndef TROLLEY_SCREENS_SETTINGS_H
#define TROLLEY_SCREENS_SETTINGS_H

#include "screens/navigation.h"

extern const ScreenType SETTINGS_SCREEN;

#endif
