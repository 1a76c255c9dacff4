/* Advances Rainbow Aisle by one tick. Allocates no memory. */
#ifndef TROLLEY_MODES_RAINBOW_STEP_H
#define TROLLEY_MODES_RAINBOW_STEP_H

#include "modes/rainbow/rainbow.h"

void rainbow_step(const RainbowWorld *world, RainbowState *state, Command command,
                  EventList *events);

#endif
