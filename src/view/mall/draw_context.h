/* The per-frame context and the drawing functions of the Mall Race view. The context owns none of
 * the data that it points to. */
#ifndef TROLLEY_VIEW_MALL_DRAW_CONTEXT_H
#define TROLLEY_VIEW_MALL_DRAW_CONTEXT_H

#include "modes/mall/mall.h"
#include "view/common/mode_view.h"
#include "view/common/particles.h"

constexpr Color RIVAL_PAINT = 160;

typedef struct {
    ParticleSystem particles;
    int tick;
    /* Remaining duration of each trolley's hit flash. */
    int hit_flash_ticks[MALL_MAX_SEATS];
} MallEffects;

typedef struct {
    const MallWorld *world;
    const MallState *state;
    const MallEffects *effects;
    const Scene *scene;
    /* The area between the two HUD rows. */
    Canvas canvas;
    OverheadCamera camera;
    const Race *race;
    Color floor, shadow;
    /* Set only while the scenery is being drawn. */
    SpriteVariants shop_fronts;
} MallDrawContext;

static inline int mall_column_to_x(const MallDrawContext *context, int column)
{
    return camera_column_to_x(context->camera, column);
}

static inline int mall_row_to_y(const MallDrawContext *context, int row)
{
    return camera_row_to_y(context->camera, row);
}

/* Returns the fractional column of the vehicle's left edge, extrapolated by one tick to compensate
 * for display latency. */
static inline double mall_get_drawn_column(VehicleRef vehicle)
{
    const double center_x = vehicle.body->position.x + vehicle.body->velocity.x * TICK_SECONDS;
    return (center_x - vehicle.handling->radius) / COLUMN_METRES;
}

/* Draws the floor shadow of an object that occupies rect, in canvas coordinates. */
void mall_draw_shadow(const MallDrawContext *context, Rect rect);
void mall_draw_scenery(const MallDrawContext *context);
void mall_draw_objects(const MallDrawContext *context);
void mall_draw_trolleys(const MallDrawContext *context);
void mall_draw_hud(const MallDrawContext *context, const Canvas *top, const Canvas *bottom);
void mall_update_effects(MallEffects *effects, const Race *race);
ResultSummary mall_summarize_result(const Race *race, Units units);

#endif
