/* Measures steering latency from the screen, for a CartMaster at full speed on an empty track. */
#include "bench/bench.h"

#include "base/rng.h"
#include "support/fixture.h"

constexpr int TAP_COUNT = 30;
constexpr int REPEAT_DELAY_MS = 500;
constexpr int REPEAT_INTERVAL_MS = 33;
constexpr int HOLD_MS = 1200;

static const char *const STEER_KEYS[] = {"\033[C", "\033[D"};
static const char *const LEAN_SPRITES[] = {"╱╱╱╱", "╲╲╲╲"};

static int find_trolley_column(const PtySession *session)
{
    return pty_find_text(session, "┗━━━┛").col;
}

static double get_elapsed_ms(int64_t start)
{
    return (double)(clock_get_time() - start) / MILLISECONDS;
}

static void measure_taps(PtySession *session)
{
    Samples lean_latencies = {};
    Samples move_latencies = {};
    Samples distances = {};
    Rng rng = rng_create_stream(1, 0);
    for (int tap = 0; tap < TAP_COUNT; tap++) {
        const int column = find_trolley_column(session);
        const int64_t pressed_at = clock_get_time();
        pty_send(session, STEER_KEYS[tap % 2]);
        bench_wait_for_text(session, LEAN_SPRITES[tap % 2], true);
        samples_add(&lean_latencies, get_elapsed_ms(pressed_at));
        while (find_trolley_column(session) == column && get_elapsed_ms(pressed_at) < 1000)
            pty_poll(session, clock_get_time() + 100 * MILLISECONDS);
        samples_add(&move_latencies, get_elapsed_ms(pressed_at));
        /* A random delay distributes the next key uniformly within a tick. */
        pty_run_for(session, rng_generate_int(&rng, 800, 850));
        samples_add(&distances, fabs((double)find_trolley_column(session) - column));
    }
    bench_report("key to lean, median", samples_get_percentile(&lean_latencies, 50), "ms", "<=", 2);
    bench_report("key to lean, p95", samples_get_percentile(&lean_latencies, 95), "ms", "<=", 8);
    bench_report("key to first column, median", samples_get_percentile(&move_latencies, 50), "ms",
                 "<=", 50);
    bench_report("shortest tap", samples_get_percentile(&distances, 0), "columns", ">=", 3);
    bench_report("longest tap", samples_get_percentile(&distances, 100), "columns", "<=", 5);
}

static void measure_key_hold(PtySession *session)
{
    double max_stationary_ms = 0;
    for (int hold = 0; hold < 4; hold++) {
        const int64_t start = clock_get_time();
        int64_t moved_at = start;
        int64_t next_key_at = start;
        for (int column = find_trolley_column(session); get_elapsed_ms(start) < HOLD_MS;) {
            if (clock_get_time() >= next_key_at) {
                pty_send(session, STEER_KEYS[hold % 2]);
                next_key_at +=
                    (next_key_at == start ? REPEAT_DELAY_MS : REPEAT_INTERVAL_MS) * MILLISECONDS;
            }
            pty_poll(session, next_key_at);
            max_stationary_ms = max_real(max_stationary_ms, get_elapsed_ms(moved_at));
            moved_at = find_trolley_column(session) == column ? moved_at : clock_get_time();
            column = find_trolley_column(session);
        }
        pty_run_for(session, 500);
    }
    bench_report("held key, longest stationary interval", max_stationary_ms, "ms", "<=", 250);
}

void run_input_latency_bench(void)
{
    PtySession *session = pty_spawn_game(
        (TerminalConfig){}, STRING_LIST("mall", "--set", "track.bargain-hunt.max_obstacles=0",
                                        "--set", "track.bargain-hunt.rival_skill=idle"));
    bench_wait_for_text(session, "to push", true);
    pty_send(session, "w");
    bench_wait_for_text(session, "0:57", true);
    measure_taps(session);
    measure_key_hold(session);

    const int64_t pressed_at = clock_get_time();
    pty_send(session, "\033");
    bench_wait_for_text(session, "PAUSED", true);
    bench_report("Esc to pause", get_elapsed_ms(pressed_at), "ms", "<=", 100);
    pty_free(session);
}
