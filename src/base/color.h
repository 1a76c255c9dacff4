/* Colours, and the number of them that a display can show. */
#ifndef TROLLEY_BASE_COLOR_H
#define TROLLEY_BASE_COLOR_H

#include "base/util.h"

/* One of:
 * - TRANSPARENT;
 * - an index into the xterm palette, from 16 to 255 (terminal themes redefine 0 to 15);
 * - COLOR_RGB_TAG | 0xRRGGBB, as returned by color_from_rgb.
 *
 * A function that derives a colour returns a palette index if all its arguments are palette
 * indices, and otherwise an unquantized RGB colour. */
typedef uint32_t Color;

constexpr Color COLOR_RGB_TAG = 1 << 24;
constexpr int PALETTE_SIZE = 256;
/* The palette ends with a ramp of greys, from dark to light. */
constexpr Color FIRST_GREY = 232;

/* As a background: keep the cell's existing background. */
constexpr Color TRANSPARENT = 0;
constexpr Color BLACK = 16;
constexpr Color BLUE = 33;
constexpr Color GREEN = 46;
constexpr Color CYAN = 51;
constexpr Color RED = 196;
constexpr Color PINK = 199;
constexpr Color ORANGE = 208;
constexpr Color GOLD = 220;
constexpr Color WHITE = 231;
constexpr Color NIGHT = 233;
constexpr Color CHARCOAL = 236;
constexpr Color SLATE = 240;
constexpr Color GREY = 246;
constexpr Color SILVER = 252;

/* In ascending order, so test for a capability with >=. */
typedef enum : uint8_t {
    COLOR_DEPTH_NONE,
    COLOR_DEPTH_8,
    COLOR_DEPTH_16,
    COLOR_DEPTH_256,
    COLOR_DEPTH_24_BIT
} ColorDepth;

/* Returns 0, 8, 16, 256 or 16,777,216. */
int color_depth_to_count(ColorDepth depth);

static inline bool color_is_rgb(Color color)
{
    return color >= COLOR_RGB_TAG;
}

/* rgb is 0xRRGGBB. */
static inline Color color_from_rgb(int rgb)
{
    return COLOR_RGB_TAG | ((Color)rgb & 0xffffff);
}

/* Returns 0xRRGGBB. TRANSPARENT is black. */
int color_to_rgb(Color color);
/* Returns the palette index, from 16 to 255, nearest to rgb, which is 0xRRGGBB. */
Color color_quantize_rgb(int rgb);

/* Quantizes an RGB colour, and returns any other unchanged. The result is below PALETTE_SIZE. */
static inline Color color_to_palette(Color color)
{
    return color_is_rgb(color) ? color_quantize_rgb(color_to_rgb(color)) : color;
}

/* Returns the nearest of the 16 ANSI colours, chosen by hue so that objects stay recognizable. */
int color_to_ansi(Color color);

/* Returns a linear blend: percent 0 gives from, and 100 gives to. */
Color color_mix(Color from, Color to, int percent);
/* Darkens color by about a fifth of full brightness per step, and preserves its hue. */
Color color_darken(Color color, int step_count);
/* Returns surface tinted by light. A linear blend would mostly quantize to a grey in the palette.
 */
Color color_apply_light(Color surface, Color light);
/* Returns a grey at percent of the brightness of color. The palette has too few dark colours to dim
 * an image evenly. */
Color color_to_dimmed_grey(Color color, int percent);
bool color_is_light(Color color);
bool color_is_dark(Color color);
/* Returns BLACK or WHITE, whichever is more legible on background. */
Color color_get_contrasting(Color background);

#endif
