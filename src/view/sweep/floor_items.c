/* Draws dropped items, puddles, boost tiles and skid marks. Nothing is allocated. */
#include "render3d/rasterizer.h"
#include "view/sweep/draw_context.h"

constexpr double DROPPED_ITEM_SIZE_METRES = 0.3;
constexpr double DROPPED_ITEM_RANGE_METRES = 13;

typedef struct {
    Pixel rim_pixel, center_pixel;
    double radius;
} PuddleShaderData;

static Pixel shade_puddle(Renderer *renderer, const void *shader_data, const Fragment *fragment)
{
    const PuddleShaderData *data = shader_data;
    /* The union of two offset circles gives an irregular outline. */
    const double distance = min_real(
        vec_length((Vec){fragment->u + 0.15 * data->radius, fragment->v}) / 0.85,
        vec_length((Vec){fragment->u - 0.5 * data->radius, fragment->v - 0.4 * data->radius}) /
            0.5);
    if (distance > data->radius)
        return (Pixel){.color = TRANSPARENT};
    return distance < 0.45 * data->radius && !renderer->canvas.display.lean ? data->center_pixel
                                                                            : data->rim_pixel;
}

static void draw_puddle(Renderer *renderer, const Puddle *puddle, double height)
{
    static const Color COLORS[SPILL_COUNT][2] = {
        [SPILL_OIL] = {100, 142},  [SPILL_EGG] = {229, 214}, [SPILL_MAYO] = {222, 230},
        [SPILL_MILK] = {153, 231}, [SPILL_SODA] = {88, 130}, [SPILL_KOMBUCHA] = {133, 218}};
    const char glyph = puddle->spill >= SPILL_SODA ? '%' : '~';
    const PuddleShaderData data = {
        .rim_pixel = {.color = COLORS[puddle->spill][0], .ascii = glyph},
        .center_pixel = {.color = COLORS[puddle->spill][1], .ascii = glyph},
        .radius = puddle->radius};
    rasterize_cuboid(renderer, &(Cuboid){.center = puddle->center,
                                         .heading = vec_from_turns(puddle->spawn_tick / 7.0),
                                         .width = 2 * data.radius,
                                         .length = 2 * data.radius,
                                         .bottom = height,
                                         .top = height,
                                         .shader = shade_puddle,
                                         .context = &data});
}

static Pixel shade_boost_tile(Renderer *renderer, const void *, const Fragment *fragment)
{
    const bool chevron = fragment->v_size < 0.4 && !renderer->canvas.display.lean &&
                         floor_int(1.5 * (fabs(fragment->u) + fabs(fragment->v))) % 2 == 1;
    return (Pixel){.color = chevron ? 27 : CYAN, .ascii = '+'};
}

static Pixel shade_finish_line(Renderer *, const void *, const Fragment *fragment)
{
    return (floor_int(fragment->u / 0.8) + floor_int(fragment->v / 0.8)) % 2 == 0
               ? (Pixel){.color = GREEN, .ascii = '$'}
               : (Pixel){.color = BLACK, .ascii = ' '};
}

static void draw_skid_marks(const SweepDrawContext *context, Renderer *renderer)
{
    const Pixel skid_pixel = {.color = color_is_dark(context->palette.floor) ? GREY : CHARCOAL,
                              .ascii = '"'};
    const SkidMark *skids = context->effects->skids;
    for (const SkidMark *skid = skids; skid < skids + MAX_SKIDS; skid++)
        for (int side = -1; side <= 1 && skid->until_tick > context->effects->tick; side += 2)
            rasterize_cuboid(renderer, &(Cuboid){.center = vec_add_scaled(
                                                     skid->position,
                                                     vec_rotate_right(skid->heading), 0.3 * side),
                                                 .heading = skid->heading,
                                                 .width = 0.12,
                                                 .length = 0.5,
                                                 .bottom = 0.005,
                                                 .top = 0.005,
                                                 .pixel = skid_pixel});
}

void sweep_draw_floor_items(const SweepDrawContext *context, Renderer *renderer)
{
    const SweepState *state = context->state;
    const double max_distance =
        context->display.lean ? DROPPED_ITEM_RANGE_METRES / 2 : DROPPED_ITEM_RANGE_METRES;
    for (const DroppedItem *item = state->dropped_items;
         item < state->dropped_items + MAX_DROPPED_ITEMS; item++)
        if (item->state != DROPPED_INACTIVE &&
            renderer_is_in_view(renderer, item->position, DROPPED_ITEM_SIZE_METRES) &&
            vec_distance(item->position, context->racer->body.position) < max_distance)
            product_sprite_draw(renderer, sweep_get_product_sprite(context, item->product),
                                item->position, item->height, DROPPED_ITEM_SIZE_METRES);
    for (int i = 0; i < MAX_PUDDLES; i++)
        if (state->puddles[i].radius > 0 &&
            renderer_is_in_view(renderer, state->puddles[i].center, state->puddles[i].radius))
            draw_puddle(renderer, &state->puddles[i], 0.02 + 0.0005 * i);
    for (int i = 0; i < context->map->boost_tile_count; i++) {
        Cuboid tile = cuboid_from_box(context->map->boost_tiles[i], 0.01, 0.01);
        tile.shader =
            i < CHECKOUT_LANE_COUNT && context->racer->item_count == context->world->list.item_count
                ? shade_finish_line
                : shade_boost_tile;
        rasterize_cuboid(renderer, &tile);
    }
    if (!context->display.lean)
        draw_skid_marks(context, renderer);
}
