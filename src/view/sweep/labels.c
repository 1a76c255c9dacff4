/* Draws text over the 3D view: signs, item markers, speech bubbles, price tags and sparks. Nothing
 * is allocated. */
#include "view/sweep/draw_context.h"

#include <string.h>

constexpr int MAX_SIGN_PRODUCTS = 3;

constexpr double SIGN_HEIGHT_METRES = 3.4;
constexpr double NAME_RANGE_METRES = 7;
constexpr double SPEECH_RANGE_METRES = 10;
constexpr double SIGN_RANGE_METRES = 20;
/* Within this distance, a sign also shows product names. */
constexpr double SIGN_TEXT_RANGE_METRES = 17;

typedef struct {
    Vec position;
    Label title;
    int products[MAX_SIGN_PRODUCTS];
    int product_count;
} Sign;

/* Returns the left column of a label of width cells centred on x, clamped to the canvas and clear
 * of the minimap. */
static int get_label_x(const Canvas *canvas, int x, int y, int width)
{
    const Rect minimap = sweep_get_minimap_rect(canvas);
    return max_int(min_int(x - width / 2, (y < minimap.height ? minimap.x : canvas->width) - width),
                   0);
}

/* Returns true if width cells from (x, y) neither overlap nor touch a label. Labels are the only
 * bold cells. They are drawn in priority order, and one that would touch another is omitted. */
static bool is_span_free(const Canvas *canvas, int x, int y, int width)
{
    for (int i = -1; i <= width; i++) {
        const Cell *cell = canvas_get_cell(canvas, x + i, y);
        if (cell && cell->flags & STYLE_BOLD)
            return false;
    }
    return true;
}

/* Moves the label up one row if its position is occupied, and omits it if that row is occupied too.
 */
static void draw_label(const Canvas *canvas, Projection projection, const char *text, Color color)
{
    const Label padded = format_label(" %s ", text);
    const int width = text_get_width(padded.text);
    const int x = get_label_x(canvas, projection.x, projection.y, width);
    int y = clamp_int(projection.y, 0, canvas->height - 1);
    y -= !is_span_free(canvas, x, y, width);
    if (is_span_free(canvas, x, y, width))
        canvas_draw_text(canvas, x, y, padded.text, make_badge_style(color));
}

/* Keeps a label from covering the route, which is always below the horizon. */
static Projection clamp_above_horizon(const Renderer *renderer, Projection projection)
{
    projection.y =
        min_int(projection.y, round_int(renderer->canvas.height * renderer->camera.horizon) - 1);
    return projection;
}

static int draw_product_icon(const SweepDrawContext *context, const Canvas *canvas, int product,
                             int x, int y)
{
    const Sprite *icon = sweep_get_product_sprite(context, product)->icon;
    sprite_draw_tinted(canvas, icon, x, y, BLUE, STYLE_HIGHLIGHT | STYLE_BOLD);
    return x + icon->width;
}

static void collect_sign_products(const SweepDrawContext *context, Sign *sign)
{
    for (const Fixture *fixture = context->map->fixtures;
         fixture < context->map->fixtures + context->map->fixture_count; fixture++) {
        const Vec offset = vec_sub(sign->position, box_get_center(fixture->box));
        if (fixture->kind != FIXTURE_SHELF || fabs(offset.x) > AISLE_WIDTH ||
            fabs(offset.y) > 1.5 * UNIT_LENGTH)
            continue;
        const int product =
            fixture->bays[vec_dot(offset, fixture->facing) > 0 ? BAY_FRONT : BAY_BACK].product;
        int index = 0;
        while (index < sign->product_count && sign->products[index] != product)
            index++;
        if (index == sign->product_count && sign->product_count < MAX_SIGN_PRODUCTS)
            sign->products[sign->product_count++] = product;
    }
}

