/* Draws the fixtures and their stock, whether upright, rocking or fallen. Nothing is allocated. */
#include "render3d/rasterizer.h"
#include "view/sweep/draw_context.h"

#include <ctype.h>
#include <stdlib.h>

constexpr int ROCK_TICKS = 50;
constexpr int FALL_TICKS = 24;
constexpr int TILT_SLICE_COUNT = 5;

constexpr double FOG_START_METRES = 17;
/* In lean detail, stock beyond this distance is not drawn. */
constexpr double LEAN_STOCK_RANGE_METRES = 13;
constexpr double FALLEN_HEIGHT_METRES = 0.3;
constexpr double TOP_TILE_METRES = 0.6;
constexpr double OVERSTOCK_RANGE_METRES = 13;
constexpr double PLINTH_HEIGHT_METRES = 0.15;

/* Shader data for a fixture that holds stock. */
typedef struct {
    const SweepDrawContext *context;
    const Fixture *fixture;
    const FixtureState *state;
    /* Indexed by BAY_FRONT and BAY_BACK; nullptr if the fixture has no such bay. */
    const ProductSprite *product_sprites[2];
    Color frame_color, gap_color;
    /* Height of the lowest stock, and the height of each level, in metres. */
    double base_height, level_height;
    double length, depth;
    /* Vertical scale while tilted: the cosine of the tilt angle. */
    double height_scale;
    /* A fixture that is fewer pixels wide than this is drawn in frame_color only. */
    double min_detail_pixels;
} Rack;

typedef struct {
    double distance;
    int fixture_index;
} VisibleFixture;

static Rack make_rack(const SweepDrawContext *context, int index)
{
    static const struct {
        double base_height;
        Color frame_color, gap_color;
    } KIND_STYLES[] = {
        [FIXTURE_SHELF] = {.base_height = PLINTH_HEIGHT_METRES},
        [FIXTURE_COOLER] = {.base_height = 0.4, .frame_color = 255, .gap_color = 117},
        [FIXTURE_BIN] = {.base_height = 0.6, .frame_color = 94, .gap_color = 58},
        [FIXTURE_PALLET] = {.base_height = PLINTH_HEIGHT_METRES, .frame_color = 137},
        [FIXTURE_TABLE] = {.base_height = 0.75, .frame_color = 231},
    };
    const Fixture *fixture = &context->map->fixtures[index];
    const bool is_shelf = fixture->kind == FIXTURE_SHELF;
    Rack rack = {
        .context = context,
        .fixture = fixture,
        .state = &context->state->fixtures[index],
        .frame_color = is_shelf ? context->palette.shelf : KIND_STYLES[fixture->kind].frame_color,
        .gap_color = is_shelf ? context->palette.shadow : KIND_STYLES[fixture->kind].gap_color,
        .base_height = KIND_STYLES[fixture->kind].base_height,
        .length = fixture_get_length(fixture),
        .depth = fixture_get_depth(fixture),
        .height_scale = 1,
        .min_detail_pixels = (context->display.lean ? 4 : 1.6) *
                             (context->scene->camera_mode == CAMERA_CHASE ? 1.5 : 1)};
    rack.level_height =
        (fixture->height - rack.base_height - (fixture_has_faces(fixture) ? 0.1 : 0)) /
        fixture->level_count;
    for (BayId bay = BAY_FRONT; bay <= BAY_BACK; bay++)
        rack.product_sprites[bay] =
            fixture->bays[bay].capacity > 0
                ? sweep_get_product_sprite(context, fixture->bays[bay].product)
                : nullptr;
    return rack;
}

