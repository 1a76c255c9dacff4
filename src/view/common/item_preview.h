/* Draws a vehicle or a part: its art, its description, and its stats as meters. The caller owns
 * everything that is passed in. */
#ifndef TROLLEY_VIEW_COMMON_ITEM_PREVIEW_H
#define TROLLEY_VIEW_COMMON_ITEM_PREVIEW_H

#include "assets/sprite.h"
#include "garage/loadout.h"

typedef struct {
    const Item *item;
    /* The vehicle's manufacturer, or nullptr if item is a part. */
    const char *manufacturer;
    /* The meters show the stats of after, and their difference from the stats of before. */
    Loadout before, after;
} ItemPreview;

/* How a mode presents the items of its catalogue. */
typedef struct {
    const char *shop_heading;
    /* The asset name of an item's art is the prefix, a dot and Item.art. */
    const char *vehicle_art_prefix, *part_art_prefix;
    /* True for each stat of which neither a higher nor a lower value is an improvement. */
    bool neutral_stats[STAT_COUNT];
    bool (*is_stat_shown)(const ItemPreview *preview, Stat stat);
    /* Draws the item at the top of pane and returns the region below it. reserved_rows is the
     * height that the text needs. */
    Canvas (*draw_art)(const Canvas *pane, const AssetStore *assets, const Catalogue *catalogue,
                       const ItemPreview *preview, int reserved_rows, int elapsed_ms);
} ItemView;

void item_preview_draw(const ItemView *item_view, const Canvas *pane, const AssetStore *assets,
                       const Catalogue *catalogue, const ItemPreview *preview, int elapsed_ms);
/* Adds an error to config for each vehicle or part whose art is not in assets. */
void item_preview_validate_assets(const ItemView *item_view, const Catalogue *catalogue,
                                  Config *config);

#endif