static void draw_sign(const SweepDrawContext *context, const Renderer *renderer, Sign sign,
                      bool lists_products)
{
    const Canvas *canvas = &renderer->canvas;
    const Projection projection = renderer_project(
        renderer, sign.position, max_real(SIGN_HEIGHT_METRES, renderer->camera.height + 0.6));
    /* Yellow is reserved for navigation, so a light brand colour is not used. */
    const bool brand_unusable =
        context->palette.brand == context->palette.wall || color_is_light(context->palette.brand);
    const CellStyle style = make_badge_style(brand_unusable ? WHITE : context->palette.brand);
    const bool over_cart =
        renderer->camera.overhead && vec_distance(sign.position, context->racer->body.position) < 3;
    if (!projection.visible || projection.distance > SIGN_RANGE_METRES || over_cart)
        return;
    const double lateral_metres = fabs(
        vec_to_local(vec_sub(sign.position, renderer->camera.position), renderer->camera.heading)
            .x);
    if (!renderer->camera.overhead && lists_products && lateral_metres > 2.5 * AISLE_PITCH)
        return;
    const bool readable = !renderer->camera.overhead &&
                          projection.distance < SIGN_TEXT_RANGE_METRES &&
                          lateral_metres < AISLE_WIDTH / 2 + 0.5;
    /* On a plain display an icon is two letters, which look like a typo next to a name. */
    const bool shows_icons = !display_is_plain(context->display);
    if (lists_products && !context->display.lean &&
        (readable ||
         (shows_icons && (renderer->camera.overhead || lateral_metres < 1.5 * AISLE_PITCH))))
        collect_sign_products(context, &sign);
    Label names[MAX_SIGN_PRODUCTS];
    int width = text_get_width(sign.title.text) + 2;
    for (int i = 0; i < sign.product_count; i++) {
        const char *name = product_get_label(&context->world->rules->products[sign.products[i]]);
        names[i] = readable ? format_label(" %s ", name) : (Label){""};
        width += 2 * shows_icons + text_get_width(names[i].text);
    }
    if (!is_span_free(canvas, projection.x - width / 2, projection.y, width))
        return;
    int x = canvas_draw_text(canvas, projection.x - width / 2, projection.y,
                             format_label(" %s ", sign.title.text).text, style);
    for (int i = 0; i < sign.product_count; i++)
        x = canvas_draw_text(
            canvas,
            shows_icons ? draw_product_icon(context, canvas, sign.products[i], x, projection.y) : x,
            projection.y, names[i].text, style);
}

static void draw_signs(const SweepDrawContext *context, const Renderer *renderer)
{
    const StoreMap *map = context->map;
    const Box aisles = map->aisle_bounds;
    const bool from_front = renderer->camera.position.y < map->cross_aisle_y;
    const double side_xs[] = {aisles.min.x - 2.5, aisles.max.x + 2.5};
    /* The nearer half is drawn first, so that its signs take priority. */
    for (int half = 0; half < 2; half++) {
        const double y =
            (map->cross_aisle_y + ((half == 0) != from_front ? aisles.max.y : aisles.min.y)) / 2;
        for (int aisle = 1; aisle <= map->aisle_count; aisle++)
            draw_sign(context, renderer,
                      (Sign){.position = {store_map_get_aisle_x(map, aisle), y},
                             .title = format_label("%d", aisle)},
                      true);
        for (int side = 0; side < COUNT_OF(side_xs); side++)
            draw_sign(
                context, renderer,
                (Sign){.position = {side_xs[side], y},
                       .title = format_zone_name(store_map_get_zone(map, (Vec){side_xs[side], y}))},
                false);
        draw_sign(context, renderer,
                  (Sign){.position = {context->store->width * (1 + half) / 3.0,
                                      context->store->depth - 1.5},
                         .title = format_zone_name(ZONE_DAIRY)},
                  false);
    }
    draw_sign(context, renderer,
              (Sign){.position = box_get_center(map->boost_tiles[CHECKOUT_LANE_COUNT / 2]),
                     .title = format_zone_name(ZONE_CHECKOUT)},
              false);
}

static void draw_item_markers(const SweepDrawContext *context, const Renderer *renderer)
{
    const Canvas *canvas = &renderer->canvas;
    const Navigation *navigation = &context->racer->navigation;
    const ShoppingList *list = &context->world->list;
    for (int entry = 0; entry < list->entry_count; entry++) {
        const Projection projection =
            renderer_project(renderer, context->sources[entry].position, 2.3);
        if (entry != navigation->target &&
            context->sources[entry].distance < (context->display.lean ? 12 : 30) &&
            projection.in_view && is_span_free(canvas, projection.x, projection.y, 0))
            draw_product_icon(context, canvas, list->entries[entry].product, projection.x - 1,
                              projection.y);
    }
}

static void draw_target_marker(const SweepDrawContext *context, const Renderer *renderer)
{
    const Canvas *canvas = &renderer->canvas;
    const Navigation *navigation = &context->racer->navigation;
    const ShoppingList *list = &context->world->list;
    Projection projection = renderer_project(renderer, navigation->route.destination, 2);
    if (navigation->target == TARGET_NONE || !projection.in_view)
        return;
    if (!renderer->camera.overhead)
        projection = clamp_above_horizon(renderer, projection);
    canvas_put(canvas, projection.x, projection.y, U'▼', make_badge_style(GOLD));
    projection.y--;
    draw_label(
        canvas, projection,
        navigation->target == TARGET_CHECKOUT
            ? "PAY HERE"
            : product_get_label(
                  &context->world->rules->products[list->entries[navigation->target].product]),
        GOLD);
}

