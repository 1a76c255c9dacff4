/* The console, which is drawn over the screen below it. */
#ifndef TROLLEY_SCREENS_CONSOLE_H
#define TROLLEY_SCREENS_CONSOLE_H

#include "screens/navigation.h"

extern const ScreenType CONSOLE_SCREEN;

#endif
