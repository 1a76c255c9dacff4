/* The per-frame context and the drawing functions of the Rainbow Aisle view. The context owns none
 * of the data that it points to. */
#ifndef TROLLEY_VIEW_RAINBOW_DRAW_CONTEXT_H
#define TROLLEY_VIEW_RAINBOW_DRAW_CONTEXT_H

#include "modes/rainbow/rainbow.h"
#include "view/common/mode_view.h"
#include "view/common/particles.h"

typedef struct {
    ParticleSystem particles;
    int tick;
    /* Remaining duration of the flash after the trolley collects a marker. */
    int hit_flash_ticks;
    int last_trail_row;
} RainbowEffects;

typedef struct {
    const RainbowWorld *world;
    const RainbowState *state;
    const RainbowEffects *effects;
    const Scene *scene;
    /* The area between the two HUD rows. */
    Canvas canvas;
    OverheadCamera camera;
    Cosmetics cosmetics;
} RainbowDrawContext;

/* Returns the colour of a rainbow band. The colours repeat every 12 bands. */
Color rainbow_get_band_color(int band);
/* Draws glyph at the world coordinates column and row. */
void rainbow_put_cell(const RainbowDrawContext *context, int column, int row, uint32_t glyph,
                      CellStyle style);

void rainbow_draw_scenery(const RainbowDrawContext *context);
void rainbow_draw_objects(const RainbowDrawContext *context);
void rainbow_draw_hud(const RainbowDrawContext *context, const Canvas *top, const Canvas *bottom);
void rainbow_update_effects(RainbowEffects *effects, const Race *race);
ResultSummary rainbow_summarize_result(const Race *race, Units units);

#endif
