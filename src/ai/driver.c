#include "ai/driver.h"

constexpr double DECISION_SECONDS = DRIVER_DECISION_TICKS * TICK_SECONDS;

constexpr int DECISIONS_PER_LAPSE = 7;
constexpr int DECISIONS_PER_AIM_UPDATE = 6;
constexpr int DECISIONS_PER_BOOST_UPDATE = 30;

constexpr double STEER_RATE_PER_SECOND = 9;
/* The driver coasts if it exceeds target_speed by at most this many m/s, and brakes above that. */
constexpr double COASTING_MARGIN = 1.2;

static_assert(DRIVER_GOAL_HISTORY >
                  1 + MAX_REACTION_MS * TICKS_PER_SECOND / 1000 / DRIVER_DECISION_TICKS,
              "DRIVER_GOAL_HISTORY must cover MAX_REACTION_MS");

Driver driver_create(Rng rng, Vec position)
{
    Driver driver = {.rng = rng};
    for (int i = 0; i < DRIVER_GOAL_HISTORY; i++)
        driver.goals[i].target = position;
    return driver;
}

/* Returns the goal that was the newest age_ticks ago. */
static Goal *get_past_goal(Driver *driver, int age_ticks)
{
    const int history_ticks = DRIVER_GOAL_HISTORY * DRIVER_DECISION_TICKS;
    return &driver
                ->goals[wrap_int(driver->tick - age_ticks, history_ticks) / DRIVER_DECISION_TICKS];
}

static double get_lateral_error(Goal goal, Vec position, Vec right)
{
    return move_towards(vec_dot(vec_sub(goal.target, position), right), 0, goal.tolerance);
}

/* Extrapolates the position by delay_ticks. For a trolley that cannot turn, includes the lateral
 * movement from decisions that have not taken effect yet. */
static Vec predict_position(Driver *driver, VehicleRef vehicle, int delay_ticks)
{
    if (handling_can_turn(vehicle.handling))
        return vec_add_scaled(vehicle.body->position, vehicle.body->velocity,
                              delay_ticks * TICK_SECONDS);
    const Vec right = vec_rotate_right(vehicle.body->heading);
    const double max_shift = 0.6 * vehicle.handling->side_speed * DECISION_SECONDS;
    Vec position = vec_add_scaled(vehicle.body->position, vehicle.body->heading,
                                  body_get_speed(vehicle.body) * delay_ticks * TICK_SECONDS);
    for (int age = min_int(delay_ticks / DRIVER_DECISION_TICKS, DRIVER_GOAL_HISTORY - 1); age > 0;
         age--) {
        const double error =
            get_lateral_error(*get_past_goal(driver, age * DRIVER_DECISION_TICKS), position, right);
        position = vec_add_scaled(position, right, clamp_real(error, -max_shift, max_shift));
    }
    return position;
}

static void update_attention(Driver *driver, const Skill *skill)
{
    const int decision_index = driver->tick / DRIVER_DECISION_TICKS;
    if (decision_index % DECISIONS_PER_AIM_UPDATE == 0) {
        /* The difference of two uniform samples has a triangular distribution, so small errors are
         * more frequent than large ones. */
        driver->aim_offset = rng_generate_real(&driver->rng, 0, skill->aim_error);
        driver->aim_offset -= rng_generate_real(&driver->rng, 0, skill->aim_error);
    }
    if (decision_index % DECISIONS_PER_BOOST_UPDATE == 0)
        driver->is_boost_allowed = rng_generate_bool(&driver->rng, skill->boost_probability);
    if (driver->lapse_decisions_left > 0)
        driver->lapse_decisions_left--;
    else if (rng_generate_bool(&driver->rng, skill->lapses_per_minute * DECISION_SECONDS / 60))
        driver->lapse_decisions_left = DECISIONS_PER_LAPSE;
}

