/* The screen on which an arcade guest enters their nickname. */
#ifndef TROLLEY_SCREENS_NICKNAME_H
#define TROLLEY_SCREENS_NICKNAME_H

#include "screens/navigation.h"

extern const ScreenType NICKNAME_SCREEN;

#endif
