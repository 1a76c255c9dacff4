/* Converts between an Inventory and its sections in a profile's document. */
#ifndef TROLLEY_PROFILE_INVENTORY_FORMAT_H
#define TROLLEY_PROFILE_INVENTORY_FORMAT_H

#include "garage/inventory.h"

/* Replaces the contents of inventory. errors may be nullptr. */
void inventory_decode(Inventory *inventory, const IniDocument *document,
                      const CatalogueList *catalogues, ErrorList *errors);

void wallet_write(IniDocument *document, const Wallet *wallet);
void inventory_write_vehicle(IniDocument *document, const Catalogue *catalogue, int vehicle);
void inventory_write_selection(IniDocument *document, const Catalogue *catalogue, int vehicle);
/* Writes every owned part that vehicle can use, because equipping one can unequip another. */
void inventory_write_parts(IniDocument *document, const Inventory *inventory,
                           const Catalogue *catalogue, int vehicle);

#endif
