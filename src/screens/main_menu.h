/* The main menu. */
#ifndef TROLLEY_SCREENS_MAIN_MENU_H
#define TROLLEY_SCREENS_MAIN_MENU_H

#include "screens/navigation.h"

extern const ScreenType MAIN_MENU_SCREEN;

#endif
