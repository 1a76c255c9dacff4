/* Draws a Store Sweep cart with its parts and shopper, in a race or in the item preview. A
 * CartModel owns none of the data that it points to. */
#ifndef TROLLEY_VIEW_SWEEP_CART_MODEL_H
#define TROLLEY_VIEW_SWEEP_CART_MODEL_H

#include "garage/loadout.h"
#include "view/sweep/product_sprites.h"

constexpr int CART_MAX_CARGO = 16;
constexpr Color PLAYER_SHIRT = 227;

typedef struct {
    const AssetStore *assets;
    const Catalogue *catalogue;
    const Loadout *loadout;
    Pose pose;
    /* The camera is at the shopper's position, so only the shopper's hands are drawn. */
    bool first_person;
    bool walking, riding, boosting;
    const ProductSprite *cargo[CART_MAX_CARGO];
    int cargo_count;
} CartModel;

void cart_model_draw(Renderer *renderer, const CartModel *cart);
/* Draws one trailer link. link_index is 0 for the link directly behind the cart. */
void cart_model_draw_link(Renderer *renderer, const CartModel *cart, int link_index, Vec position,
                          Vec heading);

#endif
