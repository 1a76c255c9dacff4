/* 2D vectors and axis-aligned boxes. Only operations that IEEE 754 rounds exactly are used, so that
 * a race is bit-identical on every machine. */
#ifndef TROLLEY_BASE_VEC_H
#define TROLLEY_BASE_VEC_H

#include "base/util.h"

#include <float.h>
#include <math.h>

static_assert(FLT_EVAL_METHOD == 0, "the simulation requires doubles without excess precision");

typedef struct {
    double x, y;
} Vec;

typedef struct {
    Vec min, max;
} Box;

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

/* Returns from + direction * distance. */
static inline Vec vec_add_scaled(Vec from, Vec direction, double distance)
{
    return vec_add(from, vec_scale(direction, distance));
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_length(Vec v)
{
    return sqrt(vec_dot(v, v));
}

/* Rotates v a quarter turn clockwise; +x is right and +y is forward. */
static inline Vec vec_rotate_right(Vec v)
{
    return (Vec){v.y, -v.x};
}

/* Returns the unit vector at an angle clockwise from +y, where 1 is a full turn. libm's sin differs
 * between machines, so this uses a Taylor series, accurate to seven decimal places. */
static inline Vec vec_from_turns(double turns)
{
    const int quarter_turns = round_int(4 * turns);
    const double angle = (turns - quarter_turns / 4.0) * 2 * M_PI;
    const double angle_squared = angle * angle;
    Vec v = {
        angle * (1 - angle_squared / 6 *
                         (1 - angle_squared / 20 *
                                  (1 - angle_squared / 42 * (1 - angle_squared / 72)))),
        1 - angle_squared / 2 *
                (1 - angle_squared / 12 * (1 - angle_squared / 30 * (1 - angle_squared / 56)))};
    for (int i = wrap_int(quarter_turns, 4); i > 0; i--)
        v = vec_rotate_right(v);
    return v;
}

/* Returns the clockwise angle between the directions from and to, in turns from -0.5 to 0.5. The
 * arctangent is a polynomial, for determinism, and is accurate to 0.1 degrees. */
static inline double vec_turns_between(Vec from, Vec to)
{
    const double forward = vec_dot(from, to);
    const double lateral = vec_dot(vec_rotate_right(from), to);
    const double larger = max_real(fabs(forward), fabs(lateral));
    const double slope = larger > 0 ? min_real(fabs(forward), fabs(lateral)) / larger : 0;
    double turns = slope * (0.125 + (1 - slope) * (0.03895 + 0.01055 * slope));
    turns = fabs(lateral) > fabs(forward) ? 0.25 - turns : turns;
    turns = forward < 0 ? 0.5 - turns : turns;
    return lateral < 0 ? -turns : turns;
}

/* Returns fallback if v has zero length. */
static inline Vec vec_normalize_or(Vec v, Vec fallback)
{
    const double length = vec_length(v);
    return length > 1e-9 ? vec_scale(v, 1 / length) : fallback;
}

static inline double vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

/* A fraction of 0 gives from, and 1 gives to. */
static inline Vec vec_lerp(Vec from, Vec to, double fraction)
{
    return vec_add_scaled(from, vec_sub(to, from), fraction);
}

/* Rotates local from the frame of an object with this heading into the world frame. */
static inline Vec vec_to_world(Vec local, Vec heading)
{
    return vec_add_scaled(vec_scale(heading, local.y), vec_rotate_right(heading), local.x);
}

/* The inverse of vec_to_world. */
static inline Vec vec_to_local(Vec v, Vec heading)
{
    return (Vec){vec_dot(v, vec_rotate_right(heading)), vec_dot(v, heading)};
}

static inline Vec box_get_center(Box box)
{
    return vec_lerp(box.min, box.max, 0.5);
}

static inline Box box_from_center(Vec center, double width, double depth)
{
    const Vec half_size = {width / 2, depth / 2};
    return (Box){vec_sub(center, half_size), vec_add(center, half_size)};
}

/* Returns the smallest box that contains both box and point. */
static inline Box box_expand_to_point(Box box, Vec point)
{
    return (Box){{min_real(box.min.x, point.x), min_real(box.min.y, point.y)},
                 {max_real(box.max.x, point.x), max_real(box.max.y, point.y)}};
}

/* Returns true if point is inside box expanded by margin on every side. */
static inline bool box_is_near(Box box, Vec point, double margin)
{
    return point.x >= box.min.x - margin && point.x <= box.max.x + margin &&
           point.y >= box.min.y - margin && point.y <= box.max.y + margin;
}

static inline Vec box_clamp_point(Box box, Vec point)
{
    return (Vec){clamp_real(point.x, box.min.x, box.max.x),
                 clamp_real(point.y, box.min.y, box.max.y)};
}

#endif
