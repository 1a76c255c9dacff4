/* The arcade's leaderboard. */
#ifndef TROLLEY_SCREENS_LEADERBOARD_H
#define TROLLEY_SCREENS_LEADERBOARD_H

#include "screens/navigation.h"

extern const ScreenType LEADERBOARD_SCREEN;

#endif
