/* The table of the profile's records. */
#ifndef TROLLEY_SCREENS_RECORDS_H
#define TROLLEY_SCREENS_RECORDS_H

#include "screens/navigation.h"

extern const ScreenType RECORDS_SCREEN;

#endif
