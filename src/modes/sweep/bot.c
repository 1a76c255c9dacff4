#include "modes/sweep/bot.h"

#include "modes/sweep/navigation.h"

constexpr int REVERSE_TICKS = 45;
constexpr int RESCUE_TICKS = 11 * TICKS_PER_SECOND / 2;
/* Number of route nodes beyond the target that are checked for the next corner. */
constexpr int CORNER_LOOK_AHEAD_NODES = 4;
/* Number of straight route nodes required for sprinting and for nitro. */
constexpr int SPRINT_STRAIGHT_NODES = 12;
constexpr int NITRO_STRAIGHT_NODES = 20;
/* After its basket changes, a bot drives at MIN_SPEED for this multiple of its reaction delay. */
constexpr int PICKUP_DELAY_FACTOR = 8;

constexpr double UNLIMITED_SPEED = 100;
constexpr double MIN_SPEED = 1.2;
constexpr double REDUCED_SPEED = 3;
constexpr double APPROACH_METRES = 6;
constexpr double AVOIDANCE_RANGE_METRES = 5;
constexpr double MAX_STRAIGHT_TURNS = 14.0 / 360;

typedef struct {
    const SweepWorld *world;
    const SweepState *state;
    const SweepEntrant *entrant;
    const SweepRacer *racer;
    Vec origin;
    /* Unit vector from origin to the target. */
    Vec direction;
} Planner;

static double get_turns_to_waypoint(const Planner *planner, Vec origin, int waypoint_index)
{
    const Vec direction =
        vec_sub(route_get_waypoint(&planner->racer->navigation.route, waypoint_index), origin);
    return fabs(vec_turns_between(planner->direction, direction));
}

/* A route to the checkout may end within node_count nodes, because a cart need not slow down there.
 */
static bool is_straight(const Planner *planner, int waypoint_index, int node_count)
{
    const Navigation *navigation = &planner->racer->navigation;
    return (waypoint_index + node_count <= navigation->route.node_count ||
            navigation->target == TARGET_CHECKOUT) &&
           get_turns_to_waypoint(planner, planner->origin, waypoint_index + node_count) <
               MAX_STRAIGHT_TURNS;
}

/* Returns the speed at which a corner with an angle of turns fits between two shelves. */
static double compute_corner_speed(const Handling *handling, double turns)
{
    if (turns < MAX_STRAIGHT_TURNS)
        return UNLIMITED_SPEED;
    return max_real(1.9 * handling->turn_rate * min_real(handling->grip_rate / 10, 1) / turns,
                    MIN_SPEED);
}

/* Imitates a human player, who slows down near an item and then reads the list for the next one. */
static void limit_speed_for_pickup(const Planner *planner, Perception perception, Goal *goal)
{
    const SweepRacer *racer = planner->racer;
    const bool approaching =
        racer->navigation.target >= 0 &&
        vec_distance(planner->origin, racer->navigation.route.destination) < APPROACH_METRES;
    const bool after_pickup =
        racer->item_count > 0 &&
        planner->state->tick - racer->grab_tick <
            PICKUP_DELAY_FACTOR * ticks_from_seconds(perception.delay_seconds);
    if (approaching || after_pickup)
        goal->target_speed = min_real(goal->target_speed, after_pickup ? MIN_SPEED : REDUCED_SPEED);
}

static void limit_speed_for_puddles(const Planner *planner, Goal *goal)
{
    const Vec ahead = vec_add_scaled(planner->origin, planner->direction, 1.5);
    const Puddle *puddles = planner->state->puddles;
    for (const Puddle *puddle = puddles; puddle < puddles + MAX_PUDDLES; puddle++)
        if (puddle->radius > 0 && planner->world->rules->spills[puddle->spill].grip < 1 &&
            vec_distance(puddle->center, ahead) < puddle->radius + 1)
            goal->target_speed =
                min_real(goal->target_speed, REDUCED_SPEED + 3 * planner->entrant->aggression);
}

/* Moves goal->target beside obstacle. Returns false if neither side has enough clearance. */
static bool try_steer_around(const Planner *planner, Vec obstacle, double clearance, Goal *goal)
{
    const Vec offset = vec_to_local(vec_sub(obstacle, planner->origin), planner->direction);
    /* Prefer the right side, so that two carts that approach head-on pass each other. */
    const int first_side = offset.x > 0.2 ? -1 : 1;
    for (int side = first_side, attempt = 0; attempt < 2; side = -side, attempt++) {
        const Vec passing_position =
            vec_add_scaled(obstacle, vec_rotate_right(planner->direction), side * clearance);
        if (store_map_get_clearance(&planner->world->map, passing_position) >
            planner->entrant->handling.radius) {
            goal->target =
                vec_add_scaled(passing_position, planner->direction, offset.y < 2 ? 0.5 : 0);
            return true;
        }
    }
    return false;
}

