#include "view/mall/view.h"

#include "config/asset_reference.h"
#include "view/mall/draw_context.h"
#include "view/mall/item_view.h"

static void validate_assets(const void *rules_data, Config *config)
{
    const MallRules *rules = rules_data;
    for (int i = 0; i < rules->track_count; i++) {
        const Track *track = &rules->tracks[i];
        config_check_asset_reference(config, "track", track->id, "scenery", "shop", track->scenery);
    }
    for (int i = 0; i < rules->obstacle_count; i++) {
        const ObstacleDef *obstacle = &rules->obstacles[i];
        config_check_asset_reference(config, "obstacle", obstacle->id, "art", "obstacle",
                                     obstacle->art);
    }
}

static void update_view(void *view_state, const Race *race)
{
    mall_update_effects(view_state, race);
}

static void draw_view(const void *view_state, const Race *race, const Scene *scene,
                      const Canvas *canvas)
{
    const int front_row =
        round_int(mall_get_front_y(race->world, race->state, race->displayed_seat) / ROW_METRES) -
        1;
    const OverheadLayout layout =
        overhead_create_layout(canvas, COURSE_COLUMNS, front_row, COURSE_MARGIN_ROWS / 2);
    MallDrawContext context = {.world = race->world,
                               .state = race->state,
                               .effects = view_state,
                               .scene = scene,
                               .canvas = layout.course,
                               .camera = layout.camera,
                               .race = race};
    /* With fewer than 256 colours, which includes lean detail, a black floor gives the best
     * contrast. */
    context.floor = canvas->display.color_depth >= COLOR_DEPTH_256
                        ? (Color)context.world->track->floor_color
                        : BLACK;
    context.shadow = color_mix(context.floor, BLACK, color_is_light(context.floor) ? 25 : 60);

    mall_draw_scenery(&context);
    particles_draw(&context.effects->particles, &context.canvas, context.camera, true);
    mall_draw_objects(&context);
    mall_draw_trolleys(&context);
    particles_draw(&context.effects->particles, &context.canvas, context.camera, false);
    mall_draw_hud(&context, &layout.top_hud, &layout.bottom_hud);
}

static int get_ticks_to_next_cell(const Race *race)
{
    const MallWorld *world = race->world;
    const MallState *state = race->state;
    int ticks = overhead_get_ticks_to_next_cell(
        mall_get_front_y(world, state, race->displayed_seat) / ROW_METRES,
        race_get_vehicle(race, race->displayed_seat).body->velocity.y / ROW_METRES);
    for (int seat = 0; seat < world->seat_count; seat++) {
        const VehicleRef vehicle = mall_get_vehicle(world, state, seat);
        ticks = min_int(ticks,
                        overhead_get_ticks_to_next_cell(mall_get_drawn_column(vehicle),
                                                        vehicle.body->velocity.x / COLUMN_METRES));
    }
    return ticks;
}

/* Steers towards the pointer. The target is clamped to the course, so that a pointer over the shops
 * does not hold the trolley against a wall. */
static int8_t steer_by_pointer(const Race *race, int column, int window_width)
{
    const VehicleRef vehicle = race_get_vehicle(race, race->displayed_seat);
    const double x =
        (overhead_get_left_column(COURSE_COLUMNS, window_width) + column + 0.5) * COLUMN_METRES;
    const double radius = vehicle.handling->radius;
    const Vec target = {clamp_real(x, radius, COURSE_COLUMNS * COLUMN_METRES - radius),
                        vehicle.body->position.y};
    return driver_steer((Goal){.target = target}, vehicle);
}

/* The course scrolls vertically, which curses detects. */
static OutputPath get_output_path(CameraMode)
{
    return OUTPUT_CURSES;
}

const ModeView MALL_VIEW = {
    .state_size = sizeof(MallEffects),
    .countdown_step_ms = 1000,
    .scrolls_by_cells = true,
    .item_view = &MALL_ITEM_VIEW,
    .validate_assets = validate_assets,
    .update = update_view,
    .draw = draw_view,
    .get_output_path = get_output_path,
    .get_ticks_to_next_cell = get_ticks_to_next_cell,
    .steer_by_pointer = steer_by_pointer,
    .summarize_result = mall_summarize_result,
};
