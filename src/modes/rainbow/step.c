#include "modes/rainbow/step.h"

/* A shield moves the trolley this many columns inside the edge that it hit. */
constexpr int SHIELD_BOUNCE_COLUMNS = 5;

typedef struct {
    const RainbowWorld *world;
    const Aisle *aisle;
    RainbowState *state;
    EventList *events;
} StepContext;

static void emit_event(const StepContext *context, EventKind kind, int amount)
{
    event_list_add(context->events, (Event){.kind = kind,
                                            .tick = context->state->tick,
                                            .seat = 0,
                                            .position = context->state->body.position,
                                            .amount = amount});
}

static void integrate_racer(const StepContext *context, Command command)
{
    const Aisle *aisle = context->aisle;
    RainbowState *state = context->state;
    if (command.buttons & ~state->previous_command.buttons & BUTTON_HORN)
        emit_event(context, EVENT_HORN, 0);
    state->previous_command = command;

    double speed = aisle->start_speed + (aisle->final_speed - aisle->start_speed) *
                                            rainbow_get_progress(aisle, state->score);
    speed *= state->slow_ticks > 0 ? aisle->slow_factor : 1;
    state->slow_ticks -= state->slow_ticks > 0;
    body_integrate(
        &state->body, &context->world->handling,
        (Command){.steer = command.steer, .buttons = BUTTON_THROTTLE},
        (Conditions){.grip_factor = 1,
                     .extra_speed = speed * ROW_METRES - context->world->handling.top_speed});
    state->max_speed = max_real(state->max_speed, body_get_speed(&state->body));
}

static void spawn_marker(const StepContext *context, int row)
{
    const Aisle *aisle = context->aisle;
    Rng *rng = &context->state->rng;
    const int min_columns = min_int(aisle->min_marker_columns, aisle->max_marker_columns);
    const int length_count = aisle->max_marker_columns - min_columns + 1;
    const int extra_columns = rng_generate_int(rng, 0, length_count - 1);
    /* The probability of the left side increases with the marker's length. */
    const bool on_left = rng_generate_bool(rng, (extra_columns + 0.5) / length_count);
    context->state->marker = (Marker){
        .present = true, .on_left = on_left, .row = row, .columns = min_columns + extra_columns};
}

static void spawn_power_up(const StepContext *context, int row)
{
    RainbowState *state = context->state;
    const Span span = road_get_span(&state->road, context->aisle, row);
    const PowerUpKind kind = (PowerUpKind)rng_generate_int(&state->rng, 0, POWER_COUNT - 1);
    const int column =
        rng_generate_int(&state->rng, span_get_first_column(span) + CART_COLUMNS,
                         span_get_last_column(span) + 1 - CART_COLUMNS - POWER_UP_COLUMNS);
    state->power_up = (PowerUp){.present = true, .kind = kind, .row = row, .column = column};
}

static void advance_row(const StepContext *context)
{
    RainbowState *state = context->state;
    const int spawn_row = ++state->row + RAINBOW_HORIZON_ROWS;
    road_append_row(&state->road, context->aisle, state->score);
    /* A marker or power-up is removed once the entire trolley has passed it. */
    state->marker.present &= state->marker.row > state->row - CART_ROWS;
    state->power_up.present &= state->power_up.row > state->row - CART_ROWS;
    if (!state->marker.present &&
        rng_generate_bool(&state->rng, context->aisle->marker_percent / 100))
        spawn_marker(context, spawn_row);
    else if (!state->power_up.present &&
             rng_generate_bool(&state->rng, context->aisle->power_up_percent / 100))
        spawn_power_up(context, spawn_row);
}

static bool front_overlaps(const RainbowState *state, int row, int column, int columns)
{
    const int left = rainbow_get_cart_column(state);
    return row == state->row && left < column + columns && left + CART_COLUMNS > column;
}

static void collect_marker(const StepContext *context)
{
    RainbowState *state = context->state;
    const Marker *marker = &state->marker;
    if (!marker->present ||
        !front_overlaps(state, marker->row, rainbow_get_marker_column(context->world, state),
                        marker->columns))
        return;
    state->marker.present = false;
    if (++state->score == context->aisle->markers_to_win)
        state->win_tick = state->tick + 1;
    emit_event(context, EVENT_MARKER, state->score);
    emit_event(context, EVENT_TEMPO, rainbow_get_tempo(context->aisle, state->score));
}

static void collect_power_up(const StepContext *context)
{
    RainbowState *state = context->state;
    const PowerUp *power_up = &state->power_up;
    if (!power_up->present ||
        !front_overlaps(state, power_up->row, power_up->column, POWER_UP_COLUMNS))
        return;
    state->power_up.present = false;
    if (power_up->kind == POWER_SHIELD)
        state->shielded = true;
    else if (power_up->kind == POWER_SLOW)
        state->slow_ticks = (int)(context->aisle->slow_seconds * TICKS_PER_SECOND);
    else
        road_start_wide_section(&state->road, context->aisle, state->row);
    emit_event(context, EVENT_POWER_UP, (int)power_up->kind);
}

static void handle_edge_hit(const StepContext *context, int column, int row, int inward_direction)
{
    RainbowState *state = context->state;
    if (!state->shielded) {
        state->crashed = true;
        state->crash_column = column;
        state->crash_row = row;
        emit_event(context, EVENT_WRECK, 0);
        return;
    }
    emit_event(context, EVENT_HIT, 0);
    state->shielded = false;
    state->body.position.x =
        (column + 0.5 + inward_direction * (SHIELD_BOUNCE_COLUMNS + 2)) * COLUMN_METRES;
    state->body.velocity.x = 0;
}

/* Any position beyond an edge counts as a hit, so the trolley cannot tunnel through at high speed.
 */
static void collide_with_edges(const StepContext *context)
{
    const RainbowState *state = context->state;
    for (int row = state->row; row > state->row - CART_ROWS && !state->crashed; row--) {
        const Span span = road_get_span(&state->road, context->aisle, row);
        const int left = rainbow_get_cart_column(state);
        if (left < span_get_first_column(span))
            handle_edge_hit(context, span_get_first_column(span) - 1, row, 1);
        else if (left + CART_COLUMNS - 1 > span_get_last_column(span))
            handle_edge_hit(context, span_get_last_column(span) + 1, row, -1);
    }
}

void rainbow_step(const RainbowWorld *world, RainbowState *state, Command command,
                  EventList *events)
{
    const StepContext context = {
        .world = world, .aisle = world->aisle, .state = state, .events = events};
    if (state->tick == 0)
        emit_event(&context, EVENT_TEMPO, world->aisle->start_tempo);
    integrate_racer(&context, command);
    /* The maximum speed is below one row per tick, so no row is skipped. */
    if (round_int(state->body.position.y / ROW_METRES) > state->row)
        advance_row(&context);
    collect_marker(&context);
    collect_power_up(&context);
    collide_with_edges(&context);
    state->tick++;
}