/* Stock is depleted from the top level down, where the change is most visible. */
static Pixel shade_stock(const Rack *rack, BayId bay, const Fragment *fragment, double height)
{
    const ProductSprite *product_sprite = rack->product_sprites[bay];
    const int facings = rack->fixture->facing_count;
    const double level_position = (height - rack->base_height) / rack->level_height;
    const double slot_position = (fragment->u / rack->length + 0.5) * facings;
    const int level = (int)level_position;
    const int slot = clamp_int((int)slot_position, 0, facings - 1);
    const double slot_pixels = rack->length / facings / fragment->u_size;
    const double level_pixels = rack->level_height / fragment->v_size;
    const Pixel gap_pixel = {.color = rack->gap_color, .ascii = ' '};
    if (level * facings + slot >= rack->state->stock[bay] &&
        (level >= rack->fixture->level_count || level_position - level > 0.2))
        return gap_pixel;
    if (level_pixels < (rack->context->display.lean ? 3 : 2.4))
        return product_sprite->pixel;
    const bool detailed = slot_pixels >= 3.5 && level_pixels >= 5 && !rack->context->display.lean;
    const double board_fraction =
        fixture_has_faces(rack->fixture) ? max_real(0.16, 1 / level_pixels) : 0;
    if (level_position - level < board_fraction)
        return (Pixel){.color = detailed ? rack->frame_color : rack->gap_color, .ascii = '='};
    if (!detailed)
        return slot_pixels >= 2 && !rack->context->display.lean &&
                       slot_position - slot > 1 - min_real(1 / slot_pixels, 0.4)
                   ? gap_pixel
                   : product_sprite->pixel;
    const double sprite_u = (slot_position - slot) * 1.15;
    const Pixel pixel = product_sprite_sample(
        product_sprite, sprite_u, (level_position - level - board_fraction) / (1 - board_fraction));
    return pixel.color == TRANSPARENT || sprite_u > 1 ? gap_pixel : pixel;
}

static Pixel shade_top(const Rack *rack, const Fragment *fragment)
{
    const BayId bay = fragment->v > 0 || !rack->product_sprites[BAY_BACK] ? BAY_FRONT : BAY_BACK;
    const double stock_fraction =
        (double)rack->state->stock[bay] / rack->fixture->bays[bay].capacity;
    const bool lean = rack->context->display.lean;
    if (stock_fraction == 0 ||
        (fixture_has_faces(rack->fixture) &&
         (fragment->distance > 0 || (fabs(fragment->v) < fragment->u_size / 2 && !lean))))
        return (Pixel){.color = rack->frame_color, .ascii = '#'};
    if (fixture_has_faces(rack->fixture) || fragment->v_size > 0.16 || lean)
        return rack->product_sprites[bay]->pixel;
    const Vec tile_position = {(fragment->u + rack->length) / TOP_TILE_METRES,
                               (fragment->v + rack->length) / TOP_TILE_METRES};
    const Pixel pixel =
        product_sprite_sample(rack->product_sprites[bay], tile_position.x - (int)tile_position.x,
                              tile_position.y - (int)tile_position.y);
    return pixel.color == TRANSPARENT ? (Pixel){.color = rack->frame_color, .ascii = ' '} : pixel;
}

static Pixel shade_end(Renderer *renderer, const Rack *rack, const Fragment *fragment,
                       double height)
{
    const double height_fraction = height / rack->fixture->height;
    if (height_fraction > 0.55 && height_fraction < 0.88 && fabs(fragment->u) < 0.36 &&
        !rack->context->display.lean) {
        /* The end face has a poster of the product in the front bay. */
        const ProductSprite *product_sprite = rack->product_sprites[BAY_FRONT];
        const Pixel pixel = fragment->u_size < 0.15
                                ? product_sprite_sample(product_sprite, fragment->u / 0.72 + 0.5,
                                                        (height_fraction - 0.55) / 0.33)
                                : product_sprite->pixel;
        return pixel.color == TRANSPARENT ? (Pixel){.color = rack->gap_color, .ascii = ' '} : pixel;
    }
    /* With fewer than 256 colours, shading cannot distinguish the end face, so it has a panel in
     * the brand colour. */
    const bool in_panel = rack->context->display.color_depth < COLOR_DEPTH_256 &&
                          height_fraction < 0.92 &&
                          fabs(fragment->u) < 0.5 - max_real(fragment->u_size, 0.08);
    return (Pixel){.color = in_panel ? rack->context->palette.brand
                                     : renderer_shade(renderer, rack->frame_color, SHADE_SIDE),
                   .ascii = '#'};
}

