/* Advances Store Sweep by one tick: the order of the phases and the effect of each button.
 * Allocates no memory. */
#ifndef TROLLEY_MODES_SWEEP_STEP_H
#define TROLLEY_MODES_SWEEP_STEP_H

#include "modes/sweep/step_context.h"

void sweep_step(const SweepWorld *world, SweepState *state, const Command commands[MAX_SEATS],
                EventList *events);
void sweep_check_out(const StepContext *context);
/* Moves the cart to position and stops it. */
void sweep_teleport_cart(const StepContext *context, Vec position);

#endif
