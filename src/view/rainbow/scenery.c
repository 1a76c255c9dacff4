/* Draws the road and the star field, both of which change with the score. Nothing is allocated. */
#include "view/rainbow/draw_context.h"

constexpr int EDGE_COLUMNS = 3;
constexpr int BAND_ROWS = 2;
constexpr int STRIPE_ROWS = 4;
constexpr int STAR_SPACING = 45;
constexpr int DECORATION_ROWS = 19;
constexpr int DECORATION_COLUMNS = 26;
constexpr Color SKY_COLOR = 232;

Color rainbow_get_band_color(int band)
{
    static const Color BAND_COLORS[] = {196, 202, 208, 226, 154, 48, 51, 39, 33, 93, 165, 199};
    return BAND_COLORS[wrap_int(band, COUNT_OF(BAND_COLORS))];
}

void rainbow_put_cell(const RainbowDrawContext *context, int column, int row, uint32_t glyph,
                      CellStyle style)
{
    canvas_put(&context->canvas, camera_column_to_x(context->camera, column),
               camera_row_to_y(context->camera, row), glyph, style);
}

static bool is_full_color(const RainbowDrawContext *context)
{
    return context->canvas.display.color_depth >= COLOR_DEPTH_256 && !context->canvas.display.ascii;
}

/* Returns 0 to 3, according to the score at which row was generated. */
static int get_visual_stage(const RainbowDrawContext *context, int row)
{
    const double progress = rainbow_get_progress(context->world->aisle,
                                                 road_get_row(&context->state->road, row)->score);
    return min_int((int)(4 * progress), 3);
}

/* A star is a dot in visual stage 0, and extends one row further down the screen in each later
 * stage. */
static void draw_stars(const RainbowDrawContext *context, int row, Color sky_color)
{
    static const Color STAR_COLORS[] = {60, 61, 103, 240, 146};
    const Canvas *canvas = &context->canvas;
    for (int streak_offset = 0; streak_offset <= 3; streak_offset++) {
        const int streak_rows =
            canvas->display.reduced_motion ? 0 : get_visual_stage(context, row + streak_offset);
        Rng rng = rng_create_stream(context->world->seed, row + streak_offset);
        for (int x = rng_generate_int(&rng, 0, 2 * STAR_SPACING);
             x < canvas->width && streak_offset <= streak_rows;
             x += rng_generate_int(&rng, 4, 2 * STAR_SPACING))
            canvas_put(canvas, x, camera_row_to_y(context->camera, row),
                       streak_rows == 0 ? U'·' : U'│',
                       make_style(STAR_COLORS[x % COUNT_OF(STAR_COLORS)], sky_color));
    }
}

/* Marks both sides of the field, where the road wraps around. */
static void draw_wrap_boundaries(const RainbowDrawContext *context, int row, CellStyle style)
{
    const int left = camera_column_to_x(context->camera, 0);
    const int y = camera_row_to_y(context->camera, row);
    canvas_put(&context->canvas, left - 1, y, ':', style);
    canvas_put(&context->canvas, left + context->world->aisle->field_columns, y, ':', style);
}

static void draw_full_color_road(const RainbowDrawContext *context, int row, Span span)
{
    static const Color SURFACE_COLORS[][2] = {{234, 235}, {17, 18}, {53, 54}, {52, 88}};
    static const uint32_t EIGHTH_BLOCKS[] = U" ▏▎▍▌▋▊▉";
    const Color band_color = rainbow_get_band_color(floor_int((double)row / BAND_ROWS));
    const Color surface_color = SURFACE_COLORS[get_visual_stage(context, row)]
                                              [wrap_int(row, 2 * STRIPE_ROWS) / STRIPE_ROWS];
    const int left = floor_int(span.left);
    const int right = floor_int(span.right);
    const uint32_t left_glyph = EIGHTH_BLOCKS[(int)((span.left - left) * 8)];
    const uint32_t right_glyph = EIGHTH_BLOCKS[(int)((span.right - right) * 8)];
    for (int column = left - EDGE_COLUMNS; column < right + EDGE_COLUMNS; column++)
        rainbow_put_cell(
            context, column, row, ' ',
            make_style(band_color, column >= left && column < right ? surface_color : band_color));
    rainbow_put_cell(context, left - EDGE_COLUMNS, row, left_glyph,
                     make_style(SKY_COLOR, band_color));
    rainbow_put_cell(context, left, row, left_glyph, make_style(band_color, surface_color));
    rainbow_put_cell(context, right, row, right_glyph, make_style(surface_color, band_color));
    rainbow_put_cell(context, right + EDGE_COLUMNS, row, right_glyph,
                     make_style(band_color, SKY_COLOR));
    if (wrap_int(row, STRIPE_ROWS) == 0)
        rainbow_put_cell(context, floor_int((span.left + span.right) / 2), row, U'│',
                         make_style(band_color, surface_color));
}