/* Returns the ASCII glyph for fragment. Fixtures are drawn as outlines, because a face filled with
 * letters shows no shape. */
static char get_outline_glyph(const Rack *rack, const Fragment *fragment, Pixel pixel)
{
    const Fixture *fixture = rack->fixture;
    const bool is_end_face = fragment->face == FACE_LEFT || fragment->face == FACE_RIGHT;
    const double face_width = is_end_face ? rack->depth : rack->length;
    if (fragment->face >= FACE_TOP)
        return (char)(fragment->distance > 0 && pixel.ascii == '#' ? ' ' : pixel.ascii);
    char glyph = fragment_get_line_glyph(fragment, fixture->height * rack->height_scale -
                                                       fragment->v_size / 2);
    if (glyph || fragment->v < fragment->v_size)
        return glyph ? '=' : '#';
    if (face_width > 3 * fragment->u_size &&
        (is_end_face ? fabs(fragment->u) : fragment->u) > face_width / 2 - fragment->u_size)
        return '|';
    if (is_end_face && fixture_has_faces(fixture))
        return ' ';
    const double level_height = rack->level_height * rack->height_scale;
    const int level = round_int((fragment->v - rack->base_height) / level_height);
    if (level_height > 1.9 * fragment->v_size && level > 0)
        glyph = fragment_get_line_glyph(fragment, rack->base_height + level * level_height);
    if (glyph)
        return glyph;
    const double slot_width = rack->length / fixture->facing_count;
    const double slot_position = (fragment->u + rack->length / 2) / slot_width;
    const bool stocked = pixel.ascii != '#' && pixel.ascii != '=';
    const char letter = (char)tolower(pixel.ascii);
    const bool on_product = stocked && (slot_width < 2 * fragment->u_size ||
                                        slot_position - floor_int(slot_position) < 0.5);
    return (char)(on_product ? letter : ' ');
}

static Pixel shade_rack(Renderer *renderer, const void *shader_data, const Fragment *fragment)
{
    const Rack *rack = shader_data;
    const double height = fragment->v / rack->height_scale;
    const bool is_end_face = fragment->face == FACE_LEFT || fragment->face == FACE_RIGHT;
    const BayId bay = fragment->face == FACE_BACK ? BAY_BACK : BAY_FRONT;
    Pixel pixel = {.color = rack->frame_color, .ascii = '#'};
    /* Omit the stock on distant or very narrow faces, where its colours would cost bandwidth and be
     * unrecognizable. */
    if ((rack->context->display.lean && fragment->distance > LEAN_STOCK_RANGE_METRES) ||
        (fragment->face < FACE_TOP && !is_end_face &&
         fragment->u_size > rack->length / rack->min_detail_pixels))
        pixel = (Pixel){.color = rack->frame_color, .ascii = ':'};
    else if (fragment->face >= FACE_TOP)
        pixel = shade_top(rack, fragment);
    else if (is_end_face && fixture_has_faces(rack->fixture))
        pixel = shade_end(renderer, rack, fragment, height);
    else if (rack->fixture->kind == FIXTURE_TABLE && height < rack->base_height - 0.15)
        pixel = (Pixel){.color = fabs(fragment->u) >
                                         (is_end_face ? rack->depth : rack->length) / 2 - 0.15
                                     ? GREY
                                     : TRANSPARENT,
                        .ascii = '|'};
    else if (height >= rack->base_height && rack->product_sprites[bay])
        pixel = shade_stock(rack, bay, fragment, height);
    else if (rack->fixture->kind == FIXTURE_SHELF && !rack->context->display.lean)
        pixel.color = rack->gap_color;
    if (display_is_plain(rack->context->display))
        pixel.ascii = get_outline_glyph(rack, fragment, pixel);
    if (fragment->distance > FOG_START_METRES && pixel.color != TRANSPARENT &&
        pixel.color != rack->gap_color && !rack->context->display.lean)
        pixel.color = renderer_shade(renderer, pixel.color, SHADE_FOG);
    return pixel;
}

