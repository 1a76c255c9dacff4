#include "profile/inventory_format.h"

#include "profile/integer_fields.h"

#include <strings.h>

static const char *const PART_STATES[] = {[PART_UNEQUIPPED] = "spare", [PART_EQUIPPED] = "fitted"};
static const char *const CURRENCY_KEYS[CURRENCY_COUNT] = {[CURRENCY_DOLLARS] = "money",
                                                          [CURRENCY_COUPONS] = "coupons"};

static Label format_vehicle_section(const Catalogue *catalogue, int vehicle)
{
    return format_label("%s.%s", catalogue->vehicle_kind, catalogue->vehicles[vehicle].item.id);
}

static Label format_parts_section(const Catalogue *catalogue, int vehicle)
{
    return catalogue->parts_per_vehicle ? format_vehicle_section(catalogue, vehicle)
                                        : format_label("%s", catalogue->part_kind);
}

static PartState decode_part_state(const IniEntry *entry, ErrorList *errors)
{
    if (!entry)
        return PART_UNOWNED;
    for (PartState state = PART_UNEQUIPPED; state <= PART_EQUIPPED; state++)
        if (strcasecmp(entry->value, PART_STATES[state]) == 0)
            return state;
    if (errors)
        error_list_add(errors, entry->origin, "%s: '%s' is not fitted or spare", entry->key,
                       entry->value);
    return PART_UNOWNED;
}

static void decode_parts(Inventory *inventory, const IniDocument *document,
                         const Catalogue *catalogue, int vehicle, ErrorList *errors)
{
    const IniSection *parts =
        ini_find_section(document, format_parts_section(catalogue, vehicle).text);
    const IniSection *levels =
        catalogue->parts_per_vehicle ? nullptr : ini_find_section(document, "levels");
    for (int part = 0; part < catalogue->part_count; part++) {
        const Item *item = &catalogue->parts[part];
        const int max_level = item_get_max_level(item);
        const int64_t level = get_number(levels, item->id, errors);
        const PartState state = decode_part_state(ini_find_entry(parts, item->id), errors);
        if (state != PART_UNOWNED)
            inventory_set_part(inventory, catalogue, vehicle, part,
                               level < max_level ? max_int((int)level, 1) : max_level,
                               state == PART_EQUIPPED);
    }
}

static void decode_catalogue(Inventory *inventory, const IniDocument *document,
                             const Catalogue *catalogue, ErrorList *errors)
{
    const char *selected_id = ini_get_value(document, "profile", catalogue->vehicle_kind);
    if (!catalogue->parts_per_vehicle)
        decode_parts(inventory, document, catalogue, 0, errors);
    for (int vehicle = 0; vehicle < catalogue->vehicle_count; vehicle++) {
        if (!ini_find_section(document, format_vehicle_section(catalogue, vehicle).text))
            continue;
        inventory_add_vehicle(inventory, catalogue, vehicle);
        if (catalogue->parts_per_vehicle)
            decode_parts(inventory, document, catalogue, vehicle, errors);
        if (inventory_get_selected_vehicle(inventory, catalogue) < 0 ||
            (selected_id && strcasecmp(selected_id, catalogue->vehicles[vehicle].item.id) == 0))
            inventory_select_vehicle(inventory, catalogue, vehicle);
    }
    inventory_grant_free_items(inventory, catalogue);
}

void inventory_decode(Inventory *inventory, const IniDocument *document,
                      const CatalogueList *catalogues, ErrorList *errors)
{
    inventory_free(inventory);
    for (Currency currency = 0; currency < CURRENCY_COUNT; currency++)
        inventory->wallet.balances[currency] =
            get_number(ini_find_section(document, "profile"), CURRENCY_KEYS[currency], errors);
    for (int i = 0; i < catalogues->count; i++)
        decode_catalogue(inventory, document, &catalogues->items[i], errors);
}

void wallet_write(IniDocument *document, const Wallet *wallet)
{
    for (Currency currency = 0; currency < CURRENCY_COUNT; currency++)
        set_number(document, "profile", CURRENCY_KEYS[currency], wallet->balances[currency]);
}

void inventory_write_vehicle(IniDocument *document, const Catalogue *catalogue, int vehicle)
{
    ini_ensure_section(document, format_vehicle_section(catalogue, vehicle).text, (Origin){});
}

void inventory_write_selection(IniDocument *document, const Catalogue *catalogue, int vehicle)
{
    inventory_write_vehicle(document, catalogue, vehicle);
    ini_set_value(document, "profile", catalogue->vehicle_kind,
                  catalogue->vehicles[vehicle].item.id);
}

void inventory_write_parts(IniDocument *document, const Inventory *inventory,
                           const Catalogue *catalogue, int vehicle)
{
    const Label section = format_parts_section(catalogue, vehicle);
    for (int part = 0; part < catalogue->part_count; part++) {
        const char *id = catalogue->parts[part].id;
        const int level = inventory_get_part_level(inventory, catalogue, vehicle, part);
        if (level > 0)
            ini_set_value(
                document, section.text, id,
                PART_STATES[inventory_get_part_state(inventory, catalogue, vehicle, part)]);
        /* Never lowers a stored level, which a tuning with fewer levels would otherwise do. */
        if (level > 1 && level > get_number(ini_find_section(document, "levels"), id, nullptr))
            set_number(document, "levels", id, level);
    }
}