Goal driver_update(Driver *driver, const Skill *skill, VehicleRef vehicle, int latency_ticks,
                   GoalFinder find_goal, const void *context)
{
    const int reaction_ticks = ticks_from_ms(skill->reaction_ms);
    if (driver->tick % DRIVER_DECISION_TICKS == 0 && skill->behavior == BEHAVIOR_RACE) {
        update_attention(driver, skill);
        Goal goal = *get_past_goal(driver, DRIVER_DECISION_TICKS);
        if (driver->lapse_decisions_left == 0) {
            const int delay_ticks = reaction_ticks + latency_ticks;
            goal = find_goal(
                context, (Perception){.position = predict_position(driver, vehicle, delay_ticks),
                                      .delay_seconds = delay_ticks * TICK_SECONDS,
                                      .look_ahead = skill->look_ahead});
            goal.boost = goal.boost && driver->is_boost_allowed;
            goal.buttons &= (uint16_t)~(driver->is_boost_allowed ? 0 : BUTTON_SPRINT);
        } else if (handling_can_turn(vehicle.handling)) {
            /* During a lapse the target moves with the trolley, which would otherwise circle it
             * after passing it. */
            goal.target = vec_add_scaled(goal.target, vehicle.body->velocity, DECISION_SECONDS);
        }
        *get_past_goal(driver, 0) = goal;
    }
    Goal goal = *get_past_goal(driver, reaction_ticks);
    goal.target =
        vec_add_scaled(goal.target, vec_rotate_right(vehicle.body->heading), driver->aim_offset);
    driver->tick++;
    return goal;
}

double driver_get_steering_error(Goal goal, VehicleRef vehicle, double steering_ticks)
{
    const Body *body = vehicle.body;
    const double seconds = steering_ticks * TICK_SECONDS;
    if (handling_can_turn(vehicle.handling))
        return vec_turns_between(body->heading, vec_sub(goal.target, body->position)) -
               vehicle.handling->turn_rate * seconds;
    const Vec right = vec_rotate_right(body->heading);
    const Vec rest_position =
        vec_add_scaled(body->position, body->velocity, 1 / vehicle.handling->grip_rate);
    return get_lateral_error(
        goal, vec_add_scaled(rest_position, right, vehicle.handling->side_speed * seconds), right);
}

int8_t driver_steer(Goal goal, VehicleRef vehicle)
{
    const Handling *handling = vehicle.handling;
    const double rate = driver_get_steering_error(goal, vehicle, 0) * STEER_RATE_PER_SECOND;
    const double steer = handling_can_turn(handling)
                             ? copysign(sqrt(fabs(rate) / handling->turn_rate), rate)
                             : rate / handling->side_speed;
    return (int8_t)(clamp_real(steer, -1, 1) * STEER_FULL);
}

static int choose_pedal_buttons(Goal goal, VehicleRef vehicle)
{
    const int boost = goal.boost ? BUTTON_BOOST : 0;
    if (!handling_can_turn(vehicle.handling))
        return goal.brake ? BUTTON_BRAKE : BUTTON_THROTTLE | boost;
    const double excess_speed = body_get_speed(vehicle.body) - goal.target_speed;
    if (excess_speed > 0)
        return excess_speed > COASTING_MARGIN || goal.target_speed < 0 ? BUTTON_BRAKE : 0;
    return BUTTON_THROTTLE | boost;
}

Command driver_get_command(Goal goal, const Skill *skill, VehicleRef vehicle)
{
    if (skill->behavior != BEHAVIOR_RACE)
        return (Command){.buttons = skill->behavior == BEHAVIOR_THROTTLE ? BUTTON_THROTTLE : 0};
    return (Command){.steer = driver_steer(goal, vehicle),
                     .buttons = (uint16_t)(choose_pedal_buttons(goal, vehicle) | goal.buttons)};
}

uint64_t driver_hash(uint64_t hash, const Driver *driver)
{
    for (int i = 0; i < DRIVER_GOAL_HISTORY; i++) {
        const Goal *goal = &driver->goals[i];
        hash =
            hash_real(hash_real(hash_vec(hash, goal->target), goal->tolerance), goal->target_speed);
        hash = HASH_INTS(hash, goal->brake, goal->boost, goal->buttons);
    }
    hash = hash_int(hash_int(hash, (int64_t)driver->rng.state), driver->tick);
    hash = hash_int(hash_int(hash, driver->lapse_decisions_left), driver->is_boost_allowed);
    return hash_real(hash, driver->aim_offset);
}
