/* Draws the lobby screen: the level, the invitation and the roster of app->lobby. */
#ifndef TROLLEY_SCREENS_LOBBY_PAGE_H
#define TROLLEY_SCREENS_LOBBY_PAGE_H

#include "screens/navigation.h"

void lobby_page_draw(const App *app, const Screen *screen, const Canvas *canvas);

#endif
