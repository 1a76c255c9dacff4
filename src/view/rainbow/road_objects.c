/* Draws the marker, the power-up, the trolley and the crash position. Nothing is allocated. */
#include "view/rainbow/draw_context.h"

static void draw_marker(const RainbowDrawContext *context)
{
    const Marker *marker = &context->state->marker;
    const int column = rainbow_get_marker_column(context->world, context->state);
    for (int i = 0; i < marker->columns; i++)
        rainbow_put_cell(context, column + i, marker->row, '$',
                         (CellStyle){.fg = BLACK, .bg = GREEN, .flags = STYLE_HIGHLIGHT});
}

static void draw_power_up(const RainbowDrawContext *context)
{
    static const char *const POWER_UP_LABELS[POWER_COUNT] = {
        [POWER_SHIELD] = "(S)", [POWER_SLOW] = "zzz", [POWER_WIDE] = "<W>"};
    const PowerUp *power_up = &context->state->power_up;
    for (int i = 0; i < POWER_UP_COLUMNS; i++)
        rainbow_put_cell(context, power_up->column + i, power_up->row,
                         (uint32_t)POWER_UP_LABELS[power_up->kind][i], make_badge_style(GOLD));
}

static void draw_cart(const RainbowDrawContext *context)
{
    const RainbowState *state = context->state;
    const DisplayMode display = context->canvas.display;
    const int field_columns = context->world->aisle->field_columns;
    const Canvas field =
        canvas_get_region(&context->canvas, (Rect){.x = camera_column_to_x(context->camera, 0),
                                                   .y = 0,
                                                   .width = field_columns,
                                                   .height = context->canvas.height});
    const Sprite *sprite = assets_get_variant(
        context->scene->assets, "rainbow-cart",
        overhead_get_steering_frame(state->crashed ? 0 : context->scene->pending_command.steer));
    const bool flashing = context->effects->hit_flash_ticks > 0 && !display.reduced_motion;
    const Color paint =
        flashing ? 34 : (Color)cosmetics_get_paint(context->cosmetics, context->world->vehicle);
    const uint16_t monochrome_flags = flashing ? STYLE_HIGHLIGHT : STYLE_BOLD;
    const int column = rainbow_get_cart_column(state);
    /* A trolley that straddles the wrap boundary is drawn on both sides of the field. */
    for (int x = wrap_int(column, field_columns); x > -CART_COLUMNS; x -= field_columns)
        sprite_draw_tinted(&field, sprite, x, camera_row_to_y(context->camera, state->row), paint,
                           display.color_depth > COLOR_DEPTH_NONE ? 0 : monochrome_flags);
    overhead_draw_hat(&field, context->scene->assets, context->cosmetics,
                      wrap_int(column + 1, field_columns),
                      camera_row_to_y(context->camera, state->row - CART_ROWS));
    if (state->shielded) {
        rainbow_put_cell(context, column - 1, state->row, '(', make_bold_style(GOLD));
        rainbow_put_cell(context, column + CART_COLUMNS, state->row, ')', make_bold_style(GOLD));
    }
}

static void draw_crash(const RainbowDrawContext *context)
{
    const RainbowState *state = context->state;
    const bool blink_on =
        context->canvas.display.reduced_motion || context->effects->tick / 12 % 2 == 0;
    const int x = camera_column_to_x(context->camera, state->crash_column);
    rainbow_put_cell(context, state->crash_column, state->crash_row, 'X',
                     make_badge_style(blink_on ? WHITE : RED));
    /* The text extends towards the centre of the canvas, and the arrow stays below the crash cell.
     */
    const bool extends_right = x < context->canvas.width / 2;
    const char *text = extends_right ? "▲ touched here " : " touched here ▲";
    canvas_draw_text(&context->canvas, extends_right ? x : x + 1 - text_get_width(text),
                     camera_row_to_y(context->camera, state->row - CART_ROWS), text,
                     make_badge_style(WHITE));
}

void rainbow_draw_objects(const RainbowDrawContext *context)
{
    const ParticleSystem *particles = &context->effects->particles;
    particles_draw(particles, &context->canvas, context->camera, true);
    particles_draw(particles, &context->canvas, context->camera, false);
    /* Pickups are drawn after the particles, so that they are never covered. */
    if (context->state->marker.present)
        draw_marker(context);
    if (context->state->power_up.present)
        draw_power_up(context);
    draw_cart(context);
    if (context->state->crashed)
        draw_crash(context);
}
