/* The driver model that all bots use. A mode supplies Goals; the driver adds the reaction delay,
 * aim error and attention lapses of its Skill, and outputs Commands as a player does. Allocates no
 * memory. */
#ifndef TROLLEY_AI_DRIVER_H
#define TROLLEY_AI_DRIVER_H

#include "ai/skill.h"
#include "base/rng.h"
#include "physics/body.h"

constexpr int DRIVER_DECISION_TICKS = 6;
constexpr int DRIVER_GOAL_HISTORY = 16;

typedef struct {
    Vec target;
    /* Acceptable lateral distance from target, in metres. */
    double tolerance;
    /* For a trolley that cannot turn: no collision-free path exists at the current speed. */
    bool brake;
    /* Boosting is safe and a good use of the charge. */
    bool boost;
    /* For a trolley that can turn: the speed to maintain in m/s, negative for reversing. */
    double target_speed;
    /* Additional Button flags to press. */
    uint16_t buttons;
} Goal;

/* The driver's input to a GoalFinder. */
typedef struct {
    /* Predicted position at the time that the goal takes effect, which is delay_seconds from now.
     */
    Vec position;
    double delay_seconds;
    /* Visible distance beyond the trolley's current front edge, in metres. */
    double look_ahead;
} Perception;

/* Contains no pointers, so that it can be part of a race's state. */
typedef struct {
    Rng rng;
    int tick;
    /* Ring buffer of recent decisions, indexed by decision number. Those newer than the reaction
     * time have not taken effect yet. */
    Goal goals[DRIVER_GOAL_HISTORY];
    int lapse_decisions_left;
    double aim_offset;
    bool is_boost_allowed;
} Driver;

/* Borrowed pointers to a trolley's state and parameters. */
typedef struct {
    const Body *body;
    const Handling *handling;
} VehicleRef;

typedef Goal (*GoalFinder)(const void *context, Perception perception);

Driver driver_create(Rng rng, Vec position);
/* Advances driver by one tick and returns the goal to act on. latency_ticks only extends the
 * prediction horizon; the caller is responsible for delaying the commands. */
Goal driver_update(Driver *driver, const Skill *skill, VehicleRef vehicle, int latency_ticks,
                   GoalFinder find_goal, const void *context);
/* Returns the error to the right that remains after the trolley stops sliding and applies
 * steering_ticks more ticks of full steering. The unit is metres, or turns for a trolley that can
 * turn. */
double driver_get_steering_error(Goal goal, VehicleRef vehicle, double steering_ticks);
/* Returns the steering value that converges on goal quickly without overshoot. */
int8_t driver_steer(Goal goal, VehicleRef vehicle);
Command driver_get_command(Goal goal, const Skill *skill, VehicleRef vehicle);
uint64_t driver_hash(uint64_t hash, const Driver *driver);

#endif