/* Shades the back of a fallen fixture, with its shelf boards as stripes. */
static Pixel shade_fallen_rack(Renderer *renderer, const void *shader_data,
                               const Fragment *fragment)
{
    const Rack *rack = shader_data;
    const bool rib = fragment->face == FACE_TOP && fragment->v_size < 0.5 &&
                     !rack->context->display.lean && floor_int(fragment->v / 0.3) % 2 == 0;
    if (rib)
        return (Pixel){.color = rack->context->palette.shadow, .ascii = '/'};
    return (Pixel){.color = fragment->face == FACE_TOP || rack->context->display.lean
                                ? rack->frame_color
                                : renderer_shade(renderer, rack->frame_color, SHADE_SIDE),
                   .ascii = 'x'};
}

/* Returns the tilt from upright in turns; positive is forwards. */
static double get_tilt_turns(const SweepDrawContext *context, const FixtureState *state)
{
    const double age_ticks = context->state->tick + 1 - state->hit_tick;
    if (state->fall_direction)
        return state->fall_direction * 0.25 *
               min_real(age_ticks * age_ticks / (FALL_TICKS * FALL_TICKS), 1);
    return state->hit_tick == 0 || age_ticks > ROCK_TICKS
               ? 0
               : 0.025 * vec_from_turns(age_ticks / 20).x * (1 - age_ticks / ROCK_TICKS);
}

static void draw_overstock(const SweepDrawContext *context, Renderer *renderer,
                           const Fixture *fixture, int item_count)
{
    const Vec center = box_get_center(fixture->box);
    const Pixel frame_pixel = {.color = context->palette.shelf, .ascii = '|'};
    const double distance = vec_distance(center, renderer->camera.position);
    /* The chase camera is at the height of the overstock, so nearby overstock would block its view.
     */
    const bool blocks_camera =
        context->scene->camera_mode == CAMERA_CHASE && distance < OVERSTOCK_RANGE_METRES / 3;
    if (renderer->camera.overhead || context->display.lean || blocks_camera ||
        distance > OVERSTOCK_RANGE_METRES)
        return;
    rasterize_cuboid(renderer, &(Cuboid){.center = center,
                                         .heading = fixture->facing,
                                         .width = 0.2,
                                         .length = 0.2,
                                         .bottom = fixture->height,
                                         .top = fixture->top_height,
                                         .pixel = frame_pixel});
    rasterize_cuboid(renderer, &(Cuboid){.center = center,
                                         .heading = fixture->facing,
                                         .width = 1.8,
                                         .length = 0.8,
                                         .bottom = fixture->top_height - 0.1,
                                         .top = fixture->top_height,
                                         .pixel = frame_pixel});
    for (int i = 0; i < item_count; i++)
        product_sprite_draw(
            renderer, sweep_get_product_sprite(context, fixture->bays[BAY_TOP].product),
            vec_add_scaled(center, vec_rotate_right(fixture->facing), 0.55 * (i - 1)),
            fixture->top_height, 0.5);
}

