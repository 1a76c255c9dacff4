/* make bench: measures the real binary through a pty and an emulated link. */
#ifndef TROLLEY_TESTS_BENCH_BENCH_H
#define TROLLEY_TESTS_BENCH_BENCH_H

#include "bench/metrics.h"

/* 64 kbit/s. */
#define SLOW_LINK ((TerminalConfig){.bytes_per_second = 8000, .round_trip_ms = 100})

constexpr int PLAY_SECONDS = 20;

/* Returns the next seed. The sequence starts at $SEED, or at a value derived from the clock. */
Label bench_generate_seed(void);
/* Prints value with its target and counts a miss. relation is "<=" or ">=". */
void bench_report(const char *label, double value, const char *unit, const char *relation,
                  double limit);
/* Prints a value that has no target. */
void bench_print_value(const char *label, double value, const char *unit);

void run_output_bench(void);
void run_link_bench(void);
void run_input_latency_bench(void);
void run_startup_bench(void);
void run_idle_bench(void);
void run_sim_bench(void);
void run_sweep_bench(void);
void run_other_games_bench(void);
void run_network_bench(void);
void run_arcade_bench(void);
void run_large_files_bench(void);
void run_soak_bench(void);

#endif
