/* Timeouts and polling for conditions that have no file descriptor to block on. */
#ifndef TROLLEY_TESTS_SUPPORT_WAIT_H
#define TROLLEY_TESTS_SUPPORT_WAIT_H

#include "base/clock.h"

#include <unistd.h>

/* Long enough that a wait on a loaded machine expires only if the test has failed. */
constexpr int64_t WAIT_TIMEOUT_US = 30 * SECONDS;
constexpr int64_t POLL_INTERVAL_US = 10 * MILLISECONDS;

/* Sleeps for one poll interval. Returns false, without sleeping, if deadline has passed. */
[[nodiscard]] static inline bool wait_for_next_poll(int64_t deadline)
{
    if (clock_get_time() >= deadline)
        return false;
    usleep(POLL_INTERVAL_US);
    return true;
}

#endif
