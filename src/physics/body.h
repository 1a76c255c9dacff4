/* Trolley body state and its fixed-timestep integrator. Units are metres, seconds and kilograms;
 * angles are in turns (1 turn = 360 degrees). Allocates no memory. */
#ifndef TROLLEY_PHYSICS_BODY_H
#define TROLLEY_PHYSICS_BODY_H

#include "base/vec.h"
#include "physics/command.h"

/* Width and height of one terminal cell in an overhead view. */
constexpr double COLUMN_METRES = 0.25;
constexpr double ROW_METRES = 0.5;

/* Physical parameters of a trolley, including the effects of its equipped parts. */
typedef struct {
    double health;
    double mass;
    /* The collision shape is a capsule: all points within radius of a segment that extends
     * half_length along the heading on each side of the position. */
    double radius, half_length;
    double top_speed, acceleration;
    double coasting_deceleration, braking_deceleration;
    /* Fraction of the speed above the top speed that is lost per second. */
    double overspeed_drag;
    double side_speed;
    /* Fraction of the difference between target and actual lateral speed that is removed per
     * second. */
    double grip_rate;
    double boost_speed, boost_acceleration;
    double boost_seconds, boost_refill_seconds;
    double speed_limit;

    /* In turns per second. If 0, the heading is fixed and steering moves the trolley laterally. */
    double turn_rate;
    double reverse_speed;
    /* Sprinting adds sprint_speed to the top speed, and also sprint_boost_speed while boosting. */
    double sprint_speed, sprint_boost_speed;
    /* Times to drain and to refill the stamina meter. A stamina_seconds of 0 disables sprinting. */
    double stamina_seconds, stamina_refill_seconds;
} Handling;

typedef struct {
    Vec position, velocity;
    /* Unit vector. */
    Vec heading;
    /* Charge levels, from 0 to 1. */
    double boost_meter, stamina;
    bool boosting, sprinting;
    /* Angular velocity of a spin-out in turns per second, or 0 if the body is not spinning. */
    double spin_rate;
} Body;

/* External modifiers of a trolley's handling for one tick. */
typedef struct {
    double grip_factor;
    double extra_speed, extra_acceleration;
    /* Fraction by which the top speed is reduced. */
    double speed_penalty;
    /* Fraction of the velocity that is lost per second. */
    double drag;
    /* Fraction by which the deceleration while coasting is reduced. */
    double coasting_reduction;
} Conditions;

constexpr Conditions CONDITIONS_NORMAL = {.grip_factor = 1};

Body body_create(Vec position);

static inline bool handling_can_turn(const Handling *handling)
{
    return handling->turn_rate > 0;
}

/* Maps steer to the range -1 to 1. The response is quadratic for a trolley that can turn, so that
 * small inputs are precise enough for aiming, and linear otherwise. */
static inline double handling_get_steering(const Handling *handling, int steer)
{
    const double fraction = (double)steer / STEER_FULL;
    return handling_can_turn(handling) ? fraction * fabs(fraction) : fraction;
}

/* Advances body by one tick. */
void body_integrate(Body *body, const Handling *handling, Command command, Conditions conditions);
/* Rotates the heading clockwise by turns. */
void body_rotate(Body *body, double turns);
/* Starts a spin-out of one full turn. direction is -1 for left or 1 for right. */
void body_start_spin(Body *body, int direction);
/* Returns the velocity component along the heading, which is negative in reverse. */
double body_get_speed(const Body *body);
uint64_t body_hash(uint64_t hash, const Body *body);

#endif
