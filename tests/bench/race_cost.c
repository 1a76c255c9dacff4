/* Benchmarks the output, CPU time and lag of races. A simulated player drives, to produce realistic
 * screen updates. */
#include "bench/bench.h"

#include "support/fixture.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *level, *vehicle, *parts;
    /* Constant speed for Rainbow Aisle, or 0 for a Mall Race. */
    int rows_per_second;
} RaceCase;

static const RaceCase BARGAIN_HUNT = {
    .level = "bargain-hunt", .vehicle = "cartmaster-1000", .parts = "none"};

#define RAINBOW_AT(speed) \
    {.level = "rainbow at " #speed " rows/s", \
     .vehicle = "cartmaster-1000", \
     .parts = "none", \
     .rows_per_second = (speed)}

/* The settings prevent a crash, which would end the race during the measurement. */
static Metrics measure_race(TerminalConfig terminal, RaceCase race_case, const char *detail)
{
    const bool is_rainbow = race_case.rows_per_second > 0;
    const int speed = max_int(race_case.rows_per_second, 2);
    PtySession *session = pty_spawn_game(
        terminal,
        STRING_LIST("watch", is_rainbow ? "rainbow" : "mall",
                    is_rainbow ? "classic" : race_case.level, "--vehicle", race_case.vehicle,
                    "--parts", race_case.parts, "--detail", detail, "--seed",
                    bench_generate_seed().text, "--latency", is_rainbow ? "0" : "100", "--driver",
                    is_rainbow ? "champion" : "average", "--set", "mall.hit_damage=1", "--set",
                    "driver.champion.lapses_per_minute=0", "--set",
                    format_label("aisle.classic.start_speed=%d", speed).text, "--set",
                    format_label("aisle.classic.final_speed=%d", speed).text, "--set",
                    "aisle.classic.endless=on", "--set", "aisle.classic.markers_to_win=1"));
    bench_wait_for_text(session, " 0 km/h", true);
    bench_wait_for_text(session, " 0 km/h", false);
    const Metrics metrics = measure_play(session, PLAY_SECONDS, nullptr);
    bench_wait_for_text(session, "rematch", false);
    bench_wait_for_text(session, "PAUSED", false);
    pty_free(session);
    return metrics;
}

void run_output_bench(void)
{
    static const struct {
        RaceCase race_case;
        int width, height;
        const char *detail;
        double max_kilobytes_per_second, max_cpu_percent;
    } ROWS[] = {
        {.race_case = {.level = "bargain-hunt", .vehicle = "cartmaster-1000", .parts = "none"},
         .width = 80,
         .height = 24,
         .detail = "full",
         .max_kilobytes_per_second = 16,
         .max_cpu_percent = 1},
        {.race_case = {.level = "bargain-hunt", .vehicle = "cartmaster-1000", .parts = "none"},
         .width = 80,
         .height = 24,
         .detail = "lean",
         .max_kilobytes_per_second = 5,
         .max_cpu_percent = 1},
        {.race_case = {.level = "bargain-hunt", .vehicle = "cartmaster-1000", .parts = "none"},
         .width = 200,
         .height = 50,
         .detail = "full",
         .max_kilobytes_per_second = 25},
        {.race_case = {.level = "bargain-hunt", .vehicle = "cartmaster-1000", .parts = "none"},
         .width = 133,
         .height = 37,
         .detail = "full",
         .max_kilobytes_per_second = 25},
        {.race_case = {.level = "everyday-shopper", .vehicle = "speedy-shopper", .parts = "none"},
         .width = 80,
         .height = 24,
         .detail = "full",
         .max_kilobytes_per_second = 30,
         .max_cpu_percent = 1.5},
        {.race_case = {.level = "black-friday-frenzy", .vehicle = "mega-mover", .parts = "all"},
         .width = 80,
         .height = 24,
         .detail = "full",
         .max_kilobytes_per_second = 30,
         .max_cpu_percent = 1.5},
        {.race_case = {.level = "clearance-chaos", .vehicle = "turbo-trolley", .parts = "all"},
         .width = 80,
         .height = 24,
         .detail = "full",
         .max_kilobytes_per_second = 30,
         .max_cpu_percent = 1.5},
        {.race_case = {.level = "food-court-slalom", .vehicle = "speedy-shopper", .parts = "all"},
         .width = 80,
         .height = 24,
         .detail = "full",
         .max_kilobytes_per_second = 30,
         .max_cpu_percent = 1.5},
        {.race_case = {.level = "garden-centre-split", .vehicle = "speedy-shopper", .parts = "all"},
         .width = 80,
         .height = 24,
         .detail = "full",
         .max_kilobytes_per_second = 30,
         .max_cpu_percent = 1.5},
        {.race_case = {.level = "midnight-madness", .vehicle = "turbo-trolley", .parts = "all"},
         .width = 80,
         .height = 24,
         .detail = "full",
         .max_kilobytes_per_second = 30,
         .max_cpu_percent = 1.5},
        {.race_case = RAINBOW_AT(8),
         .width = 80,
         .height = 24,
         .detail = "full",
         .max_kilobytes_per_second = 30,
         .max_cpu_percent = 1.5},
        {.race_case = RAINBOW_AT(20),
         .width = 80,
         .height = 24,
         .detail = "full",
         .max_kilobytes_per_second = 30,
         .max_cpu_percent = 1.5},
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const Metrics metrics =
            measure_race((TerminalConfig){.width = ROWS[i].width, .height = ROWS[i].height},
                         ROWS[i].race_case, ROWS[i].detail);
        const Label name = format_label("%s, %dx%d, %s", ROWS[i].race_case.level, ROWS[i].width,
                                        ROWS[i].height, ROWS[i].detail);
        bench_report(format_label("output: %s", name.text).text, metrics.kilobytes_per_second,
                     "kB/s", "<=", ROWS[i].max_kilobytes_per_second);
        if (ROWS[i].max_cpu_percent > 0)
            bench_report(format_label("CPU: %s", name.text).text, metrics.cpu_percent, "%",
                         "<=", ROWS[i].max_cpu_percent);
        else
            bench_print_value(format_label("CPU: %s", name.text).text, metrics.cpu_percent, "%");
        if (i == 0) {
            bench_print_value("peak RSS: mall", metrics.peak_mebibytes, "MiB");
            bench_report("private RSS: mall", metrics.private_mebibytes, "MiB", "<=", 2);
        }
    }
}

