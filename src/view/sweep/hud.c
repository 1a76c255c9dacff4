/* Draws the HUD: race status, announcer caption, shopping list and meters. Nothing is allocated. */
#include "view/sweep/draw_context.h"

#include <ctype.h>

constexpr int MIN_CARD_COLUMNS = 10;
/* Card width in the compact list, chosen so that a narrow window has space for the count of omitted
 * entries. */
constexpr int NARROW_CARD_COLUMNS = 11;
constexpr int LARGE_CARD_COLUMNS = 18;
constexpr int LARGE_LAYOUT_ROWS = 36;
constexpr int METER_COLUMNS = 5;
constexpr Color CAPTION_COLOR = 53;

Vec sweep_get_route_direction(const SweepDrawContext *context)
{
    const Route *route = &context->racer->navigation.route;
    const Body *body = &context->racer->body;
    const Vec waypoint = route_get_waypoint(
        route, route_find_visible_waypoint(route, context->map, body->position, 0.2, 7));
    return vec_normalize_or(vec_sub(waypoint, body->position), body->heading);
}

static Label text_to_uppercase_label(const char *text)
{
    Label label = format_label("%s", text);
    for (char *cursor = label.text; *cursor; cursor++)
        *cursor = (char)toupper((unsigned char)*cursor);
    return label;
}

static Label format_directions(const SweepDrawContext *context)
{
    const Navigation *navigation = &context->racer->navigation;
    if (navigation->target == TARGET_NONE)
        return format_label("Sold out: wait for restocking");
    const Vec screen_up =
        context->scene->camera_mode == CAMERA_OVERHEAD ? (Vec){0, 1} : context->racer->body.heading;
    const char *arrow = octant_to_arrow_text(
        get_octant(screen_up, sweep_get_route_direction(context)), context->display);
    if (navigation->target == TARGET_CHECKOUT)
        return format_label("%s CHECK OUT  %d m", arrow, navigation->route.length_metres);
    const Product *product =
        &context->world->rules->products[context->world->list.entries[navigation->target].product];
    return format_label(
        "%s %s  %s  %d m", arrow, text_to_uppercase_label(product_get_label(product)).text,
        format_zone_name(store_map_get_zone(context->map, navigation->route.destination)).text,
        navigation->route.length_metres);
}

