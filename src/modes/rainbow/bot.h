/* Goal selection for the Rainbow Aisle bot. Allocates no memory. */
#ifndef TROLLEY_MODES_RAINBOW_BOT_H
#define TROLLEY_MODES_RAINBOW_BOT_H

#include "modes/rainbow/rainbow.h"

Goal rainbow_find_goal(const RainbowWorld *world, const RainbowState *state, Perception perception);

#endif
