/* Benchmarks Store Sweep. There are many cases, so up to BATCH_SIZE races run concurrently. */
#include "bench/bench.h"

#include "base/rng.h"
#include "modes/sweep/cheats.h"
#include "race/simulated_player.h"
#include "support/fixture.h"

#include <string.h>

constexpr int BATCH_SIZE = 5;
constexpr int COUNTDOWN_SECONDS = 3;
constexpr int MEASURE_SECONDS = 12;
constexpr int TAP_COUNT = 30;
constexpr int SIM_RACE_COUNT = 3;

static const char *const STORES[BATCH_SIZE] = {"safely-market", "cost-plenty", "bullseye",
                                               "whole-farm", "best-buyout"};
static const char *const CAMERAS[] = {"first-person", "chase", "overhead"};

typedef struct {
    TerminalConfig terminal;
    const char *store, *camera, *detail;
    bool shelves_toppled;
} SweepCase;

static Label format_case_name(const SweepCase *sweep_case)
{
    return format_label("%s%s, %s, %dx%d, %s", sweep_case->store,
                        sweep_case->shelves_toppled ? " toppled" : "", sweep_case->camera,
                        sweep_case->terminal.width, sweep_case->terminal.height,
                        sweep_case->detail);
}

static void run_cheat(PtySession *session, const char *command, const char *expected_reply,
                      bool needs_confirmation)
{
    pty_send(session, format_label("`%s\r", command).text);
    /* Watch mode saves no records, so the console asks for confirmation only when playing. */
    if (needs_confirmation) {
        bench_wait_for_text(session, "y/n", true);
        pty_send(session, "y\r");
    }
    bench_wait_for_text(session, expected_reply, true);
    pty_send(session, "`");
    bench_wait_for_text(session, expected_reply, false);
}

/* Returns after the races have started. */
static void start_batch(const SweepCase *cases, int count, PtySession **sessions)
{
    Metrics unused[BATCH_SIZE];
    for (int i = 0; i < count; i++)
        sessions[i] = pty_spawn_game(
            cases[i].terminal,
            STRING_LIST("watch", "sweep", cases[i].store, "--detail", cases[i].detail, "--seed",
                        bench_generate_seed().text, "--set",
                        format_label("display.camera=%s", cases[i].camera).text));
    measure_sessions(sessions, count, COUNTDOWN_SECONDS, unused);
    for (int i = 0; i < count; i++)
        if (cases[i].shelves_toppled)
            run_cheat(sessions[i], "topple all", "Timber.", false);
    /* Closing the console restarts the countdown. */
    measure_sessions(sessions, count, cases[0].shelves_toppled ? COUNTDOWN_SECONDS : 1, unused);
}

/* Each direct-output frame ends with an SGR reset. */
#define FRAME_MARKER "\033[m"

static void measure_output(const SweepCase *cases, int count)
{
    PtySession *sessions[BATCH_SIZE];
    Metrics metrics[BATCH_SIZE];
    int start_offsets[BATCH_SIZE];
    double min_frame_count = HUGE_VAL;
    double max_peak_mebibytes = 0;
    double max_private_mebibytes = 0;
    start_batch(cases, count, sessions);
    for (int i = 0; i < count; i++)
        start_offsets[i] = sessions[i]->output_length;
    measure_sessions(sessions, count, MEASURE_SECONDS, metrics);
    for (int i = 0; i < count; i++) {
        const Label name = format_case_name(&cases[i]);
        bench_report(format_label("output: %s", name.text).text, metrics[i].kilobytes_per_second,
                     "kB/s", "<=", text_equals(cases[i].detail, "lean") ? 30 : 120);
        bench_report(format_label("CPU: %s", name.text).text, metrics[i].cpu_percent, "%", "<=", 3);
        max_peak_mebibytes = max_real(max_peak_mebibytes, metrics[i].peak_mebibytes);
        max_private_mebibytes = max_real(max_private_mebibytes, metrics[i].private_mebibytes);
        /* With the overhead camera or lean detail, a frame often equals the previous one and is not
         * sent. */
        if (text_equals(cases[i].detail, "full") && !text_equals(cases[i].camera, "overhead"))
            min_frame_count = min_real(min_frame_count,
                                       count_frames(sessions[i], start_offsets[i], FRAME_MARKER));
        pty_free(sessions[i]);
    }
    bench_print_value("peak RSS: batch maximum", max_peak_mebibytes, "MiB");
    bench_report("private RSS: batch maximum", max_private_mebibytes, "MiB", "<=", 4);
    if (min_frame_count < HUGE_VAL)
        bench_report("frame rate: batch minimum", round_int(min_frame_count / MEASURE_SECONDS),
                     "per s", ">=", 30);
}

