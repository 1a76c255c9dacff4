/* A vehicle with its equipped parts, and the stats that result. Returned Item pointers
 * point into the catalogue. */
#ifndef TROLLEY_GARAGE_LOADOUT_H
#define TROLLEY_GARAGE_LOADOUT_H

#include "garage/catalogue.h"
#include "physics/body.h"

/* vehicle and the index of part_levels are catalogue indices. */
typedef struct {
    int vehicle;
    /* 0 for a part that is not equipped. */
    uint8_t part_levels[MAX_PARTS];
} Loadout;

/* The cosmetic items, which appear in every mode. Each may be nullptr. */
typedef struct {
    const Item *hat, *paint, *horn;
} Cosmetics;

/* Equips part, replacing any other part in its slot. */
void loadout_equip_part(Loadout *loadout, const Catalogue *catalogue, int part, int level);
/* Equips part_ids at their maximum level; "all" equips every upgrade and the last part for each
 * slot. Returns the first unknown ID, or nullptr. */
const char *loadout_equip_by_ids(Loadout *loadout, const Catalogue *catalogue,
                                 const WordList *part_ids);
/* Returns nullptr if the slot is empty. */
const Item *loadout_get_slot_item(const Loadout *loadout, const Catalogue *catalogue, Slot slot);
Cosmetics loadout_get_cosmetics(const Loadout *loadout, const Catalogue *catalogue);
/* Adds the parts' stats to the vehicle's, applies the percentages, and clamps to
 * catalogue->min_stats. */
Stats loadout_compute_stats(const Loadout *loadout, const Catalogue *catalogue);

static inline int cosmetics_get_paint(Cosmetics cosmetics, const Vehicle *vehicle)
{
    return cosmetics.paint && cosmetics.paint->color ? cosmetics.paint->color : vehicle->paint;
}

static inline const char *cosmetics_get_horn_text(Cosmetics cosmetics)
{
    return cosmetics.horn && *cosmetics.horn->horn_text ? cosmetics.horn->horn_text : "Ahem!";
}

#endif
