/* The lobby screen. It owns app->lobby, and keeps it and its races running under other screens. */
#ifndef TROLLEY_SCREENS_LOBBY_H
#define TROLLEY_SCREENS_LOBBY_H

#include "screens/navigation.h"

extern const ScreenType LOBBY_SCREEN;

/* These open the screen, or show a notice and return false. listen_address is nullptr for this
 * machine only. */
bool lobby_screen_host(App *app, ModeId mode_id, int level_index, const char *listen_address);
bool lobby_screen_join(App *app, const LobbyAddress *address);

#endif
