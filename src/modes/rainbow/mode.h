/* The Mode table of Rainbow Aisle. The caller allocates the rules, world and state. */
#ifndef TROLLEY_MODES_RAINBOW_MODE_H
#define TROLLEY_MODES_RAINBOW_MODE_H

#include "race/mode.h"

extern const Mode RAINBOW_MODE;

#endif
