/* Macros, the Id type and scalar arithmetic used throughout the program. */
#ifndef TROLLEY_BASE_UTIL_H
#define TROLLEY_BASE_UTIL_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index, first_argument_index) \
    [[gnu::format(printf, format_index, first_argument_index)]]

/* The ID of a track, vehicle or part in files: up to 32 of a-z, 0-9 and '-'. */
constexpr int ID_SIZE = 33;
typedef char Id[ID_SIZE];

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* Returns value modulo period, from 0 to period - 1 even if value is negative. */
static inline int wrap_int(int value, int period)
{
    return (value % period + period) % period;
}

static inline double min_real(double a, double b)
{
    return a < b ? a : b;
}

static inline double max_real(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp_real(double value, double low, double high)
{
    return max_real(low, min_real(value, high));
}

/* Moves value towards target by at most step. */
static inline double move_towards(double value, double target, double step)
{
    return clamp_real(target, value - step, value + step);
}

static inline void decrement_timer(int *ticks)
{
    *ticks -= *ticks > 0;
}

static inline int floor_int(double value)
{
    const int truncated = (int)value;
    return truncated - (value < truncated);
}

static inline int round_int(double value)
{
    return floor_int(value + 0.5);
}

#endif
