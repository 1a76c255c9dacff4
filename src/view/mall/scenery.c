/* Draws the floor, the walls, and the shops and walkways on both sides of the course. Nothing is
 * allocated. */
#include "view/mall/draw_context.h"

constexpr int SHOP_COLUMNS = 11;
constexpr int SHOP_ROWS = 8;
constexpr int WALKWAY_COLUMNS = 20;
constexpr int ORNAMENT_ROWS = 11;
constexpr int TILE_COLUMNS = 8;
constexpr int TILE_ROWS = 4;
constexpr Color WALKWAY_COLOR = 234;

typedef enum : int8_t { LEFT = -1, RIGHT = 1 } Side;

static int floor_div(int value, int divisor)
{
    return (value - wrap_int(value, divisor)) / divisor;
}

static int get_bottom_row(const MallDrawContext *context)
{
    return context->camera.top_row - context->canvas.height + 1;
}

/* Returns the canvas x of an object that is width columns wide and distance columns outside the
 * course. */
static int get_outside_x(const MallDrawContext *context, Side side, int distance, int width)
{
    return mall_column_to_x(context, side == LEFT ? -distance - width : COURSE_COLUMNS + distance);
}

/* Consecutive blocks cycle through every shop front before one repeats. */
static const Sprite *get_shop_sprite(const MallDrawContext *context, Side side, int distance,
                                     int block)
{
    const int first_variant = (int)(context->world->seed % 6) + distance;
    return variants_get_sprite(context->shop_fronts,
                               first_variant + (side == LEFT ? block : block + 3));
}

static void draw_shops(const MallDrawContext *context, Side side, int distance)
{
    const int row_offset = side == LEFT ? distance : distance + SHOP_ROWS / 2;
    for (int block = floor_div(get_bottom_row(context) + row_offset, SHOP_ROWS);
         block * SHOP_ROWS - row_offset <= context->camera.top_row; block++)
        sprite_draw(&context->canvas, get_shop_sprite(context, side, distance, block),
                    get_outside_x(context, side, distance, SHOP_COLUMNS),
                    mall_row_to_y(context, (block + 1) * SHOP_ROWS - row_offset - 1));
}

static void draw_walkway(const MallDrawContext *context, Side side, int distance)
{
    const int x = get_outside_x(context, side, distance, WALKWAY_COLUMNS);
    const Canvas walkway = canvas_get_region(
        &context->canvas,
        (Rect){.x = x, .y = 0, .width = WALKWAY_COLUMNS, .height = context->canvas.height});
    canvas_clear(&walkway, WALKWAY_COLOR);
    for (int block = floor_div(get_bottom_row(context), ORNAMENT_ROWS);
         block * ORNAMENT_ROWS <= context->camera.top_row; block++) {
        Rng rng = rng_create_stream(context->world->seed + (uint64_t)block, side * distance);
        const Sprite *ornament =
            assets_get_variant(context->scene->assets, "concourse", 3 * block + side * distance);
        const int column = rng_generate_int(&rng, 1, WALKWAY_COLUMNS - ornament->width - 1);
        const int row =
            block * ORNAMENT_ROWS + rng_generate_int(&rng, ornament->height, ORNAMENT_ROWS - 1);
        sprite_draw(&context->canvas, ornament, x + column, mall_row_to_y(context, row));
    }
}

/* Fills the margin on one side of the course with alternating shops and walkways, from the track
 * outwards. */
static void draw_side(const MallDrawContext *context, Side side)
{
    const int margin_columns = (context->canvas.width - COURSE_COLUMNS + 1) / 2;
    for (int distance = 1; distance < margin_columns; distance += SHOP_COLUMNS + WALKWAY_COLUMNS) {
        draw_shops(context, side, distance);
        draw_walkway(context, side, distance + SHOP_COLUMNS);
    }
}

/* Draws one row of a wall in neon_color, the colour of the nearest shop, and its glow on the floor.
 */
static void draw_wall(const MallDrawContext *context, Side side, int row, Color neon_color)
{
    const Canvas *canvas = &context->canvas;
    const CourseRow *course_row = course_get_row(&context->world->course, row);
    const int y = mall_row_to_y(context, row);
    const int edge_x =
        mall_column_to_x(context, side == LEFT ? course_row->left - 1 : course_row->right);
    const int wall_columns = side == LEFT ? course_row->left : COURSE_COLUMNS - course_row->right;
    const bool plain_display = display_is_plain(canvas->display);
    for (int offset = 1; offset <= wall_columns && !canvas->display.lean; offset++) {
        const int x = edge_x + side * offset;
        canvas_put(canvas, x, y, wrap_int(x + row, 3) == 0 ? U'╱' : ' ', make_style(SLATE, NIGHT));
    }
    if (plain_display || canvas->display.color_depth < COLOR_DEPTH_256 || canvas->display.lean) {
        canvas_put(canvas, edge_x, y, plain_display ? '#' : U'█',
                   make_style(neon_color, context->floor));
        return;
    }
    const Color glow_color = color_apply_light(context->floor, neon_color);
    canvas_put(canvas, edge_x, y, U'█', make_style(neon_color, glow_color));
    canvas_put(canvas, edge_x - side, y, ' ', make_style(neon_color, glow_color));
    canvas_put(canvas, edge_x - 2 * side, y, U'▒', make_style(glow_color, context->floor));
}

