/* The rules for buying, selecting and equipping items. */
#ifndef TROLLEY_GARAGE_PURCHASE_H
#define TROLLEY_GARAGE_PURCHASE_H

#include "garage/inventory.h"

typedef enum : uint8_t {
    PURCHASE_VEHICLE,
    PURCHASE_SELECT_VEHICLE,
    PURCHASE_PART,
    PURCHASE_EQUIP_PART,
    PURCHASE_UNEQUIP_PART,
} PurchaseKind;

/* vehicle and part are catalogue indices. */
typedef struct {
    PurchaseKind kind;
    int vehicle, part;
} Purchase;

typedef enum : uint8_t {
    PURCHASE_OK,
    PURCHASE_INSUFFICIENT_FUNDS,
    PURCHASE_ALREADY_OWNED,
    PURCHASE_NOT_OWNED,
} PurchaseStatus;

/* For PURCHASE_VEHICLE and PURCHASE_PART, in catalogue->currency. */
int purchase_get_price(const Inventory *inventory, const Catalogue *catalogue, Purchase purchase);
/* Changes inventory only if it returns PURCHASE_OK. A new vehicle is selected, and a new part is
 * equipped. */
PurchaseStatus purchase_apply(Inventory *inventory, const Catalogue *catalogue, Purchase purchase);

#endif