static void draw_nearest_name(const SweepDrawContext *context, const Renderer *renderer)
{
    Projection nearest = {.distance = NAME_RANGE_METRES};
    int nearest_seat = NO_SEAT;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        const Projection projection =
            renderer_project(renderer, context->state->racers[seat].body.position, 2.3);
        if (seat != context->seat && projection.visible && projection.distance < nearest.distance) {
            nearest = projection;
            nearest_seat = seat;
        }
    }
    if (nearest_seat != NO_SEAT &&
        context->effects->bubbles[nearest_seat].until_tick <= context->effects->tick)
        draw_label(&renderer->canvas, clamp_above_horizon(renderer, nearest),
                   context->names[nearest_seat], standings_get_color(context->world, nearest_seat));
}

static void draw_bubble(const SweepDrawContext *context, const Renderer *renderer, int seat)
{
    const SpeechBubble *bubble = &context->effects->bubbles[seat];
    const SweepEntrant *entrant = &context->world->entrants[seat];
    const Canvas *canvas = &renderer->canvas;
    const Projection projection =
        renderer_project(renderer, context->state->racers[seat].body.position, 2.3);
    const bool is_local = seat == context->seat;
    Label message =
        format_label("%s", bubble->is_horn ? cosmetics_get_horn_text(loadout_get_cosmetics(
                                                 &entrant->loadout, context->world->catalogue))
                                           : bubble->text);
    if (!*message.text && entrant->shopper)
        message = dialogue_get_line(context->scene->assets,
                                    format_label("say.%s.%s", entrant->shopper->voice,
                                                 dialogue_get_remark_name(bubble->remark))
                                        .text,
                                    bubble->line);
    const Color color = bubble->is_horn ? GOLD : WHITE;
    if (projection.visible && !is_local && !renderer->camera.overhead) {
        draw_label(canvas, clamp_above_horizon(renderer, projection), message.text, color);
    } else if (is_local || (projection.distance < SPEECH_RANGE_METRES &&
                            (projection.in_view ? renderer->camera.overhead : !bubble->is_horn))) {
        /* Other speech is drawn at the edge of the viewport opposite to the direction of travel. */
        const bool at_top = renderer->camera.overhead && context->effects->overhead_lead.y < -0.3;
        const Projection edge = {.x = is_local ? canvas->width : 0,
                                 .y = at_top ? 1 : canvas->height - 1};
        if (is_local || is_span_free(canvas, 0, edge.y, 1))
            draw_label(canvas, edge,
                       is_local ? message.text
                                : format_label("%s: %s", context->names[seat], message.text).text,
                       color);
    }
}

/* Marks the player's cart with an arrow. From overhead, a cart is too small to show its owner or
 * heading. */
static void draw_heading(const SweepDrawContext *context, const Renderer *renderer)
{
    const Body *body = &context->racer->body;
    const double front_offset = context->world->entrants[context->seat].vehicle->length / 2 + 0.3;
    const Projection projection =
        renderer_project(renderer, vec_add_scaled(body->position, body->heading, front_offset), 0);
    const int octant = get_octant(renderer->camera.heading, body->heading);
    if (context->display.ascii)
        canvas_draw_text(&renderer->canvas, projection.x - 1, projection.y,
                         octant_to_arrow_text(octant, context->display), make_badge_style(WHITE));
    else
        canvas_put(
            &renderer->canvas, projection.x, projection.y, octant_to_pointer_glyph(octant),
            make_badge_style(color_get_contrasting(
                context->display.color_depth >= COLOR_DEPTH_256 ? context->palette.floor : BLACK)));
}

static void draw_particle(const Renderer *renderer, const Particle *particle)
{
    const double age_fraction = (double)particle->age_ticks / particle->life_ticks;
    const Projection projection = renderer_project(
        renderer, particle->position,
        particle->is_text ? 1.9 + age_fraction : 0.8 + 3 * age_fraction * (0.8 - age_fraction));
    const Canvas *canvas = &renderer->canvas;
    if (particle->is_text)
        canvas_draw_text(canvas,
                         get_label_x(canvas, projection.in_view ? projection.x : canvas->width / 2,
                                     projection.y, text_get_width(particle->text)),
                         projection.in_view ? projection.y : 1, particle->text, particle->style);
    else if (projection.visible && !canvas->display.lean)
        canvas_put(canvas, projection.x, projection.y, particle_get_glyph(particle),
                   particle->style);
}

void sweep_draw_labels(const SweepDrawContext *context, const Renderer *renderer)
{
    const Particle *particles = context->effects->particles.items;
    if (context->racer->rank == 0)
        draw_target_marker(context, renderer);
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++)
        if (context->effects->bubbles[seat].until_tick > context->effects->tick)
            draw_bubble(context, renderer, seat);
    draw_signs(context, renderer);
    if (context->racer->rank == 0)
        draw_item_markers(context, renderer);
    if (context->state->tick > 0 && !context->display.lean && !renderer->camera.overhead)
        draw_nearest_name(context, renderer);
    for (const Particle *particle = particles; particle < particles + MAX_PARTICLES; particle++)
        if (particle->age_ticks < particle->life_ticks)
            draw_particle(renderer, particle);
    if (renderer->camera.overhead)
        draw_heading(context, renderer);
}
