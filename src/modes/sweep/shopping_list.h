/* Generates the shopping list that all racers share. Allocates no memory. */
#ifndef TROLLEY_MODES_SWEEP_SHOPPING_LIST_H
#define TROLLEY_MODES_SWEEP_SHOPPING_LIST_H

#include "modes/sweep/store_map.h"

typedef struct {
    int product, quantity;
} ListEntry;

typedef struct {
    ListEntry entries[MAX_LIST_ENTRIES];
    int entry_count, item_count;
    /* Index into entries for each product, or -1 if it is not listed. */
    int entry_by_product[MAX_PRODUCTS];
} ShoppingList;

/* Selects products from front and back bays only, which every cart can reach. Includes a product
 * that can spill if the store has one. */
ShoppingList shopping_list_generate(const StoreMap *map, const SweepRules *rules, Rng rng);

#endif
