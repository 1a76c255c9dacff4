/* The screen that selects a Rainbow Aisle level. */
#ifndef TROLLEY_SCREENS_RAINBOW_AISLE_SELECT_H
#define TROLLEY_SCREENS_RAINBOW_AISLE_SELECT_H

#include "screens/navigation.h"

extern const ScreenType RAINBOW_AISLE_SELECT_SCREEN;

#endif