static void draw_top_row(const SweepDrawContext *context, const Canvas *row)
{
    const DamageLog *damage = &context->racer->damage;
    const int remaining_ticks = max_int(context->world->duration_ticks - context->state->tick, 0);
    const int remaining_seconds = (remaining_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const int multiplier_halves = combo_to_multiplier_halves(
        damage_get_combo(damage, context->world->rules, context->state->tick));
    canvas_draw_text(row, 1, 0, format_ordinal(sweep_get_rank(context->state, context->seat)).text,
                     make_bold_style(WHITE));
    canvas_draw_text(row, 6, 0, format_clock(remaining_seconds).text,
                     remaining_seconds <= 30 ? make_badge_style(RED) : make_bold_style(WHITE));
    const int subtotal_x = canvas_draw_text_right(
        row, row->width - 1, 0, format_cents(damage_get_subtotal_cents(damage)).text,
        make_plain_style(GOLD));
    if (multiplier_halves > 2)
        canvas_draw_text_right(
            row, subtotal_x - 1, 0,
            format_label("%s×%g", row->width >= 76 ? "CHAOS " : "", multiplier_halves / 2.0).text,
            make_bold_style(203));
    else if (row->width >= 76)
        canvas_draw_text_right(row, subtotal_x - 1, 0, "CHAOS", make_plain_style(GREY));
    if (context->racer->rank == 0)
        canvas_draw_text(row, max_int(row->width / 2 - 16, 13), 0, format_directions(context).text,
                         make_bold_style(226));
}

static void draw_caption(const SweepDrawContext *context, const Canvas *row)
{
    const SweepEffects *effects = context->effects;
    const int age_ticks = effects->tick - effects->cue_tick;
    const char *announcer = context->store->announcer;
    if (effects->tick == 0)
        canvas_draw_text(row, 1, 0, "Drive past everything on your list, then through any till.",
                         make_plain_style(SILVER));
    if (effects->tick == 0 || age_ticks > CAPTION_TICKS)
        return;
    const Label chime =
        dialogue_get_line(context->scene->assets, format_label("pa.%s.chime", announcer).text, 0);
    const Label message = age_ticks < CHIME_TICKS
                              ? format_label("♪ %s", chime.text)
                              : dialogue_format_announcement(context->scene->assets, context->world,
                                                             &effects->cue, context->names);
    const Label caption =
        format_label("%s: %s", text_to_uppercase_label(announcer).text, message.text);
    const Canvas text_area =
        canvas_get_region(row, (Rect){.x = text_get_width(caption.text) < row->width,
                                      .y = 0,
                                      .width = row->width,
                                      .height = 1});
    canvas_clear(row, CAPTION_COLOR);
    /* A caption wider than the row scrolls at double speed, so that its end appears before it
     * expires. */
    widget_draw_marquee(&text_area, caption.text, make_plain_style(230),
                        2 * max_int(age_ticks - CHIME_TICKS, 0) * 1000 / TICKS_PER_SECOND);
}

static int count_missing_items(const SweepDrawContext *context, int entry)
{
    return context->world->list.entries[entry].quantity - context->racer->basket[entry];
}

static Label format_item_location(const SweepDrawContext *context, int entry)
{
    const ItemSource *source = &context->sources[entry];
    if (count_missing_items(context, entry) == 0)
        return format_label("✓");
    if (source->distance == HUGE_VAL)
        return format_label("Run out");
    const int zone =
        store_map_get_zone(context->map, entry == context->racer->navigation.target
                                             ? context->racer->navigation.route.destination
                                             : source->position);
    if (zone >= 10)
        return format_label("Aisle%d", zone);
    return zone == ZONE_CHECKOUT ? format_label("Tills") : format_zone_name(zone);
}

static void draw_card(const SweepDrawContext *context, const Canvas *card, int entry)
{
    const ListEntry *list_entry = &context->world->list.entries[entry];
    const ProductSprite *product_sprite = sweep_get_product_sprite(context, list_entry->product);
    const int missing_count = count_missing_items(context, entry);
    const bool large = card->height > 2;
    const int x = large ? product_sprite->sprite->width + 1 : 0;
    CellStyle style = missing_count == 0 ? make_plain_style(71) : make_plain_style(WHITE);
    if (context->effects->flash_ticks[entry] > 0)
        style = make_badge_style(missing_count == 0 ? GREEN : ORANGE);
    else if (entry == context->racer->navigation.target)
        style = make_badge_style(226);
    const char *label = product_get_label(&context->world->rules->products[list_entry->product]);
    const Canvas name_area =
        canvas_get_region(card, (Rect){.x = x, .y = 0, .width = card->width - x - 1, .height = 1});
    canvas_fill(&name_area, (Rect){.x = 0, .y = 0, .width = name_area.width, .height = 1}, ' ',
                style);
    canvas_draw_text(&name_area, 0, 0,
                     missing_count > 1 ? format_label("%d×%s", missing_count, label).text : label,
                     style);
    const Label location = format_item_location(context, entry);
    int location_x = x;
    if (large) {
        sprite_draw(card, product_sprite->sprite, 0, 0);
    } else {
        sprite_draw_tinted(card, product_sprite->icon, 0, 1, BLUE, STYLE_HIGHLIGHT);
        location_x =
            product_sprite->icon->width +
            (product_sprite->icon->width + text_get_width(location.text) + 1 < card->width);
    }
    canvas_draw_text(card, location_x, 1, location.text,
                     make_plain_style(missing_count == 0 ? 71 : GREY));
}

/* For windows too narrow for every card. Draws incomplete or flashing entries, always including the
 * navigation target. */
static void draw_compact_list(const SweepDrawContext *context, const Canvas *list_area)
{
    const int capacity = (list_area->width - 3) / NARROW_CARD_COLUMNS;
    const int target_entry = context->racer->navigation.target;
    int shown_count = 0;
    int hidden_count = 0;
    for (int entry = 0; entry < context->world->list.entry_count; entry++) {
        if (count_missing_items(context, entry) == 0 && context->effects->flash_ticks[entry] == 0)
            continue;
        const Canvas card =
            canvas_get_region(list_area, (Rect){.x = 1 + shown_count * NARROW_CARD_COLUMNS,
                                                .y = 0,
                                                .width = NARROW_CARD_COLUMNS,
                                                .height = list_area->height});
        const bool fits = shown_count + (entry < target_entry) < capacity;
        if (fits)
            draw_card(context, &card, entry);
        shown_count += fits;
        hidden_count += !fits && count_missing_items(context, entry) > 0;
    }
    if (shown_count == 0)
        canvas_draw_text(list_area, 1, 0, "✓ That is everything", make_plain_style(71));
    if (hidden_count > 0)
        canvas_draw_text_right(list_area, list_area->width - 1, 0,
                               format_label("+%d", hidden_count).text, make_plain_style(GREY));
}

static void draw_list(const SweepDrawContext *context, const Canvas *list_area)
{
    const int entry_count = context->world->list.entry_count;
    const int card_columns = min_int(list_area->width / entry_count, LARGE_CARD_COLUMNS + 2);
    if (card_columns < MIN_CARD_COLUMNS) {
        draw_compact_list(context, list_area);
        return;
    }
    for (int entry = 0; entry < entry_count; entry++) {
        const Canvas card = canvas_get_region(
            list_area,
            (Rect){.x = (list_area->width - entry_count * card_columns) / 2 + entry * card_columns,
                   .y = 0,
                   .width = card_columns,
                   .height = list_area->height});
        draw_card(context, &card, entry);
    }
}

static int draw_meter(const Canvas *row, int x, const char *name, double fraction, Color color)
{
    return widget_draw_meter(row, canvas_draw_text(row, x, 0, name, make_plain_style(GREY)) + 1, 0,
                             METER_COLUMNS, fraction, color) +
           2;
}

static void draw_bottom_row(const SweepDrawContext *context, const Canvas *row)
{
    const SweepRacer *racer = context->racer;
    int x = draw_meter(row, 1, "LEGS", racer->body.stamina, GREEN);
    x = draw_meter(row, x, "NITRO", racer->body.boost_meter, ORANGE);
    if (context->world->entrants[context->seat].stats.values[STAT_OIL] > 0)
        x = canvas_draw_text(row, x, 0, format_label("OIL %d", (int)racer->oil_charges).text,
                             make_plain_style(184)) +
            2;
    if (row->width >= 100 && !context->display.lean)
        x = canvas_draw_text(
                row, x, 0,
                format_label(
                    "%7s",
                    format_speed(fabs(body_get_speed(&racer->body)), context->scene->units).text)
                    .text,
                make_bold_style(WHITE)) +
            2;
    const Canvas hint_area =
        canvas_get_region(row, (Rect){.x = x, .y = 0, .width = row->width, .height = 1});
    hints_draw(&hint_area, context->scene->hints);
}

Canvas sweep_draw_hud(const SweepDrawContext *context, const Canvas *canvas)
{
    const int entry_count = context->world->list.entry_count;
    const bool large = !context->display.lean && canvas->height >= LARGE_LAYOUT_ROWS &&
                       canvas->width >= entry_count * LARGE_CARD_COLUMNS;
    const int list_rows = large ? 3 : 2;
    const Canvas header =
        canvas_get_region(canvas, (Rect){.x = 0, .y = 0, .width = canvas->width, .height = 2});
    const Canvas footer = canvas_get_region(canvas, (Rect){.x = 0,
                                                           .y = canvas->height - list_rows - 1,
                                                           .width = canvas->width,
                                                           .height = list_rows + 1});
    const Canvas rows[] = {canvas_get_row(&header, 0), canvas_get_row(&header, 1),
                           canvas_get_row(&footer, list_rows)};
    canvas_clear(&header, BLACK);
    canvas_clear(&footer, BLACK);
    draw_top_row(context, &rows[0]);
    draw_caption(context, &rows[1]);
    draw_bottom_row(context, &rows[2]);
    const Canvas list_area = canvas_get_region(
        &footer, (Rect){.x = 0, .y = 0, .width = footer.width, .height = list_rows});
    draw_list(context, &list_area);
    return canvas_get_region(canvas,
                             (Rect){.x = 0,
                                    .y = header.height,
                                    .width = canvas->width,
                                    .height = canvas->height - header.height - footer.height});
}
