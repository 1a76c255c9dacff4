#include "view/sweep/view.h"

#include "config/asset_reference.h"
#include "ui/widgets.h"
#include "view/sweep/draw_context.h"
#include "view/sweep/item_view.h"

constexpr int FRAME_TICKS = 2;
constexpr int FULL_STEER_COLUMNS = 30;
constexpr int STANDINGS_COLUMNS = 27;
/* From this size, the standings and the minimap fit beside a viewport whose pixels are whole cells.
 */
constexpr int LARGE_WINDOW_COLUMNS = 170;
constexpr int LARGE_WINDOW_ROWS = 40;
constexpr int LARGE_VIEWPORT_COLUMNS = 140;
/* Lean detail limits the viewport to its size in an 80x24 window, to bound the bandwidth. */
constexpr int LEAN_COLUMNS = 80;
constexpr int LEAN_ROWS = 19;

constexpr double MIN_OVERHEAD_COLUMNS_PER_METRE = 3;

static void validate_assets(const void *rules_data, Config *config)
{
    const SweepRules *rules = rules_data;
    for (const Product *product = rules->products; product < rules->products + rules->product_count;
         product++)
        config_check_asset_reference(config, "product", product->id, *product->art ? "art" : "name",
                                     "product", product_get_art(product));
    for (const StoreDef *store = rules->stores; store < rules->stores + rules->store_count;
         store++) {
        config_check_asset_reference(config, "store", store->id, "poster", "poster", store->poster);
        if (*store->announcer && !assets_find(config->assets, ASSET_DIALOGUE,
                                              format_label("pa.%s.chime", store->announcer).text))
            error_list_add(&config->errors,
                           config_get_origin(config, "store", store->id, "announcer"),
                           "announcer: unknown announcer '%s'", store->announcer);
    }
    for (const Shopper *shopper = rules->shoppers; shopper < rules->shoppers + rules->shopper_count;
         shopper++)
        if (*shopper->voice && !assets_find(config->assets, ASSET_DIALOGUE,
                                            format_label("say.%s.bump", shopper->voice).text))
            error_list_add(&config->errors,
                           config_get_origin(config, "shopper", shopper->id, "voice"),
                           "voice: unknown voice '%s'", shopper->voice);
}

static void copy_persistent_state(void *view_state, const void *previous_view_state)
{
    SweepEffects *effects = view_state;
    const SweepEffects *previous_effects = previous_view_state;
    effects->dialogue_cursors = previous_effects->dialogue_cursors;
}

static void update_view(void *view_state, const Race *race)
{
    sweep_update_effects(view_state, race);
}

/* Output size is proportional to the number of colour edges, so whole-cell pixels cost half as many
 * bytes as half blocks. */
static bool should_use_large_pixels(const SweepDrawContext *context, const Canvas *area)
{
    return area->width >= LARGE_WINDOW_COLUMNS && area->height >= LARGE_WINDOW_ROWS &&
           !context->scene->full_resolution && !context->display.lean &&
           context->display.color_depth > COLOR_DEPTH_NONE && !context->display.ascii;
}

static Canvas draw_viewport_border(const SweepDrawContext *context, const Canvas *area)
{
    const int full_detail_columns =
        should_use_large_pixels(context, area) ? LARGE_VIEWPORT_COLUMNS : area->width;
    const int columns = context->display.lean ? LEAN_COLUMNS : full_detail_columns;
    const int rows = context->display.lean ? LEAN_ROWS : area->height;
    canvas_clear(area, NIGHT);
    return columns + 4 <= area->width
               ? widget_draw_dialog(area, columns, min_int(rows, area->height - 2), "", SLATE)
               : canvas_get_centered_region(area, columns, rows);
}

/* The camera position snaps to whole pixels and rows, which minimizes the cells that change between
 * frames. */
static Camera make_overhead_camera(const SweepDrawContext *context, const Canvas *canvas,
                                   Resolution resolution)
{
    const int pixel_columns = resolution_get_column_count(resolution);
    const double columns_per_metre =
        max_real(MIN_OVERHEAD_COLUMNS_PER_METRE * pixel_columns, canvas->height / 8.0);
    const Vec steps_per_metre = {columns_per_metre / pixel_columns, columns_per_metre / 2};
    const Vec lead = {context->effects->overhead_lead.x * canvas->width / pixel_columns / 5,
                      context->effects->overhead_lead.y * canvas->height / 4};
    const Vec position = context->racer->body.position;
    return (Camera){
        .position = {round_int(position.x * steps_per_metre.x + lead.x) / steps_per_metre.x,
                     round_int(position.y * steps_per_metre.y + lead.y) / steps_per_metre.y},
        .heading = {0, 1},
        .overhead = true,
        .zoom = {columns_per_metre, columns_per_metre / 2}};
}

static Camera make_camera(const SweepDrawContext *context, const Canvas *canvas,
                          Resolution resolution)
{
    if (context->scene->camera_mode == CAMERA_OVERHEAD)
        return make_overhead_camera(context, canvas, resolution);
    const Body *body = &context->racer->body;
    const bool chase = context->scene->camera_mode == CAMERA_CHASE;
    const bool smoothed = chase || (body->spin_rate != 0 && context->display.reduced_motion);
    const Vec heading =
        smoothed ? vec_normalize_or(context->effects->chase_heading, body->heading) : body->heading;
    const double distance_behind =
        max_real(context->world->entrants[context->seat].vehicle->length / 2, 0.55) +
        (chase ? 3.4 : 1.2);
    const double zoom_rows =
        min_real(canvas->height * 1.05, canvas->width / 3.2) * (chase ? 0.85 : 1);
    const double shake_offset = context->display.reduced_motion || context->display.lean
                                    ? 0
                                    : 0.03 * (context->effects->shake_ticks > 0);
    /* With a lower chase camera, the shopper would occlude the cart. */
    return (Camera){.position = vec_add_scaled(body->position, heading, -distance_behind),
                    .heading = heading,
                    .height = chase ? 3.7 : 1.72,
                    .horizon = (chase ? 0.13 : 0.36) + shake_offset,
                    .zoom = {2 * zoom_rows, zoom_rows}};
}

