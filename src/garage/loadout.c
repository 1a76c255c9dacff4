#include "garage/loadout.h"

void loadout_equip_part(Loadout *loadout, const Catalogue *catalogue, int part, int level)
{
    for (int other_part = 0; other_part < catalogue->part_count; other_part++)
        if (item_has_same_slot(&catalogue->parts[part], &catalogue->parts[other_part]))
            loadout->part_levels[other_part] = 0;
    loadout->part_levels[part] = (uint8_t)level;
}

const char *loadout_equip_by_ids(Loadout *loadout, const Catalogue *catalogue,
                                 const WordList *part_ids)
{
    for (int i = 0; i < part_ids->count; i++) {
        const bool equip_all = text_equals(part_ids->words[i], "all");
        const int named_part = catalogue_find_part(catalogue, part_ids->words[i]);
        if (!equip_all && named_part < 0)
            return part_ids->words[i];
        for (int part = 0; part < catalogue->part_count; part++)
            if (equip_all || part == named_part)
                loadout_equip_part(loadout, catalogue, part,
                                   item_get_max_level(&catalogue->parts[part]));
    }
    return nullptr;
}

const Item *loadout_get_slot_item(const Loadout *loadout, const Catalogue *catalogue, Slot slot)
{
    for (int part = 0; part < catalogue->part_count; part++)
        if (loadout->part_levels[part] && catalogue->parts[part].slot == slot)
            return &catalogue->parts[part];
    return nullptr;
}

Cosmetics loadout_get_cosmetics(const Loadout *loadout, const Catalogue *catalogue)
{
    return (Cosmetics){.hat = loadout_get_slot_item(loadout, catalogue, SLOT_HAT),
                       .paint = loadout_get_slot_item(loadout, catalogue, SLOT_PAINT),
                       .horn = loadout_get_slot_item(loadout, catalogue, SLOT_HORN)};
}

Stats loadout_compute_stats(const Loadout *loadout, const Catalogue *catalogue)
{
    Stats stats = catalogue->vehicles[loadout->vehicle].item.stats;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        double sum = stats.values[stat] + catalogue->base_stats.values[stat];
        double factor = 1;
        for (int part = 0; part < catalogue->part_count; part++) {
            const Item *item = &catalogue->parts[part];
            sum += loadout->part_levels[part] * item->stats.values[stat];
            factor *=
                max_real(1 + loadout->part_levels[part] * item->percents.values[stat] / 100, 0);
        }
        stats.values[stat] = max_real(sum * factor, catalogue->min_stats.values[stat]);
    }
    return stats;
}
