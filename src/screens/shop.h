/* The vehicle shop. Left and right switch between the catalogues. */
#ifndef TROLLEY_SCREENS_SHOP_H
#define TROLLEY_SCREENS_SHOP_H

#include "screens/navigation.h"

extern const ScreenType SHOP_SCREEN;

/* Opens the shop at the cheapest vehicle of catalogue, for a player who has none. If next_screen is
 * not nullptr, it replaces the shop after the purchase. */
void shop_open_for_first_vehicle(App *app, const Catalogue *catalogue,
                                 const ScreenType *next_screen);

#endif