static Resolution choose_resolution(const SweepDrawContext *context, const Canvas *area)
{
    if (should_use_large_pixels(context, area))
        return RESOLUTION_CELL_PAIR;
    return context->display.lean ? RESOLUTION_CELL : RESOLUTION_SUBCELL;
}

static void render_store(const SweepDrawContext *context, const Canvas *area)
{
    const Canvas canvas = draw_viewport_border(context, area);
    const Resolution resolution = choose_resolution(context, area);
    Renderer renderer = renderer_create(&canvas, make_camera(context, &canvas, resolution),
                                        resolution, context->palette.ceiling);
    sweep_draw_carts(context, &renderer);
    sweep_draw_fixtures(context, &renderer);
    sweep_draw_floor_items(context, &renderer);
    sweep_draw_environment(context, &renderer);
    renderer_encode(&renderer, BLACK);
    sweep_draw_arrow(context, &renderer);
    sweep_draw_labels(context, &renderer);
    renderer_free(&renderer);
}

static void get_seat_names(const Race *race, const char *names[SWEEP_SEAT_COUNT])
{
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++)
        names[seat] = standings_get_name(race, seat);
}

static void draw_view(const void *view_state, const Race *race, const Scene *scene,
                      const Canvas *canvas)
{
    const SweepWorld *world = race->world;
    const SweepState *state = race->state;
    ProductSprite product_sprites[MAX_PRODUCTS] = {};
    SweepDrawContext context = {.world = world,
                                .state = state,
                                .effects = view_state,
                                .scene = scene,
                                .map = &world->map,
                                .store = world->map.store,
                                .seat = race->displayed_seat,
                                .racer = &state->racers[race->displayed_seat],
                                .display = canvas->display,
                                .palette = sweep_get_palette(world->map.store, canvas->display),
                                .product_sprites = product_sprites};
    context.odd_frame = !context.display.lean &&
                        context.effects->tick / (context.display.reduced_motion ? 30 : 9) % 2 == 1;
    get_seat_names(race, context.names);
    navigation_find_sources(world, state, context.seat, context.sources);

    const Canvas viewport = sweep_draw_hud(&context, canvas);
    if (scene->shows_map) {
        sweep_draw_map(&context, &viewport);
        return;
    }
    render_store(&context, &viewport);
    const Canvas minimap = canvas_get_region(&viewport, sweep_get_minimap_rect(&viewport));
    const Canvas standings = canvas_get_region(
        &viewport, (Rect){.x = 0, .y = 0, .width = STANDINGS_COLUMNS, .height = SWEEP_SEAT_COUNT});
    sweep_draw_minimap(&context, &minimap);
    if (context.racer->rank > 0 ||
        (viewport.height >= 4 * SWEEP_SEAT_COUNT && !context.display.lean)) {
        canvas_clear(&standings, BLACK);
        standings_draw(&standings, race);
    }
}

static int get_ticks_to_next_cell(const Race *race)
{
    return FRAME_TICKS - race->tick % FRAME_TICKS;
}

static int8_t steer_by_pointer(const Race *, int column, int window_width)
{
    const int8_t steer = pointer_to_steering(column, window_width, FULL_STEER_COLUMNS);
    /* A dead zone around the centre releases the steering, so that the cart can align itself. */
    return (int8_t)(steer > -12 && steer < 12 ? 0 : steer);
}

static ResultSummary summarize_result(const Race *race, Units)
{
    static const char *const BANNERS[] = {"FIRST THROUGH THE TILLS!", "CHECKED OUT",
                                          "THE STORE IS NOW CLOSED"};
    const int rank = ((const SweepState *)race->state)->racers[race->displayed_seat].rank;
    return (ResultSummary){.banner = BANNERS[rank == 0 ? 2 : rank > 1]};
}

static bool poll_announcement(const void *view_state, const Race *race, const AssetStore *assets,
                              Announcement *announcement)
{
    const SweepEffects *effects = view_state;
    const SweepWorld *world = race->world;
    const char *names[SWEEP_SEAT_COUNT];
    if (effects->cue_tick == announcement->tick)
        return false;
    get_seat_names(race, names);
    *announcement =
        (Announcement){.tick = effects->cue_tick,
                       .speaker = world->map.store->announcer,
                       .text = dialogue_format_announcement(assets, world, &effects->cue, names)};
    return true;
}

static const Item *get_slot_item(const Race *race, int seat, Slot slot)
{
    const SweepWorld *world = race->world;
    return loadout_get_slot_item(&world->entrants[seat].loadout, world->catalogue, slot);
}

/* Nearly every cell changes in each frame, from every camera. */
static OutputPath get_output_path(CameraMode)
{
    return OUTPUT_DIRECT;
}

const ModeView SWEEP_VIEW = {
    .state_size = sizeof(SweepEffects),
    .countdown_step_ms = 1000,
    .item_view = &SWEEP_ITEM_VIEW,
    .copy_persistent_state = copy_persistent_state,
    .validate_assets = validate_assets,
    .update = update_view,
    .draw = draw_view,
    .get_output_path = get_output_path,
    .get_ticks_to_next_cell = get_ticks_to_next_cell,
    .steer_by_pointer = steer_by_pointer,
    .summarize_result = summarize_result,
    .poll_announcement = poll_announcement,
    .get_slot_item = get_slot_item,
};
