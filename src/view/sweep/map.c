/* Draws the full store map, with the entrance at the bottom, and the minimap, which rotates with
 * the cart. No allocation outlives a call. */
#include "render3d/rasterizer.h"
#include "view/sweep/draw_context.h"

constexpr double MINIMAP_WIDTH_METRES = 22;

/* Rounds columns_per_metre down so that AISLE_PITCH is a whole number of columns, at least 2. All
 * shelf rows then have the same thickness. */
static double quantize_zoom(double columns_per_metre)
{
    return max_int(floor_int(columns_per_metre * AISLE_PITCH), 2) / AISLE_PITCH;
}

static Pixel get_fixture_pixel(const SweepDrawContext *context, FixtureKind kind)
{
    static const Pixel PIXELS[] = {[FIXTURE_SHELF] = {.color = 245, .ascii = '#'},
                                   [FIXTURE_COOLER] = {.color = 74, .ascii = '#'},
                                   [FIXTURE_BIN] = {.color = 71, .ascii = 'o'},
                                   [FIXTURE_PALLET] = {.color = 137, .ascii = 'o'},
                                   [FIXTURE_TABLE] = {.color = 137, .ascii = 'o'},
                                   [FIXTURE_TILL] = {.color = 178, .ascii = 'H'},
                                   [FIXTURE_FORKLIFT] = {.color = GOLD, .ascii = 'F'}};
    return context->display.lean ? PIXELS[FIXTURE_SHELF] : PIXELS[kind];
}

static void draw_floor_plan(const SweepDrawContext *context, Renderer *renderer)
{
    const StoreMap *map = context->map;
    for (int i = 0; i < map->fixture_count; i++) {
        const Fixture *fixture = &map->fixtures[i];
        Cuboid cuboid = cuboid_from_box(fixture->box, 0, 1);
        cuboid.pixel = get_fixture_pixel(context, fixture->kind);
        if (!context->state->fixtures[i].fall_direction &&
            renderer_is_in_view(renderer, cuboid.center, 2))
            rasterize_cuboid(renderer, &cuboid);
    }
    Cuboid ground =
        cuboid_from_box((Box){{0, 0}, {context->store->width, context->store->depth}}, 0, 0);
    ground.pixel = (Pixel){.color = NIGHT, .ascii = ' '};
    rasterize_cuboid(renderer, &ground);
    renderer_encode(renderer, context->display.color_depth >= COLOR_DEPTH_256 ? 238 : 19);
}

/* Projects position, and moves a result outside the canvas towards the centre until it is on the
 * edge. */
static Projection project_clamped(const Renderer *renderer, Vec position)
{
    const Canvas *canvas = &renderer->canvas;
    Projection projection = renderer_project(renderer, position, 0);
    const Vec half_size = {(canvas->width - 1) / 2.0, (canvas->height - 1) / 2.0};
    const Vec offset = {projection.x - half_size.x, projection.y - half_size.y};
    const double overshoot_ratio = max_real(max_real(fabs(offset.x) / max_real(half_size.x, 1),
                                                     fabs(offset.y) / max_real(half_size.y, 1)),
                                            1);
    projection.x = round_int(half_size.x + offset.x / overshoot_ratio);
    projection.y = round_int(half_size.y + offset.y / overshoot_ratio);
    return projection;
}

static void draw_markers(const SweepDrawContext *context, const Renderer *renderer, bool with_icons)
{
    const Canvas *canvas = &renderer->canvas;
    const SweepRacer *racer = context->racer;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        const Projection cart =
            renderer_project(renderer, context->state->racers[seat].body.position, 0);
        if (seat != context->seat && context->state->racers[seat].rank == 0)
            canvas_put(canvas, cart.x, cart.y, U'●',
                       make_style(standings_get_color(context->world, seat), NIGHT));
    }
    for (int entry = 0; entry < context->world->list.entry_count; entry++) {
        const Projection item = project_clamped(renderer, context->sources[entry].position);
        const ProductSprite *product_sprite =
            sweep_get_product_sprite(context, context->world->list.entries[entry].product);
        if (context->sources[entry].distance < HUGE_VAL && with_icons)
            sprite_draw_tinted(canvas, product_sprite->icon, min_int(item.x, canvas->width - 2),
                               item.y, BLUE, STYLE_HIGHLIGHT);
        else if (context->sources[entry].distance < HUGE_VAL && item.in_view)
            canvas_put(canvas, item.x, item.y, (uint32_t)product_sprite->pixel.ascii,
                       make_badge_style(product_sprite->pixel.color));
    }
    const Projection destination = project_clamped(renderer, racer->navigation.route.destination);
    if (racer->rank == 0 && (racer->navigation.target == TARGET_CHECKOUT ||
                             (racer->navigation.target >= 0 && !with_icons)))
        canvas_put(canvas, destination.x, destination.y,
                   racer->navigation.target == TARGET_CHECKOUT ? '$' : U'★',
                   make_badge_style(GOLD));
    const Projection player = renderer_project(
        renderer,
        with_icons ? racer->body.position
                   : vec_add_scaled(renderer->camera.position, renderer->camera.heading, -3),
        0);
    canvas_put(canvas, player.x, player.y,
               octant_to_pointer_glyph(get_octant(renderer->camera.heading, racer->body.heading)),
               make_badge_style(WHITE));
}

