#include "render3d/shading.h"

constexpr int BLEND_PERCENT = 45;

Color shading_compute(const Shading *shading, Color color, Shade shade)
{
    /* With fewer than 256 colours, a shade would quantize to a different hue. */
    if (shading->color_depth < COLOR_DEPTH_256)
        return color;
    if (shade == SHADE_SIDE || shade == SHADE_DARK)
        return color_darken(color, shade == SHADE_DARK ? 3 : 1);
    return color_mix(color, shade == SHADE_FOG ? shading->fog_color : WHITE, BLEND_PERCENT);
}
