#include "screens/garage.h"

#include "base/alloc.h"
#include "screens/shopping.h"

#include <stdlib.h>

typedef struct {
    int cursor;
} GarageState;

/* For each row, the Purchase that confirming it makes. The caller frees rows. */
typedef struct {
    const App *app;
    Purchase *rows;
    int row_count;
} GarageList;

static Purchase entry_to_purchase(const App *app, const InventoryEntry *entry)
{
    if (entry->part < 0)
        return (Purchase){.kind = PURCHASE_SELECT_VEHICLE, .vehicle = entry->vehicle};
    return (Purchase){.kind = entry->equipped ? PURCHASE_UNEQUIP_PART : PURCHASE_EQUIP_PART,
                      .vehicle =
                          entry->vehicle < 0 ? app_get_selected_vehicle(app) : entry->vehicle,
                      .part = entry->part};
}

/* Adds either the parts that belong to the player, or else each vehicle followed by its parts. */
static void add_rows(GarageList *list, bool adds_player_parts)
{
    const Inventory *inventory = app_get_inventory(list->app);
    const Catalogue *catalogue = app_get_catalogue(list->app);
    for (int i = 0; i < inventory->entry_count; i++) {
        const InventoryEntry *entry = &inventory->entries[i];
        if (entry->catalogue == catalogue && (entry->vehicle < 0) == adds_player_parts)
            list->rows[list->row_count++] = entry_to_purchase(list->app, entry);
    }
}

static GarageList create_list(const App *app)
{
    GarageList list = {
        .app = app, .rows = allocate_zeroed(app_get_inventory(app)->entry_count, sizeof(Purchase))};
    add_rows(&list, false);
    add_rows(&list, true);
    return list;
}

/* index can be out of range if another login has changed the profile. */
static Purchase get_row_purchase(const GarageList *list, int index)
{
    return index >= 0 && index < list->row_count ? list->rows[index]
                                                 : (Purchase){.kind = PURCHASE_SELECT_VEHICLE};
}

static bool can_switch_catalogue(const App *app)
{
    return inventory_get_selected_vehicle(app_get_inventory(app), get_next_catalogue(app)) >= 0;
}

static void confirm_row(App *app, Purchase purchase)
{
    const Catalogue *catalogue = app_get_catalogue(app);
    if (!try_purchase(app, purchase))
        return;
    if (purchase.kind == PURCHASE_SELECT_VEHICLE)
        app_show_notice(app, GREEN, "You will race the %s.",
                        item_get_bare_name(&catalogue->vehicles[purchase.vehicle].item));
    else if (purchase.kind == PURCHASE_UNEQUIP_PART &&
             inventory_get_part_state(app_get_inventory(app), catalogue, purchase.vehicle,
                                      purchase.part) == PART_EQUIPPED)
        app_show_notice(app, ORANGE, "That stays on until something else takes its place.");
    else
        app_show_notice(app, GREEN, "%s the %s, free of charge.",
                        purchase.kind == PURCHASE_EQUIP_PART ? "Refitted" : "Removed",
                        catalogue->parts[purchase.part].name);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    GarageState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    const GarageList list = create_list(app);
    menu_move_cursor(app, screen, &state->cursor, event.action, list.row_count);
    if (action_to_direction(event.action) != 0 && can_switch_catalogue(app)) {
        show_next_catalogue(app, screen);
        state->cursor = 0;
    } else if (event.action == ACTION_CONFIRM) {
        confirm_row(app, get_row_purchase(&list, state->cursor));
    }
    free(list.rows);
}

static ListRow get_row(const void *context, int index)
{
    const GarageList *list = context;
    const Catalogue *catalogue = app_get_catalogue(list->app);
    const Purchase purchase = get_row_purchase(list, index);
    if (purchase.kind == PURCHASE_SELECT_VEHICLE) {
        const bool is_selected = purchase.vehicle == app_get_selected_vehicle(list->app);
        ListRow row = make_list_row(catalogue->vehicles[purchase.vehicle].item.name,
                                    is_selected ? "racing" : "", GOLD);
        row.short_note = is_selected ? "★" : "";
        return row;
    }
    const bool is_equipped = purchase.kind == PURCHASE_UNEQUIP_PART;
    ListRow row = make_list_row(format_label(" %s", catalogue->parts[purchase.part].name).text,
                                is_equipped ? "on" : "off", is_equipped ? GREEN : GREY);
    row.dimmed = true;
    return row;
}

static ItemPreview make_preview(const App *app, Purchase purchase)
{
    const Catalogue *catalogue = app_get_catalogue(app);
    const Inventory *inventory = app_get_inventory(app);
    const Loadout loadout = inventory_get_loadout(inventory, catalogue, purchase.vehicle);
    ItemPreview preview = {.before = loadout, .after = loadout};
    if (purchase.kind == PURCHASE_SELECT_VEHICLE) {
        preview.item = &catalogue->vehicles[purchase.vehicle].item;
        preview.manufacturer = catalogue->vehicles[purchase.vehicle].manufacturer;
        return preview;
    }
    const int level =
        inventory_get_part_level(inventory, catalogue, purchase.vehicle, purchase.part);
    preview.item = &catalogue->parts[purchase.part];
    loadout_equip_part(&preview.after, catalogue, purchase.part,
                       purchase.kind == PURCHASE_EQUIP_PART ? level : 0);
    return preview;
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    static const char *const CONFIRM_DESCRIPTIONS[] = {[PURCHASE_SELECT_VEHICLE] = "race this one",
                                                       [PURCHASE_EQUIP_PART] = "refit",
                                                       [PURCHASE_UNEQUIP_PART] = "remove"};
    const GarageState *state = screen->state;
    const GarageList list = create_list(app);
    const Purchase purchase = get_row_purchase(&list, state->cursor);
    ListPage page = {.heading = "GARAGE",
                     .emblem = "screen.garage",
                     .hints = menu_make_hints(app, CONFIRM_DESCRIPTIONS[purchase.kind]),
                     .get_row = get_row,
                     .context = &list,
                     .row_count = list.row_count,
                     .cursor = state->cursor};
    if (can_switch_catalogue(app))
        add_next_catalogue_hint(app, &page.hints);
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);
    const ItemPreview preview = make_preview(app, purchase);
    draw_item_preview(app, screen, &pane, &preview);
    free(list.rows);
}

const ScreenType GARAGE_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(GarageState),
    .handle_input = handle_input,
    .draw = draw_screen,
};
