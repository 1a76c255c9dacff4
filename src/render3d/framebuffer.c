#include "render3d/framebuffer.h"

#include "base/alloc.h"

#include <stdlib.h>

Framebuffer framebuffer_create(int width, int height)
{
    const int pixel_count = width * height;
    const Framebuffer framebuffer = {.width = width,
                                     .height = height,
                                     .pixels = allocate_zeroed(pixel_count, sizeof(Pixel)),
                                     .depths = allocate_zeroed(pixel_count, sizeof(float))};
    for (int i = 0; i < pixel_count; i++)
        framebuffer.depths[i] = FAR_DEPTH;
    return framebuffer;
}

void framebuffer_free(Framebuffer *framebuffer)
{
    free(framebuffer->pixels);
    free(framebuffer->depths);
    *framebuffer = (Framebuffer){};
}

void framebuffer_put_pixel(Framebuffer *framebuffer, int x, int y, double depth, Pixel pixel)
{
    if (!framebuffer_contains(framebuffer, x, y))
        return;
    const int index = framebuffer_get_index(framebuffer, x, y);
    if ((float)depth < framebuffer->depths[index])
        framebuffer->pixels[index] = pixel;
}

void framebuffer_fill_background(Framebuffer *framebuffer, Color background)
{
    const int pixel_count = framebuffer->width * framebuffer->height;
    for (int i = 0; i < pixel_count; i++)
        if (framebuffer->pixels[i].color == TRANSPARENT)
            framebuffer->pixels[i] = (Pixel){.color = background, .ascii = ' '};
}

void framebuffer_move_depth_to_front(Framebuffer *framebuffer)
{
    const int pixel_count = framebuffer->width * framebuffer->height;
    for (int i = 0; i < pixel_count; i++)
        framebuffer->depths[i] = framebuffer->depths[i] < FAR_DEPTH ? 0 : FAR_DEPTH;
}
