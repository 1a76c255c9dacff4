/* The screen that selects a Mall Race track. */
#ifndef TROLLEY_SCREENS_MALL_TRACK_SELECT_H
#define TROLLEY_SCREENS_MALL_TRACK_SELECT_H

#include "screens/navigation.h"

extern const ScreenType MALL_TRACK_SELECT_SCREEN;

#endif
