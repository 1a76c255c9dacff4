/* Collisions of carts with walls, fixtures and other carts. Allocates no memory. */
#ifndef TROLLEY_MODES_SWEEP_COLLISIONS_H
#define TROLLEY_MODES_SWEEP_COLLISIONS_H

#include "modes/sweep/step_context.h"

void collide_with_store(const StepContext *context);
void collide_racers(const StepContext *first, const StepContext *second);
/* Topples a fixture in the direction of push, and drops all of its stock. */
void topple_fixture(const StepContext *context, int fixture_index, Vec push);

#endif
