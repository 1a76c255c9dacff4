#include "view/sweep/product_sprites.h"

#include "render3d/rasterizer.h"

typedef struct {
    const ProductSprite *product_sprite;
    double bottom, size;
} Billboard;

ProductSprite product_sprite_find(const AssetStore *assets, const char *art)
{
    ProductSprite product_sprite = {
        .sprite = assets_get_sprite(assets, format_label("product.%s", art).text),
        .icon = assets_get_sprite(assets, format_label("emblem.%s", art).text)};
    product_sprite.pixel = (Pixel){.color = product_sprite.icon->cells[0].bg,
                                   .ascii = product_sprite.icon->cells[0].ascii};
    return product_sprite;
}

Pixel product_sprite_sample(const ProductSprite *product_sprite, double u, double v)
{
    const Sprite *sprite = product_sprite->sprite;
    const int x = clamp_int((int)(u * sprite->width), 0, sprite->width - 1);
    const int y = clamp_int((int)((1 - v) * 2 * sprite->height), 0, 2 * sprite->height - 1);
    return (Pixel){.color = sprite_get_pixel(sprite, x, y), .ascii = product_sprite->pixel.ascii};
}

static Pixel shade_billboard(Renderer *renderer, const void *shader_data, const Fragment *fragment)
{
    const Billboard *billboard = shader_data;
    if (fragment->face == FACE_TOP || fragment->v_size > billboard->size / 3.5 ||
        renderer->canvas.display.lean)
        return billboard->product_sprite->pixel;
    return product_sprite_sample(billboard->product_sprite, fragment->u / billboard->size + 0.5,
                                 (fragment->v - billboard->bottom) / billboard->size);
}

void product_sprite_draw(Renderer *renderer, const ProductSprite *product_sprite, Vec position,
                         double bottom, double size)
{
    rasterize_cuboid(renderer, &(Cuboid){.center = position,
                                         .heading = renderer->camera.heading,
                                         .width = size,
                                         .length = 0.001,
                                         .bottom = bottom,
                                         .top = bottom + size,
                                         .shader = shade_billboard,
                                         .context = &(Billboard){.product_sprite = product_sprite,
                                                                 .bottom = bottom,
                                                                 .size = size}});
}
