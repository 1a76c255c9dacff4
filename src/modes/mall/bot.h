/* Goal selection for Mall Race bots. Allocates no memory. */
#ifndef TROLLEY_MODES_MALL_BOT_H
#define TROLLEY_MODES_MALL_BOT_H

#include "modes/mall/mall.h"

Goal mall_find_goal(const MallWorld *world, const MallState *state, int seat,
                    Perception perception);

#endif
