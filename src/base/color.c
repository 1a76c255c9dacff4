#include "base/color.h"

#include <stdlib.h>

typedef struct {
    int red, green, blue;
} Rgb;

constexpr int FIRST_CUBE = 16;
constexpr int GREY_COUNT = 24;
constexpr int DARKEN_STEP_PERCENT = 22;

enum : uint8_t {
    ANSI_BLACK = 0,
    ANSI_RED = 1,
    ANSI_GREEN = 2,
    ANSI_BLUE = 4,
    ANSI_WHITE = 7,
    ANSI_BRIGHT = 8
};

int color_depth_to_count(ColorDepth depth)
{
    static const int COUNTS[] = {[COLOR_DEPTH_NONE] = 0,
                                 [COLOR_DEPTH_8] = 8,
                                 [COLOR_DEPTH_16] = 16,
                                 [COLOR_DEPTH_256] = PALETTE_SIZE,
                                 [COLOR_DEPTH_24_BIT] = 1 << 24};
    return COUNTS[depth];
}

static Rgb unpack_channels(int rgb)
{
    return (Rgb){rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff};
}

static int pack_channels(Rgb rgb)
{
    return rgb.red << 16 | rgb.green << 8 | rgb.blue;
}

static inline Rgb color_to_channels(Color color)
{
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (color_is_rgb(color))
        return unpack_channels((int)color);
    if (color >= FIRST_GREY) {
        const int level = 8 + 10 * (int)(color - FIRST_GREY);
        return (Rgb){level, level, level};
    }
    const int cube = max_int((int)color - FIRST_CUBE, 0);
    return (Rgb){LEVELS[cube / 36], LEVELS[cube / 6 % 6], LEVELS[cube % 6]};
}

static int get_max_channel(Rgb rgb)
{
    return max_int(rgb.red, max_int(rgb.green, rgb.blue));
}

static int get_min_channel(Rgb rgb)
{
    return min_int(rgb.red, min_int(rgb.green, rgb.blue));
}

static int level_to_cube_index(int level)
{
    return level < 115 ? level >= 48 : (level - 35) / 40;
}

static int compute_distance(Rgb a, Rgb b)
{
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

static Color find_nearest_grey(int level)
{
    return FIRST_GREY + (Color)clamp_int((level - 3) / 10, 0, GREY_COUNT - 1);
}

static Color quantize_channels(Rgb rgb)
{
    const Color grey = find_nearest_grey((rgb.red + rgb.green + rgb.blue) / 3);
    const Color cube = (Color)(FIRST_CUBE + 36 * level_to_cube_index(rgb.red) +
                               6 * level_to_cube_index(rgb.green) + level_to_cube_index(rgb.blue));
    return compute_distance(rgb, color_to_channels(grey)) <
                   compute_distance(rgb, color_to_channels(cube))
               ? grey
               : cube;
}

static Color color_from_channels(Rgb rgb, bool is_rgb)
{
    if (!is_rgb)
        return quantize_channels(rgb);
    return color_from_rgb(pack_channels((Rgb){
        clamp_int(rgb.red, 0, 255), clamp_int(rgb.green, 0, 255), clamp_int(rgb.blue, 0, 255)}));
}

Color color_quantize_rgb(int rgb)
{
    return quantize_channels(unpack_channels(rgb));
}

static int compute_luma(Color color)
{
    const Rgb rgb = color_to_channels(color);
    return (3 * rgb.red + 6 * rgb.green + rgb.blue) / 10;
}

Color color_mix(Color from, Color to, int percent)
{
    const Rgb a = color_to_channels(from);
    const Rgb b = color_to_channels(to);
    return color_from_channels((Rgb){a.red + (b.red - a.red) * percent / 100,
                                     a.green + (b.green - a.green) * percent / 100,
                                     a.blue + (b.blue - a.blue) * percent / 100},
                               color_is_rgb(from) || color_is_rgb(to));
}

Color color_darken(Color color, int step_count)
{
    if (color_is_rgb(color) || color >= FIRST_GREY)
        return color_mix(color, BLACK, DARKEN_STEP_PERCENT * step_count);
    /* A blend with black would quantize to another hue, so step down the palette's colour cube. */
    int darker = FIRST_CUBE;
    for (int channel_stride = 1; channel_stride <= 36; channel_stride *= 6) {
        const int level = ((int)color - FIRST_CUBE) / channel_stride % 6;
        darker += channel_stride * max_int(level - step_count, level > 0 && step_count == 1);
    }
    return (Color)darker;
}

Color color_to_dimmed_grey(Color color, int percent)
{
    const int level = compute_luma(color) * percent / 100;
    return color_is_rgb(color) ? color_from_channels((Rgb){level, level, level}, true)
                               : find_nearest_grey(level);
}

bool color_is_light(Color color)
{
    return compute_luma(color) > 140;
}

bool color_is_dark(Color color)
{
    return get_max_channel(color_to_channels(color)) <= 95;
}

Color color_apply_light(Color surface, Color light)
{
    const Rgb rgb = color_to_channels(light);
    const int middle = (get_max_channel(rgb) + get_min_channel(rgb)) / 2;
    const int unlit_channel = color_is_light(surface) ? 215 : 0;
    const int lit_channel = color_is_light(surface) ? 255 : 95;
    return color_from_channels((Rgb){rgb.red >= middle ? lit_channel : unlit_channel,
                                     rgb.green >= middle ? lit_channel : unlit_channel,
                                     rgb.blue >= middle ? lit_channel : unlit_channel},
                               color_is_rgb(surface) || color_is_rgb(light));
}

Color color_get_contrasting(Color background)
{
    return color_is_light(background) ? BLACK : WHITE;
}

int color_to_rgb(Color color)
{
    return pack_channels(color_to_channels(color));
}

int color_to_ansi(Color color)
{
    const Rgb rgb = color_to_channels(color);
    const int max_channel = get_max_channel(rgb);
    const int min_channel = get_min_channel(rgb);
    if (max_channel - min_channel <= 40) {
        if (max_channel < 130)
            return max_channel < 70 ? ANSI_BLACK : ANSI_BLACK + ANSI_BRIGHT;
        return min_channel < 235 ? ANSI_WHITE : ANSI_WHITE + ANSI_BRIGHT;
    }
    /* Green has a lower threshold than red and blue, which maps orange to yellow and azure to blue.
     */
    const int span = max_channel - min_channel;
    const bool green = 100 * (rgb.green - min_channel) > (rgb.blue == max_channel ? 60 : 45) * span;
    return (100 * (rgb.red - min_channel) > 55 * span ? ANSI_RED : 0) + (green ? ANSI_GREEN : 0) +
           (100 * (rgb.blue - min_channel) > 55 * span ? ANSI_BLUE : 0) +
           (max_channel > 215 ? ANSI_BRIGHT : 0);
}
