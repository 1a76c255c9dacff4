/* The parts shop, with one tab for each slot of each catalogue. */
#ifndef TROLLEY_SCREENS_UPGRADES_H
#define TROLLEY_SCREENS_UPGRADES_H

#include "screens/navigation.h"

extern const ScreenType UPGRADES_SCREEN;

#endif
