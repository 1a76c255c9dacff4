/* Measures any program in a PtySession externally. CPU time, memory and wake-ups come from Linux's
 * /proc. */
#ifndef TROLLEY_TESTS_BENCH_METRICS_H
#define TROLLEY_TESTS_BENCH_METRICS_H

#include "support/pty_session.h"

constexpr int MAX_SAMPLES = 4096;

typedef struct {
    double values[MAX_SAMPLES];
    int count;
} Samples;

void samples_add(Samples *samples, double value);
double samples_get_percentile(Samples *samples, int percent);

/* Resource use and display lag over one measurement interval. */
typedef struct {
    double kilobytes_per_second, cpu_percent, updates_per_second, wakeup_count;
    double peak_mebibytes, private_mebibytes;
    /* Age of the output on the screen. */
    double lag_p95_ms, final_lag_ms;
} Metrics;

/* Sends one of keys every 250 ms, cycling through the null-terminated array. keys may be nullptr.
 */
Metrics measure_play(PtySession *session, int seconds, const char *const *keys);
/* Measures count sessions concurrently, and stores the result for sessions[i] in metrics[i]. */
void measure_sessions(PtySession *const *sessions, int count, int seconds, Metrics *metrics);
/* Returns the median time from process start until text is drawn, over 21 starts. */
double measure_startup_ms(TerminalConfig terminal, const char *const *argv, const char *text);
/* Returns the resident memory that is not shared with other processes (RssAnon). */
double measure_private_kibibytes(const PtySession *session);
/* Counts the occurrences of marker, which each frame contains once, in the output from
 * start_offset. */
int count_frames(const PtySession *session, int start_offset, const char *marker);
/* Exits with a failure status on timeout. */
void bench_wait_for_text(PtySession *session, const char *text, bool present);

#endif
