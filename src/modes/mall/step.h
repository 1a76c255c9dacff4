/* Advances Mall Race by one tick. Allocates no memory. */
#ifndef TROLLEY_MODES_MALL_STEP_H
#define TROLLEY_MODES_MALL_STEP_H

#include "modes/mall/mall.h"

void mall_step(const MallWorld *world, MallState *state, const Command commands[MAX_SEATS],
               EventList *events);

#endif
