/* The player's vehicles and parts, for selecting and equipping. */
#ifndef TROLLEY_SCREENS_GARAGE_H
#define TROLLEY_SCREENS_GARAGE_H

#include "screens/navigation.h"

extern const ScreenType GARAGE_SCREEN;

#endif
