#include "modes/sweep/step.h"

#include "modes/sweep/bot.h"
#include "modes/sweep/collisions.h"
#include "modes/sweep/dropped_items.h"
#include "modes/sweep/navigation.h"
#include "modes/sweep/puddles.h"
#include "modes/sweep/stock.h"

constexpr int STARTLED_TICKS = 40;
constexpr int RESCUE_COOLDOWN_TICKS = 2 * TICKS_PER_SECOND;

constexpr double HORN_RANGE_METRES = 7;
constexpr double RIDING_COASTING_REDUCTION = 0.75;
constexpr double SLICK_RADIUS = 1.1;

static Goal find_goal(const void *context_data, Perception perception)
{
    const StepContext *context = context_data;
    return sweep_find_goal(context->world, context->state, context->seat, perception);
}

static Command get_bot_command(const StepContext *context)
{
    const Skill *skill = &context->world->entrants[context->seat].skill;
    const VehicleRef vehicle = sweep_get_vehicle(context->world, context->state, context->seat);
    Command command = {};
    if (!context->state->bots_frozen)
        command = driver_get_command(
            driver_update(&context->racer->driver, skill, vehicle, 0, find_goal, context), skill,
            vehicle);
    else if (body_get_speed(vehicle.body) > 0.5)
        command.buttons = BUTTON_BRAKE;
    command.buttons |= BUTTON_AUTOPILOT;
    return command;
}

static void use_horn(const StepContext *context)
{
    const Body *body = &context->racer->body;
    int target_seat = NO_SEAT;
    double nearest_distance = HORN_RANGE_METRES;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        const SweepRacer *other = &context->state->racers[seat];
        const Vec offset =
            vec_to_local(vec_sub(other->body.position, body->position), body->heading);
        if (other->rank == 0 && offset.y > fabs(offset.x) && offset.y < nearest_distance) {
            nearest_distance = offset.y;
            target_seat = seat;
        }
    }
    if (target_seat != NO_SEAT)
        context->state->racers[target_seat].startled_ticks = STARTLED_TICKS;
    context->racer->damage.honk_count++;
    emit_sweep_event(context, EVENT_HORN, body->position, target_seat);
}

static void drop_oil(const StepContext *context)
{
    SweepRacer *racer = context->racer;
    const Vec behind = vec_add_scaled(racer->body.position, racer->body.heading, -1.5);
    racer->oil_charges--;
    racer->damage.slick_count++;
    puddles_add(context->state, (Puddle){.radius = SLICK_RADIUS,
                                         .center = behind,
                                         .spill = SPILL_OIL,
                                         .fixture = NO_FIXTURE,
                                         .spawn_tick = context->state->tick,
                                         .owner_seat = context->seat});
    emit_sweep_event(context, EVENT_SLICK, behind, 0);
}

void sweep_teleport_cart(const StepContext *context, Vec position)
{
    SweepRacer *racer = context->racer;
    racer->body.position = position;
    racer->body.velocity = (Vec){0, 0};
    racer->body.spin_rate = 0;
    trailer_init_collapsed(&racer->trailer, position);
    racer->navigation.replan_tick = 0;
}

/* Moves the cart to a nearby free position, heading along its route. */
static void rescue_cart(const StepContext *context)
{
    SweepRacer *racer = context->racer;
    const StoreMap *map = &context->world->map;
    const Route *route = &racer->navigation.route;
    const Vec free_position = store_map_find_free_position(map, racer->body.position, 1.15);
    const Vec waypoint =
        route_get_waypoint(route, route_find_visible_waypoint(route, map, free_position,
                                                              context->handling->radius, 6));
    sweep_teleport_cart(context, free_position);
    racer->body.heading = vec_normalize_or(vec_sub(waypoint, free_position), racer->body.heading);
    racer->rescue_cooldown_ticks = RESCUE_COOLDOWN_TICKS;
    emit_sweep_event(context, EVENT_RESCUE, free_position, 0);
}

static void apply_command(const StepContext *context, Command command)
{
    SweepRacer *racer = context->racer;
    if (racer->rank > 0)
        command = (Command){.buttons = body_get_speed(&racer->body) > 1 ? BUTTON_BRAKE : 0};
    else if (command.buttons & BUTTON_AUTOPILOT)
        command = get_bot_command(context);
    const int pressed = command.buttons & ~racer->previous_command.buttons;
    racer->previous_command = command;
    if (pressed & BUTTON_HORN)
        use_horn(context);
    if ((pressed & BUTTON_ADD_ON) && racer->oil_charges >= 1)
        drop_oil(context);
    if ((pressed & BUTTON_RESCUE) && racer->rescue_cooldown_ticks == 0)
        rescue_cart(context);
}

