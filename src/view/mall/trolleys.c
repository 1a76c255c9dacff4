/* Draws the trolleys and the markers for off-screen rivals. Nothing is allocated. */
#include "view/mall/draw_context.h"

/* A rival's row is computed from its gap to the player. Rounding both positions independently would
 * make the rival jitter by one row. */
static Rect get_trolley_rect(const MallDrawContext *context, int seat)
{
    const Vehicle *vehicle = context->world->entrants[seat].vehicle;
    const double left_column =
        mall_get_drawn_column(mall_get_vehicle(context->world, context->state, seat));
    const double player_front_y =
        mall_get_front_y(context->world, context->state, context->race->displayed_seat);
    const int player_row = round_int(player_front_y / ROW_METRES);
    const int lead_rows = mall_metres_to_rows(
        mall_get_front_y(context->world, context->state, seat) - player_front_y);
    return (Rect){.x = mall_column_to_x(context, round_int(left_column)),
                  .y = mall_row_to_y(context, player_row - 1 + lead_rows),
                  .width = mall_get_vehicle_columns(vehicle),
                  .height = mall_get_vehicle_rows(vehicle)};
}

static void draw_flames(const MallDrawContext *context, Rect rect)
{
    const Canvas *canvas = &context->canvas;
    const bool plain_display = display_is_plain(canvas->display);
    const int flame_rows = canvas->display.lean ? 1
                                                : 2 + (!canvas->display.reduced_motion &&
                                                       context->state->tick / 6 % 2);
    for (int i = 0; i < flame_rows; i++) {
        const uint32_t glyph = plain_display ? U"W!:"[i] : U"▓▒░"[i];
        const CellStyle style = make_plain_style(i == 0 ? GOLD : 202);
        canvas_put(canvas, rect.x, rect.y + rect.height + i, glyph, style);
        canvas_put(canvas, rect.x + rect.width - 1, rect.y + rect.height + i, glyph, style);
    }
}

/* Remote players without a custom paint get a distinct colour for their seat. */
static Color get_paint_color(const MallDrawContext *context, int seat)
{
    static const Color SEAT_COLORS[MALL_MAX_SEATS] = {RIVAL_PAINT, 202, 163, 142};
    const Cosmetics cosmetics = context->race->setup.players[seat].cosmetics;
    if (seat >= context->world->player_count)
        return RIVAL_PAINT;
    return seat == context->race->displayed_seat || (cosmetics.paint && cosmetics.paint->color)
               ? (Color)cosmetics_get_paint(cosmetics, context->world->entrants[seat].vehicle)
               : SEAT_COLORS[seat];
}

static void draw_trolley(const MallDrawContext *context, int seat)
{
    const Vehicle *vehicle = context->world->entrants[seat].vehicle;
    const MallRacer *racer = &context->state->racers[seat];
    const Cosmetics cosmetics = context->race->setup.players[seat].cosmetics;
    const Rect rect = get_trolley_rect(context, seat);
    const int steer = seat == context->race->displayed_seat ? context->scene->pending_command.steer
                                                            : racer->previous_command.steer;
    const Sprite *sprite =
        assets_get_variant(context->scene->assets, format_label("cart.%s", vehicle->item.art).text,
                           overhead_get_steering_frame(steer));

    Color paint = get_paint_color(context, seat);
    const int flash_ticks =
        context->canvas.display.reduced_motion ? 0 : context->effects->hit_flash_ticks[seat];
    if (racer->health <= 0)
        paint = SLATE;
    else if (flash_ticks > 0)
        paint = 226;
    const int shake_x = flash_ticks > 0 ? flash_ticks / 4 % 2 * 2 - 1 : 0;

    mall_draw_shadow(context, rect);
    if (racer->body.boosting && racer->health > 0)
        draw_flames(context, rect);
    if (context->canvas.display.lean && context->canvas.display.color_depth > COLOR_DEPTH_NONE)
        sprite_draw_flat(&context->canvas, sprite, rect,
                         make_style(color_get_contrasting(paint), paint));
    else
        sprite_draw_tinted(&context->canvas, sprite,
                           rect.x + (rect.width - sprite->width) / 2 + shake_x, rect.y, paint,
                           seat == context->race->displayed_seat &&
                                   context->canvas.display.color_depth == COLOR_DEPTH_NONE
                               ? STYLE_BOLD
                               : 0);
    overhead_draw_hat(&context->canvas, context->scene->assets, cosmetics,
                      rect.x + (rect.width - 1) / 2 + overhead_get_steering_frame(steer) - 1 +
                          shake_x,
                      rect.y + rect.height);
}

static void draw_rival_label(const MallDrawContext *context, int seat)
{
    const Canvas *canvas = &context->canvas;
    Rect rect = get_trolley_rect(context, seat);
    const bool above_view = rect.y + rect.height <= 0;
    Label label = format_label("%s", seat < context->world->player_count
                                         ? context->race->setup.players[seat].name
                                         : "RIVAL");
    const double gap_metres =
        mall_get_front_y(context->world, context->state, seat) -
        mall_get_front_y(context->world, context->state, context->race->displayed_seat);
    CellStyle style = make_plain_style(color_is_light(context->floor) ? RIVAL_PAINT : 203);
    if (above_view || rect.y >= canvas->height) {
        label = format_label(" %s %s %d m ", above_view ? "▲" : "▼", label.text,
                             round_int(fabs(gap_metres)));
        style = (CellStyle){.fg = WHITE, .bg = RIVAL_PAINT, .flags = 0};
        if (canvas->display.lean) {
            /* The HUD already shows the gap. A short marker that moves in steps of 4 columns needs
             * fewer updates. */
            label = format_label(" %s ", above_view ? "▲" : "▼");
            rect.x -= rect.x % 4;
        }
    } else if (canvas->display.lean && canvas->display.color_depth > COLOR_DEPTH_NONE) {
        return;
    }
    canvas_draw_text(canvas, rect.x + (rect.width - text_get_width(label.text)) / 2,
                     clamp_int(rect.y - 1, above_view ? 0 : -1, canvas->height - 1), label.text,
                     style);
}

void mall_draw_trolleys(const MallDrawContext *context)
{
    for (int seat = 0; seat < context->world->seat_count; seat++) {
        if (seat != context->race->displayed_seat) {
            draw_trolley(context, seat);
            draw_rival_label(context, seat);
        }
    }
    draw_trolley(context, context->race->displayed_seat);
    /* Without colour, only a label distinguishes the player's trolley. */
    const Rect player_rect = get_trolley_rect(context, context->race->displayed_seat);
    if (context->canvas.display.color_depth == COLOR_DEPTH_NONE)
        canvas_draw_text(&context->canvas, player_rect.x + (player_rect.width - 3) / 2,
                         player_rect.y + 1, "YOU", make_badge_style(WHITE));
}
