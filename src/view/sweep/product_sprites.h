/* Product sprites, sampled as shelf textures or drawn as billboards. The AssetStore owns the
 * sprites. */
#ifndef TROLLEY_VIEW_SWEEP_PRODUCT_SPRITES_H
#define TROLLEY_VIEW_SWEEP_PRODUCT_SPRITES_H

#include "render3d/model.h"

typedef struct {
    const Sprite *sprite, *icon;
    /* Used when the product is too distant for sprite to be resolved. */
    Pixel pixel;
} ProductSprite;

ProductSprite product_sprite_find(const AssetStore *assets, const char *art);
/* Samples the sprite at u (left to right) and v (bottom to top), both from 0 to 1. */
Pixel product_sprite_sample(const ProductSprite *product_sprite, double u, double v);
/* Draws a camera-facing billboard that is size metres square, with its lower edge at height bottom.
 */
void product_sprite_draw(Renderer *renderer, const ProductSprite *product_sprite, Vec position,
                         double bottom, double size);

#endif
