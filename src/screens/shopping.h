/* Functions shared by the shop, upgrades and garage screens. Everything applies to the top screen's
 * catalogue. */
#ifndef TROLLEY_SCREENS_SHOPPING_H
#define TROLLEY_SCREENS_SHOPPING_H

#include "screens/menu.h"

/* Commits purchase, or shows why it is refused. Returns whether it succeeded. */
bool try_purchase(App *app, Purchase purchase);
bool try_vehicle_purchase(App *app, int vehicle);
/* Buys the cheapest vehicle if the player has none, even if they cannot afford it. */
void ensure_vehicle_owned(App *app);

/* Returns a row with the price of purchase, dimmed if the player cannot afford it. */
ListRow make_price_row(const App *app, const char *name, Purchase purchase);
const ItemView *get_item_view(const App *app);
void draw_item_preview(const App *app, const Screen *screen, const Canvas *pane,
                       const ItemPreview *preview);

const Catalogue *get_next_catalogue(const App *app);
void show_next_catalogue(const App *app, Screen *screen);
void add_next_catalogue_hint(const App *app, Hints *hints);

#endif
