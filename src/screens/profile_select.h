/* The screen that switches to another profile, or creates one. */
#ifndef TROLLEY_SCREENS_PROFILE_SELECT_H
#define TROLLEY_SCREENS_PROFILE_SELECT_H

#include "screens/navigation.h"

extern const ScreenType PROFILE_SELECT_SCREEN;

#endif
