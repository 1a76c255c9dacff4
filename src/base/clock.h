/* Times and deadlines, in microseconds on the monotonic clock. */
#ifndef TROLLEY_BASE_CLOCK_H
#define TROLLEY_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

constexpr int64_t MILLISECONDS = 1000;
constexpr int64_t SECONDS = 1000000;
constexpr int64_t NEVER = INT64_MAX;

static inline int64_t clock_get_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECONDS + now.tv_nsec / 1000;
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

#endif