/* Returns true if no cart is in the path ahead. */
static bool steer_around_carts(const Planner *planner, Goal *goal)
{
    const double range =
        min_real(AVOIDANCE_RANGE_METRES,
                 vec_distance(planner->origin, planner->racer->navigation.route.destination));
    double nearest_distance = range;
    bool path_clear = true;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        const SweepRacer *other = &planner->state->racers[seat];
        const Vec offset =
            vec_to_local(vec_sub(other->body.position, planner->origin), planner->direction);
        const double clearance = planner->entrant->handling.radius +
                                 planner->world->entrants[seat].handling.radius + 0.35;
        if (other == planner->racer || other->rank > 0 || fabs(offset.x) > clearance)
            continue;
        if (offset.y < -2 && offset.y > -2 * AVOIDANCE_RANGE_METRES &&
            planner->entrant->stats.values[STAT_OIL] > 0)
            goal->buttons |= BUTTON_ADD_ON;
        path_clear &= offset.y < 0 || offset.y > 2 * AVOIDANCE_RANGE_METRES;
        const bool slower = vec_dot(other->body.velocity, planner->direction) <
                            max_real(body_get_speed(&planner->racer->body) - 0.5, 1);
        /* Higher aggression delays the avoidance. */
        if (offset.y < 0 || offset.y > nearest_distance * (1 - planner->entrant->aggression / 2) ||
            !slower)
            continue;
        nearest_distance = offset.y;
        if (!try_steer_around(planner, other->body.position, clearance, goal)) {
            goal->target_speed = min_real(goal->target_speed, max_real(offset.y - 1.5, 0) +
                                                                  4 * planner->entrant->aggression);
            goal->buttons |= BUTTON_HORN;
        }
    }
    return path_clear;
}

static void apply_stall_recovery(const Planner *planner, Goal *goal)
{
    /* Reversing and rescue alternate, with time for each to take effect. */
    const int stall_ticks = (planner->state->tick - planner->racer->navigation.stall_start_tick) %
                            (RESCUE_TICKS + REVERSE_TICKS);
    if (stall_ticks > STALL_TICKS && stall_ticks < STALL_TICKS + REVERSE_TICKS) {
        goal->target_speed = -UNLIMITED_SPEED;
        goal->buttons = BUTTON_HORN;
    } else if (stall_ticks > RESCUE_TICKS) {
        goal->buttons = BUTTON_RESCUE;
    }
}

Goal sweep_find_goal(const SweepWorld *world, const SweepState *state, int seat,
                     Perception perception)
{
    const SweepRacer *racer = &state->racers[seat];
    const SweepEntrant *entrant = &world->entrants[seat];
    const Route *route = &racer->navigation.route;
    const Body *body = &racer->body;
    if (racer->navigation.target == TARGET_NONE)
        return (Goal){.target = vec_add(body->position, body->heading)};

    /* Use the actual position if the predicted one is inside or next to a fixture. */
    const Vec origin = store_map_get_clearance(&world->map, perception.position) > 0.3
                           ? perception.position
                           : body->position;
    const int waypoint_index =
        route_find_visible_waypoint(route, &world->map, origin, entrant->handling.radius,
                                    3 + (int)(0.35 * vec_length(body->velocity)));
    Goal goal = {.target = route_get_waypoint(route, waypoint_index)};
    const bool is_near_destination = vec_distance(origin, goal.target) < 1;
    const Vec direction = vec_normalize_or(
        vec_sub(goal.target, is_near_destination ? body->position : origin), body->heading);
    const Planner planner = {.world = world,
                             .state = state,
                             .entrant = entrant,
                             .racer = racer,
                             .origin = origin,
                             .direction = direction};

    const double current_turns = fabs(vec_turns_between(body->heading, direction));
    const double next_turns =
        waypoint_index < route->node_count
            ? get_turns_to_waypoint(&planner, goal.target, waypoint_index + CORNER_LOOK_AHEAD_NODES)
            : 0;
    goal.target_speed =
        compute_corner_speed(&entrant->handling, max_real(current_turns, 0.8 * next_turns));
    limit_speed_for_pickup(&planner, perception, &goal);
    limit_speed_for_puddles(&planner, &goal);
    const bool unobstructed =
        steer_around_carts(&planner, &goal) && goal.target_speed == UNLIMITED_SPEED;
    if (unobstructed && is_straight(&planner, waypoint_index, SPRINT_STRAIGHT_NODES))
        goal.buttons |= BUTTON_SPRINT;
    goal.boost = unobstructed && is_straight(&planner, waypoint_index, NITRO_STRAIGHT_NODES);
    if (racer->startled_ticks > 0)
        goal = (Goal){.target = vec_add_scaled(goal.target, vec_rotate_right(direction),
                                               seat % 2 ? 1.5 : -1.5),
                      .target_speed = REDUCED_SPEED};
    apply_stall_recovery(&planner, &goal);
    return goal;
}
