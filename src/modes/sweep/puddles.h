/* Puddles and their effect on carts. The puddles are in a fixed-size pool in SweepState. */
#ifndef TROLLEY_MODES_SWEEP_PUDDLES_H
#define TROLLEY_MODES_SWEEP_PUDDLES_H

#include "modes/sweep/step_context.h"

/* Adds puddle, or enlarges an existing puddle that contains its center and has the same spill,
 * fixture and owner_seat. */
void puddles_add(SweepState *state, Puddle puddle);
/* Returns the Conditions caused by the puddles under the cart. May start a spin-out, and shrinks
 * puddles within range of a mop. */
Conditions puddles_collide(const StepContext *context);

#endif
