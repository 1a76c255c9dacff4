/* Console cheats for a running race. No other module modifies a SweepWorld after the start.
 * Allocates no memory. */
#ifndef TROLLEY_MODES_SWEEP_CHEATS_H
#define TROLLEY_MODES_SWEEP_CHEATS_H

#include "modes/sweep/sweep.h"

typedef enum : uint8_t {
    CHEAT_CART, /* argument is a vehicle index */
    CHEAT_NITRO,
    CHEAT_RESTOCK,
    CHEAT_WIN,
    CHEAT_FINISH,
    CHEAT_TIME,     /* argument is the remaining seconds */
    CHEAT_TELEPORT, /* argument is a stocked product's index, or TARGET_CHECKOUT */
    CHEAT_FREEZE,
    CHEAT_TOPPLE, /* argument is the number of shelves, nearest first */
} SweepCheat;

void sweep_apply_cheat(SweepWorld *world, SweepState *state, EventList *events, int seat,
                       SweepCheat cheat, int argument);
/* Sets *position to a pickup position for product. Returns false, leaving *position unchanged, if
 * no front or back bay holds product. */
bool sweep_find_product(const StoreMap *map, int product, Vec *position);

#endif
