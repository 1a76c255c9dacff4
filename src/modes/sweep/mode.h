/* The Mode table of Store Sweep. The caller allocates the rules, world and state. */
#ifndef TROLLEY_MODES_SWEEP_MODE_H
#define TROLLEY_MODES_SWEEP_MODE_H

#include "race/mode.h"

extern const Mode SWEEP_MODE;

#endif
