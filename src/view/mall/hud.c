/* Draws the HUD rows above and below the track. Nothing is allocated. */
#include "view/mall/draw_context.h"

constexpr int WIDE_LAYOUT_COLUMNS = 76;
constexpr int TIME_WARNING_SECONDS = 10;
constexpr int GREEN_LIGHT_COUNT = 3;

static void draw_standing(const MallDrawContext *context, const Canvas *row, int x)
{
    const int lead_rows =
        mall_get_lead_rows(context->world, context->state, context->race->displayed_seat);
    const int gap_metres = round_int(
        fabs(mall_get_lead_metres(context->world, context->state, context->race->displayed_seat)));
    if (lead_rows == 0) {
        canvas_draw_text(row, x, 0, "TIED", make_bold_style(WHITE));
        return;
    }
    const int rank = mall_get_rank(context->world, context->state, context->race->displayed_seat);
    const Label standing = format_label("%s %c%d m", format_ordinal(rank).text,
                                        lead_rows > 0 ? '+' : '-', max_int(gap_metres, 1));
    canvas_draw_text(row, x, 0, standing.text, make_bold_style(lead_rows > 0 ? GREEN : 203));
}

static void draw_top_row(const MallDrawContext *context, const Canvas *row)
{
    const MallWorld *world = context->world;
    const int center_x = row->width / 2;
    const int margin = row->width >= WIDE_LAYOUT_COLUMNS;
    const Canvas name_area = canvas_get_region(
        row, (Rect){.x = margin, .y = 0, .width = center_x - 11 - margin, .height = 1});
    widget_draw_marquee(&name_area, world->track->name,
                        make_bold_style((Color)world->track->neon_color),
                        context->state->tick * 1000 / TICKS_PER_SECOND);

    const int lit_count = mall_count_lit_lights(world, context->state);
    for (int i = 0; i < MALL_LIGHT_COUNT; i++) {
        const Color color = i < GREEN_LIGHT_COUNT ? GREEN : RED;
        canvas_put(row, center_x - 10 + 2 * i, 0, i < lit_count ? U'●' : U'○',
                   make_plain_style(i < lit_count ? color : GREY));
    }
    const int remaining_seconds =
        (world->duration_ticks - context->state->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    canvas_draw_text(
        row, center_x, 0, format_label(" %s ", format_clock(remaining_seconds).text).text,
        remaining_seconds <= TIME_WARNING_SECONDS ? make_badge_style(RED) : make_bold_style(WHITE));
    draw_standing(context, row, center_x + (row->width >= WIDE_LAYOUT_COLUMNS ? 11 : 8));
    const int64_t money =
        context->scene->money + context->state->racers[context->race->displayed_seat].cash;
    if (!context->scene->hides_money)
        canvas_draw_text_right(row, row->width - 1, 0, format_dollars(money).text,
                               make_bold_style(GOLD));
}

static Color get_health_color(double health_fraction)
{
    if (health_fraction > 0.5)
        return GREEN;
    return health_fraction > 0.25 ? GOLD : RED;
}

static void draw_bottom_row(const MallDrawContext *context, const Canvas *row)
{
    const MallRacer *racer = &context->state->racers[context->race->displayed_seat];
    const double health_fraction =
        racer->health / context->world->entrants[context->race->displayed_seat].handling.health;
    const int meter_columns = row->width >= 110 ? 16 : 8;
    int x = canvas_draw_text(row, 1, 0, "HEALTH ", make_plain_style(GREY));
    x = widget_draw_meter(row, x, 0, meter_columns, health_fraction,
                          get_health_color(health_fraction));
    x = canvas_draw_text(row, x + 1, 0, "BOOST ", make_plain_style(GREY));
    x = widget_draw_meter(row, x, 0, meter_columns - 2, racer->body.boost_meter, ORANGE) + 8;
    const double speed = max_real(body_get_speed(&racer->body), 0);
    canvas_draw_text_right(row, x, 0, format_speed(speed, context->scene->units).text,
                           make_bold_style(WHITE));

    const Canvas status_area =
        canvas_get_region(row, (Rect){.x = x + 2, .y = 0, .width = row->width, .height = 1});
    if (racer->wet_ticks > 0)
        canvas_draw_text(&status_area, 0, 0, " WET WHEELS ", make_badge_style(39));
    else if (racer->slipstream > 0.4 && speed > 2)
        canvas_draw_text(&status_area, 0, 0, " SLIPSTREAM ", make_badge_style(CYAN));
    else
        hints_draw(&status_area, context->scene->hints);
}

void mall_draw_hud(const MallDrawContext *context, const Canvas *top, const Canvas *bottom)
{
    draw_top_row(context, top);
    draw_bottom_row(context, bottom);
}
