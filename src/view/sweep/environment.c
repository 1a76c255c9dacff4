/* Draws the floor, walls and ceiling in the style of each store. Nothing is allocated. */
#include "render3d/rasterizer.h"
#include "view/sweep/draw_context.h"

constexpr double WALL_THICKNESS_METRES = 1;
constexpr Vec SCREEN_SIZE_METRES = {2.4, 1.4};

typedef enum : uint8_t { WALL_FRONT, WALL_BACK, WALL_PRODUCE, WALL_OFFERS, WALL_COUNT } WallId;

typedef struct {
    const SweepDrawContext *context;
    WallId id;
} WallShaderData;

StorePalette sweep_get_palette(const StoreDef *store, DisplayMode display)
{
    const Color brand = (Color)store->brand_color;
    if (display.color_depth >= COLOR_DEPTH_256)
        return (StorePalette){.floor = (Color)store->floor_color,
                              .tile = (Color)store->tile_color,
                              .wall = (Color)store->wall_color,
                              .ceiling = (Color)store->ceiling_color,
                              .light = 230,
                              .shelf = (Color)store->shelf_color,
                              .shadow = 235,
                              .brand = brand};
    /* The ANSI colours are too saturated for a floor: products would not stand out against them. */
    const int hue = color_to_ansi((Color)store->wall_color) % 8;
    const bool grey = hue == 0 || hue == 7;
    return (StorePalette){
        .floor = BLACK,
        .tile = display.ascii ? BLACK : 243,
        .wall = grey || color_is_dark((Color)store->wall_color) ? 19 : (Color)store->wall_color,
        .ceiling = BLACK,
        .light = WHITE,
        .shelf = (Color)store->shelf_color,
        .shadow = BLACK,
        .brand = color_is_dark(brand) ? 34 : brand};
}

/* Returns true if coordinate modulo period is less than width. */
static bool is_in_band(double coordinate, double period, double width)
{
    return coordinate - period * floor_int(coordinate / period) < width;
}

/* Returns x relative to the centre of aisle 1, so that aisle centres are at multiples of
 * AISLE_PITCH. */
static double world_to_aisle_x(const SweepDrawContext *context, double x)
{
    return x - store_map_get_aisle_x(context->map, 1);
}

static bool is_accent_tile(const SweepDrawContext *context, double u, double v)
{
    switch (context->store->flooring) {
    case FLOORING_TILES:
        return (floor_int(u / (AISLE_PITCH / 4)) + floor_int(v / 1.6)) % 2 != 0;
    case FLOORING_SLABS:
        return (floor_int(u / AISLE_PITCH) + floor_int(v / AISLE_PITCH)) % 2 != 0;
    case FLOORING_PLANKS:
        return is_in_band(v + 1.7 * floor_int(u / (AISLE_PITCH / 5)), 5.1, 1.7);
    case FLOORING_CARPET:
        return is_in_band(u + 0.5, AISLE_PITCH / 2, 1) && is_in_band(v, 3, 1.2);
    case FLOORING_GLOSS:
        break;
    }
    return is_in_band(u + 0.3, AISLE_PITCH, 0.6) ? is_in_band(v, 3, 2) : is_in_band(v, 12, 0.8);
}

