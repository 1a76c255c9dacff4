#include "view/rainbow/view.h"

#include "view/rainbow/draw_context.h"

/* Pointer distance from the centre of the window that gives STEER_FULL. */
constexpr int FULL_STEER_COLUMNS = 24;

static void update_view(void *view_state, const Race *race)
{
    rainbow_update_effects(view_state, race);
}

static void draw_view(const void *view_state, const Race *race, const Scene *scene,
                      const Canvas *canvas)
{
    const RainbowWorld *world = race->world;
    const RainbowState *state = race->state;
    /* Star streaks extend down from up to 3 rows above the view, which must already be generated.
     */
    OverheadLayout layout = overhead_create_layout(canvas, world->aisle->field_columns, state->row,
                                                   ROAD_ROWS_AHEAD - 3);
    layout.camera.wrap_columns = world->aisle->field_columns;
    const RainbowDrawContext context = {.world = world,
                                        .state = state,
                                        .effects = view_state,
                                        .scene = scene,
                                        .canvas = layout.course,
                                        .camera = layout.camera,
                                        .cosmetics = race->setup.players[0].cosmetics};
    rainbow_draw_scenery(&context);
    rainbow_draw_objects(&context);
    rainbow_draw_hud(&context, &layout.top_hud, &layout.bottom_hud);
}

static int get_ticks_to_next_cell(const Race *race)
{
    const Body *body = race_get_vehicle(race, race->displayed_seat).body;
    return min_int(
        overhead_get_ticks_to_next_cell(body->position.y / ROW_METRES,
                                        body->velocity.y / ROW_METRES),
        overhead_get_ticks_to_next_cell(body->position.x / COLUMN_METRES - CART_COLUMNS / 2.0,
                                        body->velocity.x / COLUMN_METRES));
}

/* The pointer acts as an analogue stick. Steering towards its position would require moving it
 * across the window whenever the road wraps. */
static int8_t steer_by_pointer(const Race *, int column, int window_width)
{
    return pointer_to_steering(column, window_width, FULL_STEER_COLUMNS);
}

static int get_music_stage(const Race *race)
{
    return ((const RainbowState *)race->state)->score;
}

/* The road scrolls vertically, which curses detects. */
static OutputPath get_output_path(CameraMode)
{
    return OUTPUT_CURSES;
}

const ModeView RAINBOW_VIEW = {
    .state_size = sizeof(RainbowEffects),
    .countdown_step_ms = 400,
    .scrolls_by_cells = true,
    .update = update_view,
    .draw = draw_view,
    .get_output_path = get_output_path,
    .get_ticks_to_next_cell = get_ticks_to_next_cell,
    .steer_by_pointer = steer_by_pointer,
    .summarize_result = rainbow_summarize_result,
    .get_music_stage = get_music_stage,
};