/* Draws the road at whole-cell resolution. In ASCII, the edge glyphs slant in the direction of the
 * road. */
static void draw_plain_road(const RainbowDrawContext *context, int row, Span span, CellStyle style)
{
    const DisplayMode display = context->canvas.display;
    const int column_shift = span_get_first_column(road_get_span(&context->state->road,
                                                                 context->world->aisle, row + 1)) -
                             span_get_first_column(span);
    const uint32_t edge_glyph = U"\\|/"[clamp_int(column_shift, -1, 1) + 1];
    const int thickness = display.lean ? 1 : 2;
    for (int column = span_get_first_column(span); column <= span_get_last_column(span); column++)
        rainbow_put_cell(context, column, row, ' ', style);
    for (int depth = 1; depth <= thickness; depth++) {
        const uint32_t ascii_glyph = depth == 1 ? edge_glyph : '#';
        rainbow_put_cell(context, span_get_first_column(span) - depth, row,
                         display_is_plain(display) ? ascii_glyph : U'█', style);
        rainbow_put_cell(context, span_get_last_column(span) + depth, row,
                         display_is_plain(display) ? ascii_glyph : U'█', style);
    }
    /* On a straight section, only these marks distinguish the rows, so curses needs them to detect
     * scrolling. */
    if (wrap_int(row, BAND_ROWS) == 0)
        rainbow_put_cell(context, floor_int((span.left + span.right) / 2) + wrap_int(row, 7) - 3,
                         row, '\'', style);
}

static void draw_row(const RainbowDrawContext *context, int row)
{
    const Canvas *canvas = &context->canvas;
    const Span span = road_get_span(&context->state->road, context->world->aisle, row);
    const Color sky_color = is_full_color(context) ? SKY_COLOR : BLACK;
    /* Using one style for the entire row avoids SGR sequences. */
    const CellStyle style =
        make_style(rainbow_get_band_color(floor_int((double)row / BAND_ROWS)), sky_color);
    canvas_fill(canvas,
                (Rect){.x = 0,
                       .y = camera_row_to_y(context->camera, row),
                       .width = canvas->width,
                       .height = 1},
                ' ', style);
    if (!canvas->display.lean)
        draw_stars(context, row, sky_color);
    if (wrap_int(row, BAND_ROWS) == 0 && !canvas->display.lean)
        draw_wrap_boundaries(context, row, style);
    if (is_full_color(context))
        draw_full_color_road(context, row, span);
    else
        draw_plain_road(context, row, span, style);
}

/* Draws the floating groceries in the margins on both sides of the field. */
static void draw_decorations(const RainbowDrawContext *context, int bottom_row)
{
    const SpriteVariants decorations = assets_get_variants(context->scene->assets, "drifter");
    const int margin = camera_column_to_x(context->camera, 0) - 1;
    const int width = variants_get_sprite(decorations, 0)->width;
    for (int block = floor_int((double)bottom_row / DECORATION_ROWS);
         block * DECORATION_ROWS <= context->camera.top_row; block++) {
        for (int strip_offset = 0; strip_offset + width <= margin;
             strip_offset += DECORATION_COLUMNS) {
            Rng rng = rng_create_stream(context->world->seed + (uint64_t)strip_offset + 1, block);
            const int distance =
                strip_offset +
                rng_generate_int(&rng, 0,
                                 min_int(margin - strip_offset, DECORATION_COLUMNS) - width);
            const int row =
                block * DECORATION_ROWS + rng_generate_int(&rng, 3, DECORATION_ROWS - 1);
            const int x = rng_generate_bool(&rng, 0.5)
                              ? margin - distance - width
                              : margin + context->world->aisle->field_columns + 2 + distance;
            sprite_draw(&context->canvas,
                        variants_get_sprite(decorations, rng_generate_int(&rng, 0, 99)), x,
                        camera_row_to_y(context->camera, row));
        }
    }
}

void rainbow_draw_scenery(const RainbowDrawContext *context)
{
    RainbowDrawContext dirty_context = *context;
    dirty_context.canvas =
        background_cache_scroll(context->scene->background_cache, &context->canvas,
                                context->camera.top_row, context->state->road.wide_end_row);
    const int bottom_row = context->camera.top_row - dirty_context.canvas.height + 1;
    for (int row = bottom_row; row <= context->camera.top_row; row++)
        draw_row(&dirty_context, row);
    if (dirty_context.canvas.height > 0 && !context->canvas.display.lean)
        draw_decorations(&dirty_context, bottom_row);
    canvas_blit(&context->canvas, &context->scene->background_cache->canvas);
}
