#include "view/mall/item_view.h"

#include "ui/menu_frame.h"

static bool is_stat_shown(const ItemPreview *, Stat stat)
{
    return stat <= STAT_WEIGHT;
}

static Canvas draw_art(const Canvas *pane, const AssetStore *assets, const Catalogue *,
                       const ItemPreview *preview, int reserved_rows, int)
{
    const char *prefix =
        preview->manufacturer ? MALL_ITEM_VIEW.vehicle_art_prefix : MALL_ITEM_VIEW.part_art_prefix;
    const Label sprite_name = format_label("%s.%s", prefix, preview->item->art);
    return menu_frame_draw_sprite(pane, assets_get_sprite(assets, sprite_name.text), reserved_rows);
}

const ItemView MALL_ITEM_VIEW = {
    .shop_heading = "TROLLEY SHOP",
    .vehicle_art_prefix = "vehicle",
    .part_art_prefix = "part",
    .neutral_stats = {[STAT_DECEL] = true},
    .is_stat_shown = is_stat_shown,
    .draw_art = draw_art,
};