static Pixel shade_floor(Renderer *renderer, const void *shader_data, const Fragment *fragment)
{
    const SweepDrawContext *context = shader_data;
    const StorePalette *palette = &context->palette;
    const double u = world_to_aisle_x(context, fragment->u);
    if (renderer->camera.overhead) {
        /* Only sparse dots are drawn, because a dense pattern would be retransmitted whenever the
         * camera moves. */
        const bool grid_dot = !context->display.lean &&
                              is_in_band(u, AISLE_PITCH / 2, fragment->u_size) &&
                              is_in_band(fragment->v, 2.4, fragment->v_size);
        if (!box_is_near((Box){{0, 0}, {context->store->width, context->store->depth}},
                         (Vec){fragment->u, fragment->v}, 0))
            return (Pixel){.color = BLACK, .ascii = ' '};
        return grid_dot ? (Pixel){.color = palette->tile, .ascii = '.'}
                        : (Pixel){.color = context->display.color_depth >= COLOR_DEPTH_256
                                               ? palette->floor
                                               : BLACK,
                                  .ascii = ' '};
    }
    if (context->display.lean)
        return (Pixel){.color = palette->floor, .ascii = ' '};
    if (fragment->v_size > (context->scene->camera_mode == CAMERA_CHASE ? 0.55 : 0.9))
        return (Pixel){.color = context->store->flooring == FLOORING_TILES
                                    ? renderer_shade(renderer, palette->floor, SHADE_SIDE)
                                    : palette->floor,
                       .ascii = ' '};
    /* A plain display cannot show tile colours, so a grid of dots conveys motion. */
    const bool grid_dot = display_is_plain(context->display) &&
                          is_in_band(u, AISLE_PITCH / 4, fragment->u_size) &&
                          is_in_band(fragment->v, 1.6, max_real(fragment->v_size, 0.5));
    return (Pixel){.color =
                       is_accent_tile(context, u, fragment->v) ? palette->tile : palette->floor,
                   .ascii = grid_dot ? '.' : ' '};
}

static Pixel shade_ceiling(Renderer *, const void *shader_data, const Fragment *fragment)
{
    const SweepDrawContext *context = shader_data;
    const StorePalette *palette = &context->palette;
    const double u = world_to_aisle_x(context, fragment->u);
    const Pixel light = {.color = palette->light, .ascii = '-'};
    const Pixel unlit = {.color = palette->ceiling, .ascii = ' '};
    if (fragment->v_size > 2.2 || context->display.lean)
        return unlit;
    switch (context->store->ceiling) {
    case CEILING_STRIPS:
        return is_in_band(u + 0.3, AISLE_PITCH, 0.6) && is_in_band(fragment->v, 5, 3.2) ? light
                                                                                        : unlit;
    case CEILING_GIRDERS:
        if (is_in_band(fragment->v, 8, 1.2))
            return (Pixel){.color = context->display.color_depth >= COLOR_DEPTH_256 ? 239 : BLACK,
                           .ascii = ' '};
        return is_in_band(u + 0.7, 2 * AISLE_PITCH, 1.4) && is_in_band(fragment->v + 4, 8, 1.8)
                   ? light
                   : unlit;
    case CEILING_BEAMS:
        return is_in_band(fragment->v, 5, 1.3) || is_in_band(u + 0.3, 2 * AISLE_PITCH, 0.6)
                   ? (Pixel){.color = 130, .ascii = ' '}
                   : unlit;
    case CEILING_PANELS:
        return is_in_band(u + 1, AISLE_PITCH, 2) && is_in_band(fragment->v, 5, 2)
                   ? (Pixel){.color = WHITE, .ascii = '-'}
                   : unlit;
    case CEILING_SPOTS:
        break;
    }
    return is_in_band(u + 0.4, AISLE_PITCH, 0.8) && is_in_band(fragment->v, 6, 1.2)
               ? (Pixel){.color = CYAN, .ascii = '*'}
               : unlit;
}

/* Shades the wall of televisions. Each shows colour bars, a sunset or a solid colour, and changes
 * channel with a separate phase. */
static Pixel shade_screen(const SweepDrawContext *context, const Fragment *fragment)
{
    static const Color BAR_COLORS[] = {231, 226, 51, 46, 201, 196, 21};
    const int column = floor_int(fragment->u / SCREEN_SIZE_METRES.x);
    const int row = floor_int(fragment->v / SCREEN_SIZE_METRES.y - 0.5);
    const Vec uv = {fragment->u / SCREEN_SIZE_METRES.x - column,
                    fragment->v / SCREEN_SIZE_METRES.y - 0.5 - row};
    const int channel = wrap_int(3 * column + 5 * row +
                                     (context->display.reduced_motion
                                          ? 0
                                          : (context->effects->tick + 17 * column + 29 * row) / 70),
                                 7);
    const bool detailed = fragment->u_size < 0.3 && !context->display.lean;
    if (fragment->u_size < 0.6 && (uv.x < 0.1 || uv.y < 0.14))
        return (Pixel){.color = BLACK, .ascii = ' '};
    if (detailed && channel % 3 == 0)
        return (Pixel){.color = BAR_COLORS[(int)(uv.x * 4) % 4 + channel / 3], .ascii = '%'};
    if (detailed && channel % 3 == 1) {
        const Color sky_color = fabs(uv.x - 0.55) < 0.15 && uv.y < 0.8 ? 226 : 205;
        return (Pixel){.color = uv.y < 0.45 ? 27 : sky_color, .ascii = '~'};
    }
    return (Pixel){.color = BAR_COLORS[channel], .ascii = '@'};
}

