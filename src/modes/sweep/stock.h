/* Transfers of products between fixtures, baskets and the floor, and restocking. Allocates no
 * memory. */
#ifndef TROLLEY_MODES_SWEEP_STOCK_H
#define TROLLEY_MODES_SWEEP_STOCK_H

#include "modes/sweep/step_context.h"

void stock_pick_up(const StepContext *context);
/* Ejects one random item from the basket, if it has any. */
void stock_drop_from_basket(const StepContext *context);
/* Ejects up to max_count items from bay. push is their mean initial velocity. */
void stock_drop_from_bay(const StepContext *context, int fixture_index, BayId bay, int max_count,
                         Vec push);
void stock_refill_fixture(const StepContext *context, int fixture_index);
/* Refills the fixtures whose restock_tick has passed, and removes expired items and puddles. */
void stock_step(const StepContext *context);
double stock_get_cargo_mass(const StepContext *context);

#endif
