/* An image with a colour and a depth for each pixel, independent of how pixels map to terminal
 * cells. A Framebuffer owns its buffers until framebuffer_free. */
#ifndef TROLLEY_RENDER3D_FRAMEBUFFER_H
#define TROLLEY_RENDER3D_FRAMEBUFFER_H

#include "base/color.h"

/* The depth of a pixel that nothing occludes, in metres. */
constexpr float FAR_DEPTH = 1000;

typedef struct {
    /* A palette or RGB colour. TRANSPARENT means undrawn, and from a shader discards the fragment.
     */
    Color color;
    /* The character shown on an ASCII or monochrome display. */
    char ascii;
    /* Shown in reverse video on a monochrome display. */
    bool highlighted;
} Pixel;

typedef struct {
    int width, height;
    /* Column-major, because the rasterizer draws in columns: see framebuffer_get_index. */
    Pixel *pixels;
    float *depths;
} Framebuffer;

/* Every pixel starts TRANSPARENT, at FAR_DEPTH. */
Framebuffer framebuffer_create(int width, int height);
void framebuffer_free(Framebuffer *framebuffer);

static inline bool framebuffer_contains(const Framebuffer *framebuffer, int x, int y)
{
    return x >= 0 && x < framebuffer->width && y >= 0 && y < framebuffer->height;
}

/* Returns the index of (x, y) in pixels and depths. */
static inline int framebuffer_get_index(const Framebuffer *framebuffer, int x, int y)
{
    return x * framebuffer->height + y;
}

/* Writes pixel if (x, y) is in bounds and passes the depth test. Does not update the depth. */
void framebuffer_put_pixel(Framebuffer *framebuffer, int x, int y, double depth, Pixel pixel);
/* Replaces every TRANSPARENT pixel with a blank one of the colour background. */
void framebuffer_fill_background(Framebuffer *framebuffer, Color background);
/* Sets every depth nearer than FAR_DEPTH to 0, so that nothing drawn later occludes that pixel. */
void framebuffer_move_depth_to_front(Framebuffer *framebuffer);

#endif
