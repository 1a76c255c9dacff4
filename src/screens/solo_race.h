/* Starts a race without a lobby. */
#ifndef TROLLEY_SCREENS_SOLO_RACE_H
#define TROLLEY_SCREENS_SOLO_RACE_H

#include "screens/navigation.h"

/* Reloads the tuning, fills in the player and the next seed, and pushes the race screen. Shows a
 * notice instead if the tuning no longer has the level. */
void start_solo_race(App *app, RaceOptions options);

#endif
