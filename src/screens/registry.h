/* The list of all screens. Outside their own directories, only the registries name a mode. */
#ifndef TROLLEY_SCREENS_REGISTRY_H
#define TROLLEY_SCREENS_REGISTRY_H

#include "screens/navigation.h"

extern const ScreenRegistry SCREEN_REGISTRY;

#endif