static void measure_window(TerminalConfig terminal, const char *detail)
{
    SweepCase cases[BATCH_SIZE];
    for (int camera = 0; camera < COUNT_OF(CAMERAS); camera++) {
        for (int store = 0; store < BATCH_SIZE; store++)
            cases[store] = (SweepCase){.terminal = terminal,
                                       .store = STORES[store],
                                       .camera = CAMERAS[camera],
                                       .detail = detail};
        measure_output(cases, BATCH_SIZE);
    }
    for (int camera = 0; camera < COUNT_OF(CAMERAS); camera++)
        cases[camera] = (SweepCase){.terminal = terminal,
                                    .store = "cost-plenty",
                                    .camera = CAMERAS[camera],
                                    .detail = detail,
                                    .shelves_toppled = true};
    measure_output(cases, COUNT_OF(CAMERAS));
}

/* The targets apply to 80x24. Cost grows with the cell count, up to the size at which the viewport
 * gets a border. */
static void measure_medium_windows(void)
{
    const SweepCase cases[] = {{.terminal = {.width = 120, .height = 36},
                                .store = STORES[0],
                                .camera = CAMERAS[0],
                                .detail = "full"},
                               {.terminal = {.width = 165, .height = 45},
                                .store = STORES[0],
                                .camera = CAMERAS[0],
                                .detail = "full"}};
    PtySession *sessions[COUNT_OF(cases)];
    Metrics metrics[COUNT_OF(cases)];
    start_batch(cases, COUNT_OF(cases), sessions);
    measure_sessions(sessions, COUNT_OF(cases), MEASURE_SECONDS, metrics);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        bench_print_value(format_label("output: %s", format_case_name(&cases[i]).text).text,
                          metrics[i].kilobytes_per_second, "kB/s");
        bench_print_value(format_label("CPU: %s", format_case_name(&cases[i]).text).text,
                          metrics[i].cpu_percent, "%");
        pty_free(sessions[i]);
    }
}

static void measure_lag(void)
{
    SweepCase cases[BATCH_SIZE];
    PtySession *sessions[BATCH_SIZE];
    Metrics metrics[BATCH_SIZE];
    for (int i = 0; i < BATCH_SIZE; i++) {
        cases[i] = (SweepCase){.terminal = SLOW_LINK,
                               .store = STORES[i],
                               .camera = i < 2 ? CAMERAS[i] : "auto",
                               .detail = "auto"};
        cases[i].terminal.width = i == BATCH_SIZE - 1 ? 200 : 80;
        cases[i].terminal.height = i == BATCH_SIZE - 1 ? 50 : 24;
    }
    start_batch(cases, BATCH_SIZE, sessions);
    measure_sessions(sessions, BATCH_SIZE, PLAY_SECONDS, metrics);
    for (int i = 0; i < BATCH_SIZE; i++) {
        bench_report(format_label("lag at 64 kbit/s, p95: %s, %dx%d", cases[i].camera,
                                  cases[i].terminal.width, cases[i].terminal.height)
                         .text,
                     metrics[i].lag_p95_ms, "ms", "<=", 400);
        pty_free(sessions[i]);
    }
}

