/* Simulation of dropped items: flight, sliding, breakage and sleeping. The items are in a
 * fixed-size pool in SweepState. */
#ifndef TROLLEY_MODES_SWEEP_DROPPED_ITEMS_H
#define TROLLEY_MODES_SWEEP_DROPPED_ITEMS_H

#include "modes/sweep/step_context.h"

void dropped_items_add(const StepContext *context, DroppedItem item);
void dropped_items_destroy(SweepState *state, DroppedItem *item);
/* Pushes or breaks the dropped items that the cart or its trailer touches. */
void dropped_items_collide(const StepContext *context);
void dropped_items_step(const StepContext *context);

#endif
