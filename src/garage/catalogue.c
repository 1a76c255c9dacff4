#include "garage/catalogue.h"

#include <assert.h>
#include <stdlib.h>

Catalogue *catalogue_list_add(CatalogueList *catalogues)
{
    assert(catalogues->count < MAX_CATALOGUES);
    Catalogue *catalogue = &catalogues->items[catalogues->count];
    *catalogue = (Catalogue){.index = catalogues->count++};
    return catalogue;
}

void catalogue_list_free(CatalogueList *catalogues)
{
    for (int i = 0; i < catalogues->count; i++) {
        free(catalogues->items[i].vehicles);
        free(catalogues->items[i].parts);
    }
    catalogues->count = 0;
}

const Item *catalogue_list_find_part(const CatalogueList *catalogues, Slot slot, const char *id)
{
    for (int i = 0; i < catalogues->count; i++) {
        const Catalogue *catalogue = &catalogues->items[i];
        const int part = catalogue_find_part(catalogue, id);
        if (part >= 0 && catalogue->parts[part].slot == slot)
            return &catalogue->parts[part];
    }
    return nullptr;
}

int catalogue_find_vehicle(const Catalogue *catalogue, const char *id)
{
    return FIND_RECORD_INDEX(catalogue->vehicles, catalogue->vehicle_count, id);
}

int catalogue_find_part(const Catalogue *catalogue, const char *id)
{
    return FIND_RECORD_INDEX(catalogue->parts, catalogue->part_count, id);
}

int catalogue_find_cheapest_vehicle(const Catalogue *catalogue)
{
    int cheapest = 0;
    for (int i = 1; i < catalogue->vehicle_count; i++)
        if (catalogue->vehicles[i].item.price < catalogue->vehicles[cheapest].item.price)
            cheapest = i;
    return cheapest;
}

int item_get_price(const Item *item, int levels_owned)
{
    return item->price * (4 + 3 * levels_owned) / 4;
}
