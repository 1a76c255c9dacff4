/* The animated title screen. */
#ifndef TROLLEY_SCREENS_TITLE_H
#define TROLLEY_SCREENS_TITLE_H

#include "screens/navigation.h"

extern const ScreenType TITLE_SCREEN;

#endif