static Pixel shade_wall(Renderer *renderer, const void *shader_data, const Fragment *fragment)
{
    const WallShaderData *wall = shader_data;
    const SweepDrawContext *context = wall->context;
    const StorePalette *palette = &context->palette;
    if (fragment->face == FACE_TOP)
        return (Pixel){.color = palette->wall, .ascii = '#'};
    const char skirting_glyph = fragment->v < fragment->v_size ? '_' : ' ';
    if (wall->id == WALL_OFFERS && context->store->side_wall == SIDE_WALL_SCREENS &&
        fragment->v > 0.7 && fragment->v < 4.9)
        return shade_screen(context, fragment);
    /* The front window, which shows the car park and the sky. */
    if (wall->id == WALL_FRONT && fragment->v > 0.5 && fragment->v < 3.2)
        return is_in_band(fragment->u, 4, 0.35) && fragment->u_size < 0.35
                   ? (Pixel){.color = palette->shadow, .ascii = '|'}
                   : (Pixel){.color = fragment->v < 1.3 && !context->display.lean ? 109 : 153,
                             .ascii = ' '};
    if (fragment->v > 2.2 && fragment->v < 2.8 && !context->display.lean)
        return (Pixel){.color = palette->brand == palette->wall ? WHITE : palette->brand,
                       .ascii = fragment_get_line_glyph(fragment, 2.5) ? '~' : ' '};
    const bool is_side_wall = wall->id == WALL_PRODUCE || wall->id == WALL_OFFERS;
    return (Pixel){.color = is_side_wall ? renderer_shade(renderer, palette->wall, SHADE_SIDE)
                                         : palette->wall,
                   .ascii = skirting_glyph};
}

void sweep_draw_environment(const SweepDrawContext *context, Renderer *renderer)
{
    const StoreDef *store = context->store;
    const Box interior = {{0, 0}, {store->width, store->depth}};
    const double produce_direction = store->produce_side == SIDE_LEFT ? -1 : 1;
    const Vec outward_normals[WALL_COUNT] = {
        {0, -1}, {0, 1}, {produce_direction, 0}, {-produce_direction, 0}};
    for (WallId id = 0; id < WALL_COUNT; id++) {
        const Vec size = vec_to_local(interior.max, outward_normals[id]);
        const double distance = fabs(size.y) / 2;
        /* Skip a wall that the camera is behind, so that the interior stays visible. */
        const bool camera_outside =
            vec_dot(vec_sub(renderer->camera.position, box_get_center(interior)),
                    outward_normals[id]) > distance;
        if (!camera_outside || renderer->camera.overhead)
            rasterize_cuboid(
                renderer,
                &(Cuboid){.center = vec_add_scaled(box_get_center(interior), outward_normals[id],
                                                   distance + WALL_THICKNESS_METRES / 2),
                          .heading = outward_normals[id],
                          .width = fabs(size.x) + 2 * WALL_THICKNESS_METRES,
                          .length = WALL_THICKNESS_METRES,
                          .bottom = 0,
                          .top = store->ceiling_height,
                          .shader = shade_wall,
                          .context = &(WallShaderData){.context = context, .id = id}});
    }
    rasterize_plane(renderer, 0, shade_floor, context);
    if (!renderer->camera.overhead)
        rasterize_plane(renderer, store->ceiling_height, shade_ceiling, context);
}
