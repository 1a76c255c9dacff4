/* The screen that offers the recovery options for a damaged profile. */
#ifndef TROLLEY_SCREENS_PROFILE_RECOVERY_H
#define TROLLEY_SCREENS_PROFILE_RECOVERY_H

#include "screens/navigation.h"

extern const ScreenType PROFILE_RECOVERY_SCREEN;

#endif
