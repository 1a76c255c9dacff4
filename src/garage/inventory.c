#include "garage/inventory.h"

#include "base/alloc.h"

#include <stdlib.h>

constexpr int NO_INDEX = -1;

void inventory_free(Inventory *inventory)
{
    free(inventory->entries);
    *inventory = (Inventory){};
}

/* Returns the value of InventoryEntry.vehicle for a part that is used with vehicle. */
static int get_part_owner(const Catalogue *catalogue, int vehicle)
{
    return catalogue->parts_per_vehicle ? vehicle : NO_INDEX;
}

static int compare_entries(const void *first_data, const void *second_data)
{
    const InventoryEntry *first = first_data;
    const InventoryEntry *second = second_data;
    if (first->catalogue != second->catalogue)
        return first->catalogue->index - second->catalogue->index;
    return first->vehicle != second->vehicle ? first->vehicle - second->vehicle
                                             : first->part - second->part;
}

static InventoryEntry *find_entry(const Inventory *inventory, const Catalogue *catalogue,
                                  int vehicle, int part)
{
    if (inventory->entry_count == 0)
        return nullptr;
    const InventoryEntry key = {.catalogue = catalogue, .vehicle = vehicle, .part = part};
    return bsearch(&key, inventory->entries, (size_t)inventory->entry_count, sizeof key,
                   compare_entries);
}

static InventoryEntry *ensure_entry(Inventory *inventory, const Catalogue *catalogue, int vehicle,
                                    int part)
{
    InventoryEntry *existing = find_entry(inventory, catalogue, vehicle, part);
    if (existing)
        return existing;
    const InventoryEntry entry = {
        .catalogue = catalogue, .vehicle = vehicle, .part = part, .level = 1};
    inventory->entries = grow_array(inventory->entries, inventory->entry_count, sizeof entry);
    int index = inventory->entry_count++;
    for (; index > 0 && compare_entries(&inventory->entries[index - 1], &entry) > 0; index--)
        inventory->entries[index] = inventory->entries[index - 1];
    inventory->entries[index] = entry;
    return &inventory->entries[index];
}

bool inventory_has_vehicle(const Inventory *inventory, const Catalogue *catalogue, int vehicle)
{
    return find_entry(inventory, catalogue, vehicle, NO_INDEX);
}

int inventory_get_selected_vehicle(const Inventory *inventory, const Catalogue *catalogue)
{
    for (int i = 0; i < inventory->entry_count; i++) {
        const InventoryEntry *entry = &inventory->entries[i];
        if (entry->catalogue == catalogue && entry->part == NO_INDEX && entry->equipped)
            return entry->vehicle;
    }
    return NO_INDEX;
}

PartState inventory_get_part_state(const Inventory *inventory, const Catalogue *catalogue,
                                   int vehicle, int part)
{
    const InventoryEntry *entry =
        find_entry(inventory, catalogue, get_part_owner(catalogue, vehicle), part);
    if (!entry)
        return PART_UNOWNED;
    return entry->equipped ? PART_EQUIPPED : PART_UNEQUIPPED;
}

int inventory_get_part_level(const Inventory *inventory, const Catalogue *catalogue, int vehicle,
                             int part)
{
    const InventoryEntry *entry =
        find_entry(inventory, catalogue, get_part_owner(catalogue, vehicle), part);
    return entry ? entry->level : 0;
}

Loadout inventory_get_loadout(const Inventory *inventory, const Catalogue *catalogue, int vehicle)
{
    Loadout loadout = {.vehicle = vehicle};
    for (int i = 0; i < inventory->entry_count; i++) {
        const InventoryEntry *entry = &inventory->entries[i];
        if (entry->catalogue == catalogue && entry->part != NO_INDEX && entry->equipped &&
            entry->vehicle == get_part_owner(catalogue, vehicle))
            loadout.part_levels[entry->part] = entry->level;
    }
    return loadout;
}

Loadout inventory_get_selected_loadout(const Inventory *inventory, const Catalogue *catalogue)
{
    return inventory_get_loadout(inventory, catalogue,
                                 max_int(inventory_get_selected_vehicle(inventory, catalogue), 0));
}

static const Item *find_equipped_part(const Inventory *inventory, Slot slot)
{
    for (int i = 0; i < inventory->entry_count; i++) {
        const InventoryEntry *entry = &inventory->entries[i];
        if (entry->part != NO_INDEX && entry->equipped &&
            entry->catalogue->parts[entry->part].slot == slot)
            return &entry->catalogue->parts[entry->part];
    }
    return nullptr;
}

Cosmetics inventory_get_cosmetics(const Inventory *inventory)
{
    return (Cosmetics){.hat = find_equipped_part(inventory, SLOT_HAT),
                       .paint = find_equipped_part(inventory, SLOT_PAINT),
                       .horn = find_equipped_part(inventory, SLOT_HORN)};
}

void inventory_add_vehicle(Inventory *inventory, const Catalogue *catalogue, int vehicle)
{
    ensure_entry(inventory, catalogue, vehicle, NO_INDEX);
}

void inventory_select_vehicle(Inventory *inventory, const Catalogue *catalogue, int vehicle)
{
    inventory_add_vehicle(inventory, catalogue, vehicle);
    for (int i = 0; i < inventory->entry_count; i++) {
        InventoryEntry *entry = &inventory->entries[i];
        if (entry->catalogue == catalogue && entry->part == NO_INDEX)
            entry->equipped = entry->vehicle == vehicle;
    }
}

void inventory_set_part(Inventory *inventory, const Catalogue *catalogue, int vehicle, int part,
                        int level, bool equipped)
{
    InventoryEntry *entry =
        ensure_entry(inventory, catalogue, get_part_owner(catalogue, vehicle), part);
    entry->level = (uint8_t)level;
    entry->equipped = equipped;
}

void inventory_grant_free_items(Inventory *inventory, const Catalogue *catalogue)
{
    if (!catalogue->grants_free_items)
        return;
    const int cheapest = catalogue_find_cheapest_vehicle(catalogue);
    for (int vehicle = 0; vehicle < catalogue->vehicle_count; vehicle++)
        if (vehicle == cheapest || catalogue->vehicles[vehicle].item.price == 0)
            inventory_add_vehicle(inventory, catalogue, vehicle);
    if (inventory_get_selected_vehicle(inventory, catalogue) < 0)
        inventory_select_vehicle(inventory, catalogue, cheapest);

    for (int part = 0; part < catalogue->part_count; part++) {
        const Item *item = &catalogue->parts[part];
        if (item->price > 0 || item->slot == SLOT_UPGRADE)
            continue;
        const Loadout loadout = inventory_get_selected_loadout(inventory, catalogue);
        InventoryEntry *entry =
            ensure_entry(inventory, catalogue, get_part_owner(catalogue, loadout.vehicle), part);
        entry->equipped |= !loadout_get_slot_item(&loadout, catalogue, item->slot);
    }
}