static void integrate_racer(const StepContext *context)
{
    const SweepRules *rules = context->rules;
    SweepRacer *racer = context->racer;
    Command command = racer->previous_command;
    Conditions conditions = racer->rank == 0 ? puddles_collide(context) : CONDITIONS_NORMAL;
    conditions.speed_penalty =
        min_real(min_real(stock_get_cargo_mass(context) * rules->cargo_percent,
                          rules->max_cargo_percent) *
                     context->stats[STAT_CARGO],
                 90) /
        100;
    if (command.buttons & BUTTON_RIDE) {
        conditions.grip_factor *= rules->ride_grip;
        conditions.coasting_reduction = RIDING_COASTING_REDUCTION;
        racer->damage.riding_ticks += vec_length(racer->body.velocity) > 1;
        command.buttons &=
            (uint16_t)~(BUTTON_SPRINT | (context->stats[STAT_ENGINE] > 0 ? 0 : BUTTON_THROTTLE));
    }
    body_integrate(&racer->body, context->handling, command, conditions);
    racer->max_speed = max_real(racer->max_speed, body_get_speed(&racer->body));
    racer->oil_charges =
        min_real(racer->oil_charges + TICK_SECONDS / rules->oil_seconds, context->stats[STAT_OIL]);
    decrement_timer(&racer->startled_ticks);
    decrement_timer(&racer->rescue_cooldown_ticks);
    decrement_timer(&racer->hit_cooldown_ticks);
    decrement_timer(&racer->spin_cooldown_ticks);
}

void sweep_check_out(const StepContext *context)
{
    SweepState *state = context->state;
    context->racer->rank = ++state->finisher_count;
    context->racer->finish_tick = state->tick + 1;
    if (state->finisher_count == 1)
        state->winner_tick = state->tick + 1;
    emit_sweep_event(context, EVENT_CHECKOUT, context->racer->body.position, state->finisher_count);
}

static void collide_with_boost_tiles(const StepContext *context)
{
    const StoreMap *map = &context->world->map;
    SweepRacer *racer = context->racer;
    Body *body = &racer->body;
    int tile_index = 0;
    while (tile_index < map->boost_tile_count &&
           !box_is_near(map->boost_tiles[tile_index], body->position, 0))
        tile_index++;
    const bool entered = tile_index < map->boost_tile_count && !racer->on_boost_tile;
    racer->on_boost_tile = tile_index < map->boost_tile_count;
    if (tile_index < CHECKOUT_LANE_COUNT && racer->item_count == context->world->list.item_count) {
        sweep_check_out(context);
    } else if (entered) {
        body->velocity =
            vec_add_scaled(body->velocity, body->heading,
                           body_get_speed(body) > 0 ? context->rules->boost_tile_speed : 0);
        body->boost_meter = min_real(body->boost_meter + context->rules->boost_tile_nitro_seconds /
                                                             context->handling->boost_seconds,
                                     1);
        racer->damage.boost_tile_count++;
        emit_sweep_event(context, EVENT_BOOST_TILE, body->position, 0);
    }
}

static void interact_with_store(const StepContext *context)
{
    SweepRacer *racer = context->racer;
    collide_with_store(context);
    if (context->world->entrants[context->seat].vehicle->trailer_link_count > 0)
        trailer_update(&racer->trailer, &racer->body);
    if (racer->rank > 0)
        return;
    stock_pick_up(context);
    dropped_items_collide(context);
    collide_with_boost_tiles(context);
}

void sweep_step(const SweepWorld *world, SweepState *state, const Command commands[MAX_SEATS],
                EventList *events)
{
    StepContext contexts[SWEEP_SEAT_COUNT];
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        contexts[seat] = make_step_context(world, state, events, seat);
        apply_command(&contexts[seat], commands[seat]);
    }
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++)
        integrate_racer(&contexts[seat]);
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++)
        for (int other = 0; other < seat; other++)
            if (state->racers[seat].rank == 0 && state->racers[other].rank == 0)
                collide_racers(&contexts[seat], &contexts[other]);
    /* Store collisions are resolved last, so that a push from another cart cannot leave a cart
     * inside a shelf. The first seat rotates each tick, so that no seat wins every tie. */
    for (int i = 0; i < SWEEP_SEAT_COUNT; i++)
        interact_with_store(&contexts[(state->tick + i) % SWEEP_SEAT_COUNT]);

    const StepContext store_context = {
        .world = world, .rules = world->rules, .state = state, .events = events, .seat = NO_SEAT};
    dropped_items_step(&store_context);
    stock_step(&store_context);
    navigation_step(world, state);
    state->tick++;
}
