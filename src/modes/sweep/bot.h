/* Goal selection for Store Sweep bots, which follow the route in their Navigation. Allocates no
 * memory. */
#ifndef TROLLEY_MODES_SWEEP_BOT_H
#define TROLLEY_MODES_SWEEP_BOT_H

#include "modes/sweep/sweep.h"

Goal sweep_find_goal(const SweepWorld *world, const SweepState *state, int seat,
                     Perception perception);

#endif