/* Hashes the cells that show the player's hands and cart handle. */
static uint64_t hash_handle(const PtySession *session)
{
    uint64_t hash = 0;
    for (int y = 18; y <= 20; y++) {
        for (int x = 28; x < 52; x++) {
            const VTermScreenCell cell = pty_get_cell(session, x, y);
            hash = hash_int(hash_int(hash, cell.chars[0]), cell.bg.indexed.idx);
        }
    }
    return hash;
}

static void measure_key_latency(void)
{
    PtySession *session = pty_spawn_game(
        (TerminalConfig){}, STRING_LIST("sweep", STORES[0], "--seed", bench_generate_seed().text,
                                        "--set", "display.camera=first-person"));
    bench_wait_for_text(session, "NITRO", true);
    run_cheat(session, "freeze", "The bots are", true);
    bench_wait_for_text(session, "2:58", true);
    Samples latencies = {};
    Rng rng = rng_create_stream(1, 0);
    for (int tap = 0; tap < TAP_COUNT; tap++) {
        /* A random delay distributes the next key uniformly within a frame. */
        pty_run_for(session, rng_generate_int(&rng, 600, 650));
        const uint64_t previous_hash = hash_handle(session);
        const int64_t pressed_at = clock_get_time();
        pty_send(session, tap % 2 ? "a" : "d");
        while (hash_handle(session) == previous_hash && pty_poll(session, pressed_at + SECONDS))
            continue;
        samples_add(&latencies, (double)(clock_get_time() - pressed_at) / MILLISECONDS);
    }
    bench_report("key to lean, median: sweep", samples_get_percentile(&latencies, 50), "ms",
                 "<=", 2);
    bench_report("key to lean, p95: sweep", samples_get_percentile(&latencies, 95), "ms", "<=", 8);
    pty_free(session);
}

static double get_cpu_time_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Measures thread CPU time, which excludes preemption. The last race has every shelf toppled. */
static void measure_simulation(const char *store)
{
    const Tuning *tuning = fixture_load_tuning(nullptr);
    const BatchOptions batch =
        fixture_make_batch(tuning, MODE_SWEEP, store, (Loadout){}, "average");
    double total_ms = 0;
    double max_tick_ms = 0;
    int ticks = 0;
    for (int i = 0; i < SIM_RACE_COUNT; i++) {
        Race race;
        int64_t seed = 0;
        parse_integer(bench_generate_seed().text, 0, INT64_MAX, &seed);
        fixture_start_race(&race, &batch, (uint64_t)seed);
        SimulatedPlayer driver = simulated_player_create(
            &race, 0, batch.skill, &tuning->preferences.controls, 100, (uint64_t)seed);
        if (i == SIM_RACE_COUNT - 1)
            sweep_apply_cheat(race.world, race.state, &race.events, 0, CHEAT_TOPPLE, MAX_FIXTURES);
        for (; race_is_running(&race); ticks++) {
            const double start = get_cpu_time_ms();
            race_step_solo(&race, simulated_player_step(&driver, &race));
            const double tick_ms = get_cpu_time_ms() - start;
            total_ms += tick_ms;
            max_tick_ms = max_real(max_tick_ms, tick_ms);
        }
        race_free(&race);
    }
    bench_report(format_label("simulation: %s", store).text, 1000 * ticks * TICK_SECONDS / total_ms,
                 "x real", ">=", 300);
    bench_report(format_label("slowest tick: %s", store).text, max_tick_ms, "ms", "<=", 1);
}

void run_sweep_bench(void)
{
    bench_report("start to first frame: largest store",
                 measure_startup_ms((TerminalConfig){},
                                    STRING_LIST(get_game_path(), "sweep", "cost-plenty"), "NITRO"),
                 "ms", "<=", 7);
    for (int store = 0; store < BATCH_SIZE; store++)
        measure_simulation(STORES[store]);
    measure_key_latency();
    measure_lag();
    measure_medium_windows();
    measure_window((TerminalConfig){.width = 80, .height = 24}, "full");
    measure_window((TerminalConfig){.width = 80, .height = 24}, "lean");
    measure_window((TerminalConfig){.width = 200, .height = 50}, "full");
    measure_window((TerminalConfig){.width = 200, .height = 50}, "lean");
}
