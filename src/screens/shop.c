#include "screens/shop.h"

#include "screens/shopping.h"

typedef struct {
    int cursor;
    /* While this is set, the catalogue cannot be switched. */
    const ScreenType *next_screen;
} ShopState;

void shop_open_for_first_vehicle(App *app, const Catalogue *catalogue,
                                 const ScreenType *next_screen)
{
    Screen *screen = app_push_screen(app, &SHOP_SCREEN);
    screen->catalogue_index = catalogue->index;
    *(ShopState *)screen->state = (ShopState){.cursor = catalogue_find_cheapest_vehicle(catalogue),
                                              .next_screen = next_screen};
    app_show_notice(app, CYAN, "First you need a trolley: %s buys it. %s for the menu.",
                    menu_format_key(app, ACTION_CONFIRM).text,
                    menu_format_key(app, ACTION_BACK).text);
}

static bool is_owned(const App *app, int vehicle)
{
    return inventory_has_vehicle(app_get_inventory(app), app_get_catalogue(app), vehicle);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    ShopState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    menu_move_cursor(app, screen, &state->cursor, event.action,
                     app_get_catalogue(app)->vehicle_count);
    if (action_to_direction(event.action) != 0 && !state->next_screen) {
        show_next_catalogue(app, screen);
        state->cursor = 0;
    }
    if (event.action != ACTION_CONFIRM)
        return;

    if (is_owned(app, state->cursor)) {
        if (try_purchase(app,
                         (Purchase){.kind = PURCHASE_SELECT_VEHICLE, .vehicle = state->cursor}))
            app_show_notice(app, GREEN, "You own this one, and will race it next.");
    } else if (try_vehicle_purchase(app, state->cursor) && state->next_screen) {
        app_replace_screen(app, state->next_screen);
    }
}

static ListRow get_row(const void *context, int index)
{
    const App *app = context;
    const char *name = app_get_catalogue(app)->vehicles[index].item.name;
    return is_owned(app, index)
               ? make_list_row(name, "owned", GREEN)
               : make_price_row(app, name, (Purchase){.kind = PURCHASE_VEHICLE, .vehicle = index});
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const ShopState *state = screen->state;
    const Catalogue *catalogue = app_get_catalogue(app);
    ListPage page = {.heading = get_item_view(app)->shop_heading,
                     .emblem = "screen.shop",
                     .hints = menu_make_hints(app, is_owned(app, state->cursor) ? "select" : "buy"),
                     .get_row = get_row,
                     .context = app,
                     .row_count = catalogue->vehicle_count,
                     .cursor = state->cursor};
    if (!state->next_screen)
        add_next_catalogue_hint(app, &page.hints);
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);

    const Inventory *inventory = app_get_inventory(app);
    const Vehicle *vehicle = &catalogue->vehicles[state->cursor];
    const int selected = app_get_selected_vehicle(app);
    const ItemPreview preview = {
        .item = &vehicle->item,
        .manufacturer = vehicle->manufacturer,
        .before =
            inventory_get_loadout(inventory, catalogue, selected < 0 ? state->cursor : selected),
        .after = inventory_get_loadout(inventory, catalogue, state->cursor)};
    draw_item_preview(app, screen, &pane, &preview);
}

const ScreenType SHOP_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(ShopState),
    .handle_input = handle_input,
    .draw = draw_screen,
};
