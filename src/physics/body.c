#include "physics/body.h"

#include "base/rng.h"

/* Charge that a meter needs to activate. Without this hysteresis, a held button would toggle an
 * empty meter on and off. */
constexpr double MIN_ACTIVATION_CHARGE = 0.2;
/* Limits that threshold to this many seconds of use, so that a large tank does not take longer to
 * reach it. */
constexpr double MAX_ACTIVATION_THRESHOLD_SECONDS = 0.5;
constexpr double SPIN_SECONDS = 1.2;
constexpr double SPIN_GRIP_FACTOR = 0.05;
/* Without steering input, a heading within this angle of an axis aligns with the axis. The range is
 * more than half of the rotation from one key tap, so tapping can always reach it. */
constexpr double ALIGNMENT_RANGE_TURNS = 9.0 / 360;
constexpr double ALIGNMENT_TURNS_PER_SECOND = 25.0 / 360;

Body body_create(Vec position)
{
    return (Body){.position = position, .heading = {0, 1}, .boost_meter = 1, .stamina = 1};
}

double body_get_speed(const Body *body)
{
    return vec_dot(body->velocity, body->heading);
}

void body_rotate(Body *body, double turns)
{
    body->heading =
        vec_normalize_or(vec_to_world(vec_from_turns(turns), body->heading), body->heading);
}

void body_start_spin(Body *body, int direction)
{
    body->spin_rate = direction * 2 / SPIN_SECONDS;
}

static void update_meter(double *meter, bool *active, bool requested, double drain_seconds,
                         double refill_seconds)
{
    const double threshold =
        min_real(MIN_ACTIVATION_CHARGE, MAX_ACTIVATION_THRESHOLD_SECONDS / drain_seconds);
    *active = requested && *meter > (*active ? 0 : threshold);
    *meter = clamp_real(*meter + TICK_SECONDS / (*active ? -drain_seconds : refill_seconds), 0, 1);
}

static void update_meters(Body *body, const Handling *handling, Command command)
{
    const int buttons = command.buttons & BUTTON_BRAKE ? 0 : command.buttons;
    update_meter(&body->boost_meter, &body->boosting, buttons & BUTTON_BOOST,
                 handling->boost_seconds, handling->boost_refill_seconds);
    if (handling->stamina_seconds > 0)
        update_meter(&body->stamina, &body->sprinting, buttons & BUTTON_SPRINT,
                     handling->stamina_seconds, handling->stamina_refill_seconds);
}

static double compute_alignment_turns(Vec heading)
{
    const Vec axis = fabs(heading.x) > fabs(heading.y) ? (Vec){heading.x, 0} : (Vec){0, heading.y};
    const double error_turns = vec_turns_between(heading, axis);
    return fabs(error_turns) < ALIGNMENT_RANGE_TURNS && fabs(error_turns) > 1e-6
               ? move_towards(0, error_turns, ALIGNMENT_TURNS_PER_SECOND * TICK_SECONDS)
               : 0;
}

static void update_heading(Body *body, const Handling *handling, Command command)
{
    double turns =
        handling->turn_rate * handling_get_steering(handling, command.steer) * TICK_SECONDS;
    if (body->spin_rate != 0)
        turns = body->spin_rate * TICK_SECONDS;
    else if (command.steer == 0)
        turns = compute_alignment_turns(body->heading);
    body->spin_rate =
        move_towards(body->spin_rate, 0, 2 / (SPIN_SECONDS * SPIN_SECONDS) * TICK_SECONDS);
    if (turns != 0)
        body_rotate(body, turns);
}

static double compute_forward_speed(const Body *body, const Handling *handling, Command command,
                                    Conditions conditions)
{
    const double speed = body_get_speed(body);
    if (command.buttons & BUTTON_BRAKE)
        return move_towards(speed, -handling->reverse_speed,
                            (handling->braking_deceleration + handling->coasting_deceleration) *
                                TICK_SECONDS);

    double top_speed = handling->top_speed + conditions.extra_speed;
    double acceleration = handling->acceleration + conditions.extra_acceleration;
    if (body->boosting) {
        top_speed += handling->boost_speed;
        acceleration += handling->boost_acceleration;
    }
    if (body->sprinting)
        top_speed += handling->sprint_speed + (body->boosting ? handling->sprint_boost_speed : 0);
    top_speed *= 1 - conditions.speed_penalty;
    const double target_speed =
        body->boosting || (command.buttons & BUTTON_THROTTLE) ? top_speed : 0;
    const double deceleration =
        handling->coasting_deceleration + max_real(speed - top_speed, 0) * handling->overspeed_drag;
    const bool accelerating = target_speed > 0 && speed < target_speed;
    return move_towards(
        speed, target_speed,
        (accelerating ? acceleration : deceleration * (1 - conditions.coasting_reduction)) *
            TICK_SECONDS);
}

void body_integrate(Body *body, const Handling *handling, Command command, Conditions conditions)
{
    if (body->spin_rate != 0) {
        command.buttons = 0;
        conditions.grip_factor = min_real(conditions.grip_factor, SPIN_GRIP_FACTOR);
    }
    update_meters(body, handling, command);
    if (handling_can_turn(handling))
        update_heading(body, handling, command);
    const double speed =
        min_real(compute_forward_speed(body, handling, command, conditions), handling->speed_limit);

    const Vec right = vec_rotate_right(body->heading);
    const double target_lateral_speed = handling->side_speed * command.steer / STEER_FULL;
    const double grip_fraction =
        min_real(handling->grip_rate * conditions.grip_factor * TICK_SECONDS, 1);
    double lateral_speed = vec_dot(body->velocity, right);
    lateral_speed += (target_lateral_speed - lateral_speed) * grip_fraction;
    /* Exponential decay would otherwise reach denormal values, which are slow. */
    if (fabs(lateral_speed) < 1e-6)
        lateral_speed = 0;

    body->velocity = vec_add_scaled(vec_scale(body->heading, speed), right, lateral_speed);
    body->velocity = vec_scale(body->velocity, 1 - conditions.drag * TICK_SECONDS);
    body->position = vec_add_scaled(body->position, body->velocity, TICK_SECONDS);
}

uint64_t body_hash(uint64_t hash, const Body *body)
{
    hash = hash_vec(hash_vec(hash_vec(hash, body->position), body->velocity), body->heading);
    hash = hash_real(hash_real(hash_real(hash, body->boost_meter), body->stamina), body->spin_rate);
    return HASH_INTS(hash, body->boosting, body->sprinting);
}
