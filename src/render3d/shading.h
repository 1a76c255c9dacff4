/* Flat shading: the lit, shadowed and fogged variants of a colour. It allocates nothing. */
#ifndef TROLLEY_RENDER3D_SHADING_H
#define TROLLEY_RENDER3D_SHADING_H

#include "base/color.h"

typedef enum : uint8_t { SHADE_BRIGHT, SHADE_SIDE, SHADE_DARK, SHADE_FOG, SHADE_COUNT } Shade;

/* Initialize only color_depth and fog_color. */
typedef struct {
    ColorDepth color_depth;
    Color fog_color;
    /* The shades of palette colours; TRANSPARENT until first computed. */
    Color cache[SHADE_COUNT][PALETTE_SIZE];
} Shading;

Color shading_compute(const Shading *shading, Color color, Shade shade);

/* Like shading_compute, but cached for palette colours. */
static inline Color shading_apply(Shading *shading, Color color, Shade shade)
{
    if (color_is_rgb(color))
        return shading_compute(shading, color, shade);
    Color *cached = &shading->cache[shade][color];
    if (*cached == TRANSPARENT)
        *cached = shading_compute(shading, color, shade);
    return *cached;
}

#endif
