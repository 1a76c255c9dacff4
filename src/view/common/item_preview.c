#include "view/common/item_preview.h"

#include "config/asset_reference.h"
#include "ui/widgets.h"

constexpr int NAME_COLUMNS = 7;
constexpr int VALUE_COLUMNS = 6;
constexpr int CHANGE_COLUMNS = 7;

static const char *const STAT_NAMES[STAT_COUNT] = {
    [STAT_SPEED] = "Speed",   [STAT_ACCEL] = "Accel",     [STAT_DECEL] = "Decel",
    [STAT_GRIP] = "Grip",     [STAT_BOOST] = "Boost",     [STAT_BRAKE] = "Brake",
    [STAT_HEALTH] = "Health", [STAT_WEIGHT] = "Weight",   [STAT_STEER] = "Steer",
    [STAT_TANK] = "Tank",     [STAT_RECHARGE] = "Refill", [STAT_GRAB] = "Grab",
    [STAT_REACH] = "Reach",   [STAT_CARGO] = "Cargo",     [STAT_TOPPLE] = "Topple",
    [STAT_SLIP] = "Slip",     [STAT_STICK] = "Stick",     [STAT_RAM] = "Ram",
    [STAT_RECOIL] = "Recoil", [STAT_MOP] = "Mop",         [STAT_OIL] = "Oil",
    [STAT_ENGINE] = "Engine",
};

/* A cart with a greater STAT_REACH can reach every shelf. */
constexpr double MAX_REACH_METRES = 4;

/* Returns the value of a full meter for stat: the maximum that the vehicles and parts in catalogue
 * can provide. */
static double compute_stat_limit(const Catalogue *catalogue, Stat stat)
{
    double limit = catalogue->min_stats.values[stat];
    double max_percents[SLOT_COUNT] = {};
    for (int i = 0; i < catalogue->vehicle_count; i++)
        limit = max_real(limit, catalogue->base_stats.values[stat] +
                                    catalogue->vehicles[i].item.stats.values[stat]);
    for (const Item *part = catalogue->parts; part < catalogue->parts + catalogue->part_count;
         part++) {
        limit += max_real(part->stats.values[stat], 0) * item_get_max_level(part);
        max_percents[part->slot] = max_real(max_percents[part->slot],
                                            part->percents.values[stat] * item_get_max_level(part));
    }
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        limit *= 1 + max_percents[slot] / 100;
    return stat == STAT_REACH ? MAX_REACH_METRES : max_real(limit, 1e-3);
}

static bool is_lower_value_better(Stat stat)
{
    return stat == STAT_WEIGHT || stat == STAT_CARGO || stat == STAT_SLIP || stat == STAT_STICK ||
           stat == STAT_RECOIL || stat == STAT_DECEL;
}

static void draw_stat(const ItemView *item_view, const Canvas *row, const Catalogue *catalogue,
                      Stat stat, double before, double after)
{
    const double limit = compute_stat_limit(catalogue, stat);
    const int meter_columns = row->width - NAME_COLUMNS - VALUE_COLUMNS - CHANGE_COLUMNS;
    const double change = after - before;
    canvas_draw_text(row, 0, 0, STAT_NAMES[stat], make_plain_style(GREY));
    const int meter_end_x =
        widget_draw_meter(row, NAME_COLUMNS, 0, meter_columns, min_real(before, after) / limit, 39);
    const bool unlimited = stat == STAT_REACH && max_real(before, after) > MAX_REACH_METRES;
    canvas_draw_text_right(row, meter_end_x + VALUE_COLUMNS, 0,
                           unlimited && after > MAX_REACH_METRES
                               ? "all"
                               : format_label("%.4g", round_int(after * 1000) / 1000.0).text,
                           make_plain_style(WHITE));
    if (fabs(change) < 1e-9 || unlimited)
        return;

    const Color change_color = (change > 0) != is_lower_value_better(stat) ? GREEN : ORANGE;
    const Color color = item_view->neutral_stats[stat] ? CYAN : change_color;
    const int unchanged_columns =
        clamp_int(round_int(min_real(before, after) / limit * meter_columns), 1, meter_columns - 1);
    const int changed_columns = clamp_int(round_int(fabs(change) / limit * meter_columns), 1,
                                          meter_columns - unchanged_columns);
    canvas_fill(
        row,
        (Rect){
            .x = NAME_COLUMNS + unchanged_columns, .y = 0, .width = changed_columns, .height = 1},
        change > 0 ? U'▶' : U'◀', make_plain_style(color));
    canvas_draw_text_right(row, row->width, 0,
                           format_label("%+.3g", round_int(change * 1000) / 1000.0).text,
                           make_bold_style(color));
}

void item_preview_draw(const ItemView *item_view, const Canvas *pane, const AssetStore *assets,
                       const Catalogue *catalogue, const ItemPreview *preview, int elapsed_ms)
{
    const Item *item = preview->item;
    const int description_rows = pane->width >= 40 ? 2 : 3;
    int stat_rows = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        stat_rows += item_view->is_stat_shown(preview, stat);
    const Canvas text_area = item_view->draw_art(pane, assets, catalogue, preview,
                                                 1 + description_rows + stat_rows, elapsed_ms);

    const Canvas title_row = canvas_get_row(&text_area, 0);
    const Label title = preview->manufacturer && *preview->manufacturer
                            ? format_label("%s by %s", item->name, preview->manufacturer)
                            : format_label("%s", item->name);
    widget_draw_marquee(&title_row, title.text, make_bold_style(WHITE), elapsed_ms);
    const Canvas description_area = canvas_get_region(
        &text_area, (Rect){.x = 0, .y = 1, .width = text_area.width, .height = description_rows});
    widget_draw_paragraph(&description_area, item->description, make_plain_style(182), elapsed_ms);

    const Stats before = loadout_compute_stats(&preview->before, catalogue);
    const Stats after = loadout_compute_stats(&preview->after, catalogue);
    int y = min_int(text_area.height - stat_rows, description_rows + 2);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (!item_view->is_stat_shown(preview, stat))
            continue;
        const Canvas row = canvas_get_row(&text_area, y++);
        draw_stat(item_view, &row, catalogue, stat, before.values[stat], after.values[stat]);
    }
}

void item_preview_validate_assets(const ItemView *item_view, const Catalogue *catalogue,
                                  Config *config)
{
    for (int i = 0; i < catalogue->vehicle_count; i++) {
        const Item *item = &catalogue->vehicles[i].item;
        config_check_asset_reference(config, catalogue->vehicle_kind, item->id, "art",
                                     item_view->vehicle_art_prefix, item->art);
    }
    for (int i = 0; i < catalogue->part_count; i++) {
        const Item *item = &catalogue->parts[i];
        config_check_asset_reference(config, catalogue->part_kind, item->id, "art",
                                     item_view->part_art_prefix, item->art);
    }
}
