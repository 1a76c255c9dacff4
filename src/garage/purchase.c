#include "garage/purchase.h"

int purchase_get_price(const Inventory *inventory, const Catalogue *catalogue, Purchase purchase)
{
    if (purchase.kind == PURCHASE_VEHICLE)
        return catalogue->vehicles[purchase.vehicle].item.price;
    return item_get_price(
        &catalogue->parts[purchase.part],
        inventory_get_part_level(inventory, catalogue, purchase.vehicle, purchase.part));
}

static bool try_payment(Inventory *inventory, const Catalogue *catalogue, Purchase purchase)
{
    const int price = purchase_get_price(inventory, catalogue, purchase);
    if (price > inventory->wallet.balances[catalogue->currency])
        return false;
    wallet_subtract(&inventory->wallet, catalogue->currency, price);
    return true;
}

/* Equips part at level, and unequips the other parts of its slot. */
static void equip_part(Inventory *inventory, const Catalogue *catalogue, int vehicle, int part,
                       int level)
{
    const Loadout loadout = inventory_get_loadout(inventory, catalogue, vehicle);
    for (int other = 0; other < catalogue->part_count; other++)
        if (loadout.part_levels[other] > 0 &&
            item_has_same_slot(&catalogue->parts[part], &catalogue->parts[other]))
            inventory_set_part(inventory, catalogue, vehicle, other, loadout.part_levels[other],
                               false);
    inventory_set_part(inventory, catalogue, vehicle, part, level, true);
}

static PurchaseStatus apply_part_purchase(Inventory *inventory, const Catalogue *catalogue,
                                          Purchase purchase)
{
    int level = inventory_get_part_level(inventory, catalogue, purchase.vehicle, purchase.part);
    if (purchase.kind == PURCHASE_PART) {
        if (level >= item_get_max_level(&catalogue->parts[purchase.part]))
            return PURCHASE_ALREADY_OWNED;
        if (!try_payment(inventory, catalogue, purchase))
            return PURCHASE_INSUFFICIENT_FUNDS;
        level++;
    }
    if (level == 0)
        return PURCHASE_NOT_OWNED;
    if (purchase.kind == PURCHASE_UNEQUIP_PART)
        inventory_set_part(inventory, catalogue, purchase.vehicle, purchase.part, level, false);
    else
        equip_part(inventory, catalogue, purchase.vehicle, purchase.part, level);
    return PURCHASE_OK;
}

PurchaseStatus purchase_apply(Inventory *inventory, const Catalogue *catalogue, Purchase purchase)
{
    const bool owns_vehicle = inventory_has_vehicle(inventory, catalogue, purchase.vehicle);
    if (purchase.kind == PURCHASE_VEHICLE) {
        if (owns_vehicle)
            return PURCHASE_ALREADY_OWNED;
        if (!try_payment(inventory, catalogue, purchase))
            return PURCHASE_INSUFFICIENT_FUNDS;
    } else if (!owns_vehicle) {
        return PURCHASE_NOT_OWNED;
    } else if (purchase.kind != PURCHASE_SELECT_VEHICLE) {
        return apply_part_purchase(inventory, catalogue, purchase);
    }
    inventory_select_vehicle(inventory, catalogue, purchase.vehicle);
    return PURCHASE_OK;
}
