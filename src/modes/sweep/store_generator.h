/* Generates a store's fixtures and their stock in a StoreMap that the caller owns. */
#ifndef TROLLEY_MODES_SWEEP_STORE_GENERATOR_H
#define TROLLEY_MODES_SWEEP_STORE_GENERATOR_H

#include "modes/sweep/store_map.h"

/* map must be zero-initialized. */
void store_map_generate(StoreMap *map, const SweepRules *rules, const StoreDef *store, Rng rng);

#endif
