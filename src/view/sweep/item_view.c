#include "view/sweep/item_view.h"

#include "ui/widgets.h"
#include "view/sweep/cart_preview.h"

/* Shows the stats that the item sets or modifies, except STAT_ENGINE, STAT_TOPPLE and a vehicle's
 * STAT_CARGO. */
static bool is_stat_shown(const ItemPreview *preview, Stat stat)
{
    const bool affected =
        preview->item->stats.values[stat] != 0 || preview->item->percents.values[stat] != 0;
    return affected && stat != STAT_ENGINE && stat != STAT_TOPPLE &&
           !(preview->manufacturer && stat == STAT_CARGO);
}

static Canvas draw_art(const Canvas *pane, const AssetStore *assets, const Catalogue *catalogue,
                       const ItemPreview *preview, int reserved_rows, int elapsed_ms)
{
    const Item *item = preview->item;
    const Canvas art_area =
        canvas_get_region(pane, (Rect){.x = 0,
                                       .y = 0,
                                       .width = pane->width,
                                       .height = pane->height - max_int(reserved_rows, 6)});
    const Color paint =
        (Color)cosmetics_get_paint(loadout_get_cosmetics(&preview->after, catalogue),
                                   &catalogue->vehicles[preview->after.vehicle]);
    cart_preview_draw(&art_area,
                      (CartModel){.assets = assets,
                                  .catalogue = catalogue,
                                  .loadout = &preview->after,
                                  .pose = {.paint = paint, .shirt = PLAYER_SHIRT}},
                      item->slot, elapsed_ms);
    if (*item->horn_text)
        canvas_draw_text(&art_area, 1, 1, format_label(" ♪ %s ", item->horn_text).text,
                         make_badge_style(GOLD));
    return canvas_get_region(
        pane, (Rect){.x = 0, .y = art_area.height, .width = pane->width, .height = pane->height});
}

const ItemView SWEEP_ITEM_VIEW = {
    .shop_heading = "CART SHOP",
    .vehicle_art_prefix = "model.cart",
    .part_art_prefix = "model.gear",
    .is_stat_shown = is_stat_shown,
    .draw_art = draw_art,
};