static void draw_rack(const SweepDrawContext *context, Renderer *renderer, int index)
{
    Rack rack = make_rack(context, index);
    const Fixture *fixture = rack.fixture;
    const double tilt_turns = fixture->mass > 0 ? get_tilt_turns(context, rack.state) : 0;
    Cuboid cuboid = {.center = box_get_center(fixture->box),
                     .heading = fixture->facing,
                     .width = rack.length,
                     .length = rack.depth,
                     .bottom = 0,
                     .top = fixture->height,
                     .shader = shade_rack,
                     .context = &rack};
    if (fabs(tilt_turns) > 0.22) {
        const Box fallen_box = fixture_get_fallen_box(fixture, rack.state->fall_direction);
        rasterize_cuboid(renderer, &(Cuboid){.center = box_get_center(fallen_box),
                                             .heading = fixture->facing,
                                             .width = rack.length,
                                             .length = fallen_box.max.x - fallen_box.min.x,
                                             .bottom = 0,
                                             .top = FALLEN_HEIGHT_METRES,
                                             .shader = shade_fallen_rack,
                                             .context = &rack});
        return;
    }
    /* Cuboids cannot tilt, so a tilted fixture is approximated by a stack of offset slices. */
    const int slice_count = tilt_turns == 0 ? 1 : TILT_SLICE_COUNT;
    const Vec tilt = vec_from_turns(tilt_turns);
    rack.height_scale = tilt.y;
    for (int slice = 0; slice < slice_count; slice++) {
        const double slice_height = fixture->height / slice_count;
        cuboid.center = vec_add_scaled(box_get_center(fixture->box), fixture->facing,
                                       tilt.x * slice_height * slice);
        cuboid.bottom = slice_height * slice * tilt.y;
        cuboid.top = cuboid.bottom + slice_height * tilt.y;
        rasterize_cuboid(renderer, &cuboid);
    }
    if (fixture->bays[BAY_TOP].capacity > 0 && !rack.state->fall_direction)
        draw_overstock(context, renderer, fixture, rack.state->stock[BAY_TOP]);
}

static void draw_fixture(const SweepDrawContext *context, Renderer *renderer, int index)
{
    const Fixture *fixture = &context->map->fixtures[index];
    if (fixture->kind != FIXTURE_TILL && fixture->kind != FIXTURE_FORKLIFT)
        draw_rack(context, renderer, index);
    else
        model_draw(renderer,
                   assets_get_model(context->scene->assets, "prop",
                                    fixture->kind == FIXTURE_TILL ? "till" : "forklift"),
                   &(Pose){.position = box_get_center(fixture->box),
                           .heading = {0, fixture->kind == FIXTURE_TILL ? 1 : -1},
                           .height = 0,
                           .paint = context->palette.brand,
                           .odd_frame = context->odd_frame});
}

/* Returns true if fixture is between the camera and the cart, which happens when the camera trails
 * the cart around a corner. */
static bool is_occluding_cart(const SweepDrawContext *context, const Renderer *renderer,
                              const Fixture *fixture)
{
    for (int step = 0; step < 4 && !renderer->camera.overhead; step++)
        if (box_is_near(
                fixture->box,
                vec_lerp(renderer->camera.position, context->racer->body.position, step / 4.0),
                0.1))
            return true;
    return false;
}

static int compare_distances(const void *first, const void *second)
{
    const double difference =
        ((const VisibleFixture *)first)->distance - ((const VisibleFixture *)second)->distance;
    return (difference > 0) - (difference < 0);
}

void sweep_draw_fixtures(const SweepDrawContext *context, Renderer *renderer)
{
    VisibleFixture visible_fixtures[MAX_FIXTURES];
    int visible_count = 0;
    for (int i = 0; i < context->map->fixture_count; i++) {
        const Fixture *fixture = &context->map->fixtures[i];
        const Vec center = box_get_center(fixture->box);
        const double distance = vec_distance(center, renderer->camera.position);
        if (renderer_is_in_view(renderer, center, 2.8) &&
            (distance > 6 || context->state->fixtures[i].fall_direction ||
             !is_occluding_cart(context, renderer, fixture)))
            visible_fixtures[visible_count++] =
                (VisibleFixture){.distance = distance, .fixture_index = i};
    }
    qsort(visible_fixtures, (size_t)visible_count, sizeof *visible_fixtures, compare_distances);
    for (int i = 0; i < visible_count; i++)
        draw_fixture(context, renderer, visible_fixtures[i].fixture_index);
}
