#include "ui/animations.h"

#include "base/alloc.h"
#include "base/rng.h"
#include "base/vec.h"

#include <stdlib.h>

constexpr int FADE_BRIGHTNESS_PERCENT = 50;
constexpr int ROCKET_INTERVAL_MS = 450;
constexpr int CLIMB_MS = 400;
constexpr int BURST_MS = 1100;
constexpr int SPARKS_PER_RING = 18;

/* A dimmed cell has only greys, so it fits in a third of a Cell. fg and bg are palette indices
 * relative to FIRST_GREY. */
typedef struct FadedCell {
    uint32_t glyph : 22, fg : 5, bg : 5;
} FadedCell;

void crossfade_capture(Crossfade *crossfade, const Canvas *canvas)
{
    Color offsets[PALETTE_SIZE];
    for (int index = 0; index < PALETTE_SIZE; index++)
        offsets[index] = color_to_dimmed_grey((Color)index, FADE_BRIGHTNESS_PERCENT) - FIRST_GREY;
    free(crossfade->cells);
    FadedCell *faded = allocate_zeroed(canvas->width * canvas->height, sizeof *faded);
    *crossfade = (Crossfade){.cells = faded, .width = canvas->width, .height = canvas->height};
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_get_cell(canvas, x, y);
            *faded++ = (FadedCell){.glyph = cell->glyph & 0x3fffffU,
                                   .fg = offsets[color_to_palette(cell->fg)] & 0x1f,
                                   .bg = offsets[color_to_palette(cell->bg)] & 0x1f};
        }
    }
}

void crossfade_draw(const Crossfade *crossfade, const Canvas *canvas, int step)
{
    if (step > 0) {
        canvas_scale_brightness(canvas, FADE_BRIGHTNESS_PERCENT);
        return;
    }
    const FadedCell *faded = crossfade->cells;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++, faded++)
            *canvas_get_cell(canvas, x, y) =
                make_cell(faded->glyph, make_style(FIRST_GREY + faded->fg, FIRST_GREY + faded->bg));
}

void crossfade_free(Crossfade *crossfade)
{
    free(crossfade->cells);
    *crossfade = (Crossfade){};
}

static void put_if_blank(const Canvas *canvas, int x, int y, uint32_t glyph, Color color)
{
    for (int neighbor_x = x - 1; neighbor_x <= x + 1; neighbor_x++) {
        const Cell *cell = canvas_get_cell(canvas, neighbor_x, y);
        if (!cell || cell->glyph != ' ' || cell->bg != NIGHT)
            return;
    }
    canvas_put(canvas, x, y, glyph, make_plain_style(color));
}

static void draw_rocket(const Canvas *canvas, int rocket_index, int age_ms)
{
    static const Color COLORS[] = {GOLD, PINK, CYAN, GREEN, ORANGE, 141};
    Rng rng = rng_create_stream(0, rocket_index);
    const int x = rng_generate_int(&rng, 2, canvas->width - 2);
    const int y = rng_generate_int(&rng, 1, canvas->height / 2);
    if (age_ms < CLIMB_MS) {
        put_if_blank(canvas, x, y + (canvas->height - y) * (CLIMB_MS - age_ms) / CLIMB_MS, '|',
                     SILVER);
        return;
    }
    const double progress = (double)(age_ms - CLIMB_MS) / BURST_MS;
    const uint32_t glyph = U"*+·"[(progress >= 0.4) + (progress >= 0.75)];
    for (int spark = 0; spark < 2 * SPARKS_PER_RING && progress < 1; spark++) {
        const Vec direction = vec_from_turns((double)spark / SPARKS_PER_RING);
        const double radius = (spark < SPARKS_PER_RING ? 5.5 : 3) * sqrt(progress);
        put_if_blank(canvas, x + round_int(2 * radius * direction.x),
                     y + round_int(radius * direction.y + 2 * progress * progress), glyph,
                     COLORS[rocket_index % COUNT_OF(COLORS)]);
    }
}

void draw_fireworks(const Canvas *canvas, int elapsed_ms)
{
    const int newest_index = elapsed_ms / ROCKET_INTERVAL_MS;
    for (int rocket_index = max_int(newest_index - 3, 0); rocket_index <= newest_index;
         rocket_index++)
        draw_rocket(canvas, rocket_index, elapsed_ms - rocket_index * ROCKET_INTERVAL_MS);
}

void draw_starfield(const Canvas *canvas, int elapsed_ms)
{
    Rng rng = rng_create_stream(0, 0);
    for (int star = 0; star < canvas->width * canvas->height / 45; star++) {
        const int x = rng_generate_int(&rng, 0, canvas->width - 1);
        const int y = rng_generate_int(&rng, 0, canvas->height - 1);
        const bool is_twinkling = (elapsed_ms / 400 + star) % 13 == 0;
        put_if_blank(canvas, x, y, is_twinkling ? '+' : U'·', is_twinkling ? WHITE : 61);
    }
}
