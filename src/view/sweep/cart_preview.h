/* Draws a cart on a turntable for the item preview. No allocation outlives a call. */
#ifndef TROLLEY_VIEW_SWEEP_CART_PREVIEW_H
#define TROLLEY_VIEW_SWEEP_CART_PREVIEW_H

#include "view/sweep/cart_model.h"

/* slot selects the framing, for example a close-up for SLOT_HAT. With SLOT_UPGRADE, a cart that has
 * a trailer drives past in profile. */
void cart_preview_draw(const Canvas *canvas, CartModel cart, Slot slot, int elapsed_ms);

#endif
