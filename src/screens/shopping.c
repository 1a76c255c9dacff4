#include "screens/shopping.h"

bool try_purchase(App *app, Purchase purchase)
{
    const Catalogue *catalogue = app_get_catalogue(app);
    const Item *item = purchase.kind == PURCHASE_VEHICLE
                           ? &catalogue->vehicles[purchase.vehicle].item
                           : &catalogue->parts[purchase.part];
    const ProfileChange change = make_purchase_change(catalogue, purchase);
    const PurchaseStatus status = profile_file_commit(app->profile_file, &change).purchase_status;
    switch (status) {
    case PURCHASE_OK:
        audio_play_effect(
            &app->audio, item->slot == SLOT_HORN ? format_label("horn-%s", item->id).text : "cash");
        break;
    case PURCHASE_INSUFFICIENT_FUNDS:
        const int price = purchase_get_price(app_get_inventory(app), catalogue, purchase);
        app_show_notice(app, ORANGE, "Card declined: you are %s short of the %s.",
                        format_money(catalogue->currency, price - app_get_balance(app)).text,
                        item_get_bare_name(item));
        break;
    case PURCHASE_ALREADY_OWNED:
        app_show_notice(app, ORANGE, "You already own the %s.", item_get_bare_name(item));
        break;
    case PURCHASE_NOT_OWNED:
        app_show_notice(app, ORANGE, "That is no longer in your garage.");
        break;
    }
    return status == PURCHASE_OK;
}

bool try_vehicle_purchase(App *app, int vehicle)
{
    const Catalogue *catalogue = app_get_catalogue(app);
    const Item *item = &catalogue->vehicles[vehicle].item;
    const int64_t shortfall = item->price - app_get_balance(app);
    /* Whatever the tuning's prices, a player without a vehicle can always get the cheapest. */
    if (shortfall > 0 && app_get_selected_vehicle(app) < 0 &&
        vehicle == catalogue_find_cheapest_vehicle(catalogue))
        profile_file_commit(
            app->profile_file,
            &(ProfileChange){.kind = CHANGE_GRANT,
                             .grant = {.currency = catalogue->currency, .amount = shortfall}});
    if (!try_purchase(app, (Purchase){.kind = PURCHASE_VEHICLE, .vehicle = vehicle}))
        return false;
    app_show_notice(app, GREEN, "Bought the %s for %s.", item_get_bare_name(item),
                    format_money(catalogue->currency, item->price).text);
    return true;
}

void ensure_vehicle_owned(App *app)
{
    if (app_get_selected_vehicle(app) < 0)
        try_vehicle_purchase(app, catalogue_find_cheapest_vehicle(app_get_catalogue(app)));
}

ListRow make_price_row(const App *app, const char *name, Purchase purchase)
{
    const Catalogue *catalogue = app_get_catalogue(app);
    const int price = purchase_get_price(app_get_inventory(app), catalogue, purchase);
    const bool is_affordable = price <= app_get_balance(app);
    ListRow row = make_list_row(name, format_money_without_unit(catalogue->currency, price).text,
                                is_affordable ? GOLD : SLATE);
    row.dimmed = !is_affordable;
    return row;
}

const ItemView *get_item_view(const App *app)
{
    return MODES[tuning_find_catalogue_owner(app->tuning, app_get_catalogue(app))].view->item_view;
}

void draw_item_preview(const App *app, const Screen *screen, const Canvas *pane,
                       const ItemPreview *preview)
{
    item_preview_draw(get_item_view(app), pane, app->assets, app_get_catalogue(app), preview,
                      menu_get_elapsed_ms(app, screen));
}

const Catalogue *get_next_catalogue(const App *app)
{
    const CatalogueList *catalogues = &app->tuning->catalogues;
    return &catalogues->items[(app_get_catalogue(app)->index + 1) % catalogues->count];
}

void show_next_catalogue(const App *app, Screen *screen)
{
    screen->catalogue_index = get_next_catalogue(app)->index;
    screen->animation_start_time = app->now;
}

void add_next_catalogue_hint(const App *app, Hints *hints)
{
    const ModeId owner = tuning_find_catalogue_owner(app->tuning, get_next_catalogue(app));
    menu_add_hint_pair(app, hints, ACTION_LEFT, ACTION_RIGHT, MODES[owner].mode->title);
}
