/* The screen that rebinds keys, with one row per action. */
#ifndef TROLLEY_SCREENS_KEY_BINDINGS_H
#define TROLLEY_SCREENS_KEY_BINDINGS_H

#include "screens/navigation.h"

extern const ScreenType KEY_BINDINGS_SCREEN;

#endif