static void report_lag(const char *name, Metrics metrics)
{
    bench_report(format_label("display lag, p95: %s", name).text, metrics.lag_p95_ms, "ms",
                 "<=", 250);
    bench_report(format_label("updates: %s", name).text, metrics.updates_per_second, "per s",
                 ">=", 15);
}

void run_link_bench(void)
{
    TerminalConfig large_terminal = SLOW_LINK;
    large_terminal.width = 171;
    large_terminal.height = 45;
    report_lag("bargain-hunt, 64 kbit/s", measure_race(SLOW_LINK, BARGAIN_HUNT, "auto"));
    report_lag("bargain-hunt, 64 kbit/s, 171x45",
               measure_race(large_terminal, BARGAIN_HUNT, "auto"));
    report_lag("clearance-chaos, 64 kbit/s", measure_race(SLOW_LINK,
                                                          (RaceCase){.level = "clearance-chaos",
                                                                     .vehicle = "turbo-trolley",
                                                                     .parts = "all"},
                                                          "auto"));
    report_lag("rainbow at 8 rows/s, 64 kbit/s",
               measure_race(SLOW_LINK, (RaceCase)RAINBOW_AT(8), "auto"));
    report_lag("rainbow at 20 rows/s, 64 kbit/s",
               measure_race(SLOW_LINK, (RaceCase)RAINBOW_AT(20), "auto"));
    report_lag("bargain-hunt, 10 Mbit/s, 250 ms round trip",
               measure_race((TerminalConfig){.bytes_per_second = 1250000, .round_trip_ms = 250},
                            BARGAIN_HUNT, "auto"));
}

void run_startup_bench(void)
{
    bench_report("start to first frame: title",
                 measure_startup_ms((TerminalConfig){}, STRING_LIST(get_game_path()),
                                    "Press Enter to start"),
                 "ms", "<=", 7);
    bench_report("start to first frame: longest track",
                 measure_startup_ms((TerminalConfig){},
                                    STRING_LIST(get_game_path(), "mall", "clearance-chaos"),
                                    "to push"),
                 "ms", "<=", 7);
}

void run_idle_bench(void)
{
    PtySession *sessions[] = {pty_spawn_game((TerminalConfig){}, nullptr),
                              pty_spawn_game((TerminalConfig){}, STRING_LIST("mall"))};
    bench_wait_for_text(sessions[1], "to push", true);
    pty_send(sessions[1], "p");
    bench_wait_for_text(sessions[1], "PAUSED", true);
    pty_run_for(sessions[0], 10000);
    for (int i = 0; i < COUNT_OF(sessions); i++) {
        const char *name = i == 0 ? "title" : "pause";
        pty_run_for(sessions[i], 100);
        const Metrics metrics = measure_play(sessions[i], 5, nullptr);
        bench_report(format_label("output after 10 s idle: %s", name).text,
                     metrics.kilobytes_per_second, "kB/s", "<=", 0);
        bench_report(format_label("wake-ups after 10 s idle: %s", name).text, metrics.wakeup_count,
                     "", "<=", 0);
        pty_free(sessions[i]);
    }
}

void run_sim_bench(void)
{
    static const RaceCase CASES[] = {
        {.level = "bargain-hunt", .vehicle = "cartmaster-1000", .parts = "none"},
        {.level = "clearance-chaos", .vehicle = "turbo-trolley", .parts = "all"},
        {.level = "classic", .vehicle = "cartmaster-1000", .parts = "none", .rows_per_second = 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        PtySession *session = pty_spawn_game(
            (TerminalConfig){},
            STRING_LIST("sim", CASES[i].rows_per_second ? "rainbow" : "mall", CASES[i].level,
                        "--vehicle", CASES[i].vehicle, "--parts", CASES[i].parts, "--seed",
                        bench_generate_seed().text, "--json"));
        bench_wait_for_text(session, "}", true);
        const double ticks =
            strtod(strstr(session->output, "ticks") + strlen("ticks\": "), nullptr);
        const double seconds = (double)(session->rendered_sent_at - session->started_at) / SECONDS;
        bench_report(format_label("simulation: %s", CASES[i].level).text,
                     ticks / TICKS_PER_SECOND / seconds, "x real", ">=", 10000);
        pty_free(session);
    }
}
