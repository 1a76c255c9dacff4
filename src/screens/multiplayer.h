/* The screen that hosts or joins a lobby. In the arcade it also lists the lobbies and guests. */
#ifndef TROLLEY_SCREENS_MULTIPLAYER_H
#define TROLLEY_SCREENS_MULTIPLAYER_H

#include "screens/navigation.h"

extern const ScreenType MULTIPLAYER_SCREEN;

#endif