static void draw_zone_names(const SweepDrawContext *context, const Renderer *renderer)
{
    const StoreMap *map = context->map;
    const Vec label_positions[] = {
        {map->aisle_bounds.min.x / 2, map->aisle_bounds.min.y - 3},
        {(map->aisle_bounds.max.x + context->store->width) / 2, map->aisle_bounds.min.y - 3},
        {context->store->width / 2.0, context->store->depth - 3.5},
        {box_get_center(map->boost_tiles[CHECKOUT_LANE_COUNT / 2]).x, 1}};
    for (int i = 0; i < COUNT_OF(label_positions); i++) {
        const Projection projection = renderer_project(renderer, label_positions[i], 0);
        const Label name = format_zone_name(store_map_get_zone(
            map, (Vec){label_positions[i].x, i < 2 ? map->cross_aisle_y : label_positions[i].y}));
        canvas_draw_text(&renderer->canvas, projection.x - text_get_width(name.text) / 2,
                         projection.y + (i < 2), name.text, make_style(SILVER, NIGHT));
    }
}

void sweep_draw_map(const SweepDrawContext *context, const Canvas *canvas)
{
    const StoreMap *map = context->map;
    const Vec store_size = {context->store->width, context->store->depth};
    const double rows_per_metre = canvas->height / (store_size.y + 1);
    const Vec zoom = {
        quantize_zoom(min_real(canvas->width / (store_size.x + 2), 3 * rows_per_metre)),
        rows_per_metre};
    Renderer renderer = renderer_create(canvas,
                                        (Camera){.position = vec_scale(store_size, 0.5),
                                                 .heading = {0, 1},
                                                 .overhead = true,
                                                 .zoom = zoom},
                                        RESOLUTION_SUBCELL, BLACK);
    draw_floor_plan(context, &renderer);
    for (int aisle = 1; aisle <= map->aisle_count; aisle++) {
        const Projection projection = renderer_project(
            &renderer, (Vec){store_map_get_aisle_x(map, aisle), map->aisle_bounds.min.y - 1.5}, 0);
        if (aisle < 10 || aisle % 2 == 1 || zoom.x * AISLE_PITCH >= 3)
            canvas_draw_text(canvas, projection.x, projection.y, format_label("%d", aisle).text,
                             make_style(SILVER, NIGHT));
    }
    draw_zone_names(context, &renderer);
    draw_markers(context, &renderer, true);
    renderer_free(&renderer);
}

void sweep_draw_minimap(const SweepDrawContext *context, const Canvas *canvas)
{
    const Body *body = &context->racer->body;
    const double columns_per_metre =
        quantize_zoom(max_real(canvas->width / MINIMAP_WIDTH_METRES,
                               (display_is_plain(context->display) ? 4.1 : 3.1) / AISLE_PITCH));
    /* The heading snaps to quarter turns, because diagonal aisles are illegible at this scale. The
     * position is quantized, so that most frames leave the minimap unchanged. */
    const Vec heading = context->scene->camera_mode == CAMERA_OVERHEAD
                            ? (Vec){0, 1}
                            : vec_normalize_or(context->effects->chase_heading, body->heading);
    const Vec snapped_heading =
        vec_from_turns(round_int(4 * vec_turns_between((Vec){0, 1}, heading)) / 4.0);
    const Vec position = {round_int(body->position.x * columns_per_metre) / columns_per_metre,
                          round_int(body->position.y * columns_per_metre) / columns_per_metre};
    Renderer renderer =
        renderer_create(canvas,
                        (Camera){.position = vec_add_scaled(position, snapped_heading, 3),
                                 .heading = snapped_heading,
                                 .overhead = true,
                                 .zoom = {columns_per_metre, columns_per_metre / 2}},
                        RESOLUTION_SUBCELL, BLACK);
    draw_floor_plan(context, &renderer);
    if (context->display.color_depth < COLOR_DEPTH_256 || context->display.ascii) {
        canvas_fill(canvas, (Rect){.x = 0, .y = 0, .width = 1, .height = canvas->height}, U'│',
                    make_style(GREY, BLACK));
        canvas_fill(canvas,
                    (Rect){.x = 0, .y = canvas->height - 1, .width = canvas->width, .height = 1},
                    U'─', make_style(GREY, BLACK));
        canvas_put(canvas, 0, canvas->height - 1, U'└', make_style(GREY, BLACK));
    }
    draw_markers(context, &renderer, false);
    renderer_free(&renderer);
}
