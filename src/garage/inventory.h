/* Everything that a player owns: one wallet, and one list of the vehicles, parts and cosmetics of
 * all catalogues. An Inventory is zero-initialized, owns its entries and borrows the catalogues.
 *
 * vehicle and part are indices into catalogue. For a part, vehicle is ignored unless
 * catalogue->parts_per_vehicle is set. */
#ifndef TROLLEY_GARAGE_INVENTORY_H
#define TROLLEY_GARAGE_INVENTORY_H

#include "garage/loadout.h"

typedef enum : uint8_t { PART_UNOWNED, PART_UNEQUIPPED, PART_EQUIPPED } PartState;

typedef struct {
    const Catalogue *catalogue;
    /* part is -1 for a vehicle. vehicle is -1 for a part that belongs to the player. */
    int vehicle, part;
    uint8_t level;
    /* For a vehicle: whether it is the selected one of its catalogue. */
    bool equipped;
} InventoryEntry;

typedef struct {
    Wallet wallet;
    /* Sorted by catalogue index, then vehicle, then part. */
    InventoryEntry *entries;
    int entry_count;
} Inventory;

void inventory_free(Inventory *inventory);

bool inventory_has_vehicle(const Inventory *inventory, const Catalogue *catalogue, int vehicle);
/* Returns -1 if the player owns no vehicle of catalogue. */
int inventory_get_selected_vehicle(const Inventory *inventory, const Catalogue *catalogue);
PartState inventory_get_part_state(const Inventory *inventory, const Catalogue *catalogue,
                                   int vehicle, int part);
/* Returns 0 if the part is not owned. */
int inventory_get_part_level(const Inventory *inventory, const Catalogue *catalogue, int vehicle,
                             int part);
Loadout inventory_get_loadout(const Inventory *inventory, const Catalogue *catalogue, int vehicle);
/* Uses the first vehicle of catalogue if none is owned. */
Loadout inventory_get_selected_loadout(const Inventory *inventory, const Catalogue *catalogue);
Cosmetics inventory_get_cosmetics(const Inventory *inventory);

void inventory_add_vehicle(Inventory *inventory, const Catalogue *catalogue, int vehicle);
/* Adds the vehicle if it is not owned. */
void inventory_select_vehicle(Inventory *inventory, const Catalogue *catalogue, int vehicle);
/* Adds or updates the part, without unequipping any other. */
void inventory_set_part(Inventory *inventory, const Catalogue *catalogue, int vehicle, int part,
                        int level, bool equipped);
/* If catalogue->grants_free_items is set, adds those items, and equips the first in each empty
 * slot. */
void inventory_grant_free_items(Inventory *inventory, const Catalogue *catalogue);

#endif
