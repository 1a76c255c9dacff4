/* Store Sweep's menu: the stores, followed by its shop, upgrades and garage. */
#ifndef TROLLEY_SCREENS_SWEEP_STORE_SELECT_H
#define TROLLEY_SCREENS_SWEEP_STORE_SELECT_H

#include "screens/navigation.h"

extern const ScreenType SWEEP_STORE_SELECT_SCREEN;

#endif