static Color get_neon_color(const MallDrawContext *context, Side side, int row)
{
    if (context->canvas.display.lean)
        return (Color)context->world->track->neon_color;
    const int row_offset = side == LEFT ? 1 : 1 + SHOP_ROWS / 2;
    return get_shop_sprite(context, side, 1, floor_div(row + row_offset, SHOP_ROWS))->cells[0].fg;
}

static void draw_floor_row(const MallDrawContext *context, int row)
{
    const Canvas *canvas = &context->canvas;
    const int y = mall_row_to_y(context, row);
    const Track *track = context->world->track;
    CellStyle style = make_style(
        canvas->display.color_depth >= COLOR_DEPTH_256 ? (Color)track->tile_color : SLATE,
        context->floor);
    /* Using the wall colour for the entire row avoids SGR sequences. */
    if (canvas->display.lean)
        style.fg = (Color)track->neon_color;
    canvas_fill(canvas, (Rect){.x = 0, .y = y, .width = canvas->width, .height = 1}, ' ', style);
    if (row == COURSE_START_ROW) {
        const bool plain_display = display_is_plain(canvas->display);
        for (int column = 0; column < COURSE_COLUMNS; column++)
            canvas_put(canvas, mall_column_to_x(context, column), y,
                       plain_display ? '=' : U"▀▄"[column % 2], make_style(WHITE, BLACK));
    } else if (canvas->display.lean) {
        /* The dots convey speed. Their pattern does not repeat, so curses can detect the scrolling.
         */
        const int column = (int)(hash_int(0, row) % (4 * (uint64_t)COURSE_COLUMNS));
        if (column < COURSE_COLUMNS)
            canvas_put(canvas, mall_column_to_x(context, column), y, '.', style);
    } else if (wrap_int(row, TILE_ROWS) == 2) {
        const int first_column =
            wrap_int(row, 2 * TILE_ROWS) < TILE_ROWS ? TILE_COLUMNS / 2 : TILE_COLUMNS;
        for (int column = first_column; column < COURSE_COLUMNS; column += TILE_COLUMNS)
            canvas_put(canvas, mall_column_to_x(context, column), y,
                       canvas->display.color_depth > COLOR_DEPTH_NONE ? '+' : '.', style);
    }
}

static void draw_uncached_scenery(const MallDrawContext *context)
{
    for (int row = get_bottom_row(context); row <= context->camera.top_row; row++) {
        draw_floor_row(context, row);
        draw_wall(context, LEFT, row, get_neon_color(context, LEFT, row));
        draw_wall(context, RIGHT, row, get_neon_color(context, RIGHT, row));
    }
    if (!context->canvas.display.lean) {
        draw_side(context, LEFT);
        draw_side(context, RIGHT);
    }
}

void mall_draw_scenery(const MallDrawContext *context)
{
    MallDrawContext dirty_context = *context;
    dirty_context.canvas = background_cache_scroll(context->scene->background_cache,
                                                   &context->canvas, context->camera.top_row, 0);
    if (dirty_context.canvas.height > 0) {
        const Label sprite_name = format_label("shop.%s", context->world->track->scenery);
        dirty_context.shop_fronts = assets_get_variants(context->scene->assets, sprite_name.text);
        draw_uncached_scenery(&dirty_context);
    }
    canvas_blit(&context->canvas, &context->scene->background_cache->canvas);
}

void mall_draw_shadow(const MallDrawContext *context, Rect rect)
{
    static const int SHADOW_X_OFFSETS[] = {[LIGHT_FROM_LEFT] = 1, [LIGHT_FROM_RIGHT] = -1};
    const LightDirection light = context->world->track->light_direction;
    if (context->canvas.display.lean || context->canvas.display.color_depth < COLOR_DEPTH_256)
        return;
    rect.x += light == LIGHT_FROM_AHEAD ? 0 : SHADOW_X_OFFSETS[light];
    rect.y += 1;
    const Canvas shadow_area = canvas_get_region(&context->canvas, rect);
    for (int y = 0; y < shadow_area.height; y++) {
        for (int x = 0; x < shadow_area.width; x++) {
            Cell *cell = canvas_get_cell(&shadow_area, x, y);
            if (cell->bg == context->floor && cell->glyph != U'█')
                cell->bg = context->shadow;
        }
    }
}
