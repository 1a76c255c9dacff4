#include "modes/sweep/navigation.h"

constexpr int REPLAN_TICKS = TICKS_PER_SECOND;

constexpr double STALL_RADIUS_METRES = 1.5;
/* A bot considers one list entry per this many metres of Skill.look_ahead. */
constexpr double METRES_PER_CANDIDATE = 3;
/* A player's target changes only to a source within this fraction of the distance to the current
 * target. */
constexpr double RETARGET_DISTANCE_FRACTION = 0.5;
/* A route starts at the position predicted this far ahead, which penalizes turning back. */
constexpr double PREDICTION_SECONDS = 0.3;

static void update_nearest_source(ItemSource *source, int fixture, Vec position, Vec origin)
{
    const double distance = vec_distance(position, origin);
    if (distance < source->distance)
        *source = (ItemSource){.fixture = fixture, .position = position, .distance = distance};
}

void navigation_find_sources(const SweepWorld *world, const SweepState *state, int seat,
                             ItemSource sources[MAX_LIST_ENTRIES])
{
    const SweepRacer *racer = &state->racers[seat];
    const Vec origin = racer->body.position;
    for (int entry = 0; entry < MAX_LIST_ENTRIES; entry++)
        sources[entry] =
            (ItemSource){.fixture = NO_FIXTURE, .position = origin, .distance = HUGE_VAL};
    for (int i = 0; i < world->map.fixture_count; i++) {
        const Fixture *fixture = &world->map.fixtures[i];
        for (BayId bay = 0; bay < BAY_COUNT; bay++)
            if (sweep_can_use_bay(world, state, seat, i, bay))
                update_nearest_source(
                    &sources[world->list.entry_by_product[fixture->bays[bay].product]], i,
                    fixture_get_pickup_position(fixture, bay, origin), origin);
    }
    for (const DroppedItem *item = state->dropped_items;
         item < state->dropped_items + MAX_DROPPED_ITEMS; item++)
        if (item->state == DROPPED_ASLEEP && sweep_is_product_needed(world, racer, item->product) &&
            store_map_get_clearance(&world->map, item->position) > 0.3)
            update_nearest_source(&sources[world->list.entry_by_product[item->product]], NO_FIXTURE,
                                  item->position, origin);
}

/* Returns true if a fixture at the route's destination still has the target product for seat. */
static bool is_target_stocked(const SweepWorld *world, const SweepState *state, int seat)
{
    const Navigation *navigation = &state->racers[seat].navigation;
    for (int i = 0; i < world->map.fixture_count && navigation->target >= 0; i++) {
        const Fixture *fixture = &world->map.fixtures[i];
        for (BayId bay = 0;
             bay < BAY_COUNT && box_is_near(fixture->box, navigation->route.destination, 1); bay++)
            if (fixture->bays[bay].product == world->list.entries[navigation->target].product &&
                sweep_can_use_bay(world, state, seat, i, bay))
                return true;
    }
    return false;
}

static void add_destination(RouteQuery *query, int *targets, Vec position, int target)
{
    targets[query->destination_count] = target;
    query->destinations[query->destination_count++] = position;
}

static void add_item_destinations(const SweepWorld *world, const SweepState *state, int seat,
                                  RouteQuery *query, int *targets)
{
    const SweepEntrant *entrant = &world->entrants[seat];
    const Navigation *navigation = &state->racers[seat].navigation;
    /* The current target is always a candidate, so the route only gets shorter and the choice
     * cannot oscillate. */
    const bool target_stocked = is_target_stocked(world, state, seat);
    if (target_stocked)
        add_destination(query, targets, navigation->route.destination, navigation->target);
    /* Without this hysteresis, a player's arrow would alternate between two sources at similar
     * distances. */
    const double max_distance =
        target_stocked && !entrant->shopper
            ? RETARGET_DISTANCE_FRACTION * vec_distance(query->start, navigation->route.destination)
            : HUGE_VAL;
    ItemSource sources[MAX_LIST_ENTRIES];
    navigation_find_sources(world, state, seat, sources);
    /* Each seat starts at a different list entry, which spreads the rivals across the store. */
    int candidates_left = entrant->shopper
                              ? max_int((int)(entrant->skill.look_ahead / METRES_PER_CANDIDATE), 1)
                              : MAX_LIST_ENTRIES;
    for (int offset = 0; offset < MAX_LIST_ENTRIES && candidates_left > 0; offset++) {
        const int entry = (seat + offset) % MAX_LIST_ENTRIES;
        if (sources[entry].distance < max_distance) {
            add_destination(query, targets, sources[entry].position, entry);
            candidates_left--;
        }
    }
}

void navigation_plan_route(const SweepWorld *world, SweepState *state, int seat)
{
    SweepRacer *racer = &state->racers[seat];
    const Body *body = &racer->body;
    const Vec predicted = vec_add_scaled(body->position, body->velocity, PREDICTION_SECONDS);
    const bool prediction_clear =
        store_map_get_clearance(&world->map, predicted) > 0.7 &&
        store_map_get_clearance(&world->map, vec_lerp(body->position, predicted, 0.5)) > 0.7;
    RouteQuery query = {.start = prediction_clear ? predicted : body->position,
                        .radius = world->entrants[seat].handling.radius};
    int targets[ROUTE_MAX_DESTINATIONS];
    if (racer->item_count < world->list.item_count)
        add_item_destinations(world, state, seat, &query, targets);
    for (int lane = 0; lane < CHECKOUT_LANE_COUNT && racer->item_count == world->list.item_count;
         lane++)
        add_destination(&query, targets, box_get_center(world->map.boost_tiles[lane]),
                        TARGET_CHECKOUT);
    for (int other = 0; other < SWEEP_SEAT_COUNT; other++)
        if (other != seat && state->racers[other].rank == 0 &&
            state->tick - state->racers[other].navigation.stall_start_tick > STALL_TICKS / 2)
            query.avoided_positions[query.avoided_count++] = state->racers[other].body.position;

    const int destination_index = route_find(&racer->navigation.route, &world->map, &query);
    racer->navigation.target = destination_index < 0 ? TARGET_NONE : targets[destination_index];
    racer->navigation.replan_tick = state->tick + REPLAN_TICKS;
}

static void update_stall_timer(SweepState *state, SweepRacer *racer)
{
    Navigation *navigation = &racer->navigation;
    /* Waiting for a restock (TARGET_NONE) does not count as a stall. */
    if (vec_distance(racer->body.position, navigation->stall_position) > STALL_RADIUS_METRES ||
        navigation->target == TARGET_NONE || state->bots_frozen) {
        navigation->stall_position = racer->body.position;
        navigation->stall_start_tick = state->tick;
    }
    if (racer->previous_command.buttons & BUTTON_AUTOPILOT)
        state->longest_stall_ticks =
            max_int(state->longest_stall_ticks, state->tick - navigation->stall_start_tick);
}

void navigation_step(const SweepWorld *world, SweepState *state)
{
    int next_seat = NO_SEAT;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        SweepRacer *racer = &state->racers[seat];
        if (racer->rank > 0)
            continue;
        update_stall_timer(state, racer);
        if (next_seat == NO_SEAT ||
            racer->navigation.replan_tick < state->racers[next_seat].navigation.replan_tick)
            next_seat = seat;
    }
    if (next_seat != NO_SEAT && state->racers[next_seat].navigation.replan_tick <= state->tick)
        navigation_plan_route(world, state, next_seat);
}
