/* World and state of Mall Race, a timed race along a scrolling mall that the racer furthest ahead
 * wins. The caller owns both structs; the world owns its course, and borrows the rules and the
 * catalogue. */
#ifndef TROLLEY_MODES_MALL_MALL_H
#define TROLLEY_MODES_MALL_MALL_H

#include "modes/mall/course.h"

constexpr int MALL_MAX_SEATS = 4;
constexpr int MALL_LIGHT_COUNT = 5;
constexpr int MALL_MAX_SLIPSTREAM = 2;

typedef struct {
    const Vehicle *vehicle;
    Handling handling;
    /* Used when the bot drives this seat. */
    Skill skill;
    Aggression aggression;
} MallEntrant;

typedef struct {
    const MallRules *rules;
    const Track *track;
    uint64_t seed;
    int duration_ticks;
    /* With one player, seat 1 is the track's rival. */
    int seat_count, player_count;
    MallEntrant entrants[MALL_MAX_SEATS];
    Course course;
} MallWorld;

typedef struct {
    Body body;
    Driver driver;
    /* Command applied on the previous tick. */
    Command previous_command;
    double health;
    /* Strength from 0 to MALL_MAX_SLIPSTREAM. It is 1 at slipstream_ramp metres past
     * slipstream_start. */
    double slipstream;
    /* Remaining ticks of reduced grip, and of immunity to damage from solids. */
    int wet_ticks, invulnerable_ticks;
    int cash, hit_count;
    double max_speed;
} MallRacer;

typedef struct {
    int tick;
    MallRacer racers[MALL_MAX_SEATS];
    /* One bit per course object, set for collected cash and knocked-down shoppers. */
    uint64_t consumed_object_bits[COURSE_MAX_OBJECTS / 64];
} MallState;

static inline bool mall_is_consumed(const MallState *state, int object_index)
{
    return state->consumed_object_bits[object_index / 64] >> (object_index % 64) & 1;
}

static inline VehicleRef mall_get_vehicle(const MallWorld *world, const MallState *state, int seat)
{
    return (VehicleRef){.body = &state->racers[seat].body,
                        .handling = &world->entrants[seat].handling};
}

/* Returns the y coordinate of the trolley's front edge, in metres. */
static inline double mall_get_front_y(const MallWorld *world, const MallState *state, int seat)
{
    return state->racers[seat].body.position.y + world->entrants[seat].vehicle->length / 2;
}

/* Returns the other seat that is furthest ahead. Returns a wrecked seat only if all others are
 * wrecked. */
int mall_find_leading_rival(const MallWorld *world, const MallState *state, int seat);

/* Returns the distance ahead of the leading rival, which is negative when behind. */
static inline double mall_get_lead_metres(const MallWorld *world, const MallState *state, int seat)
{
    return mall_get_front_y(world, state, seat) -
           mall_get_front_y(world, state, mall_find_leading_rival(world, state, seat));
}

/* Rounds a gap to whole rows, symmetrically about 0. The display and the outcome both use this
 * value. */
static inline int mall_metres_to_rows(double metres)
{
    return metres < 0 ? -round_int(-metres / ROW_METRES) : round_int(metres / ROW_METRES);
}

static inline int mall_get_lead_rows(const MallWorld *world, const MallState *state, int seat)
{
    return mall_metres_to_rows(mall_get_lead_metres(world, state, seat));
}

/* Returns the rank, starting at 1. Wrecked racers rank last. */
int mall_get_rank(const MallWorld *world, const MallState *state, int seat);
/* Returns the number of lit progress lights, from 0 to MALL_LIGHT_COUNT. */
int mall_count_lit_lights(const MallWorld *world, const MallState *state);

#endif
