/* Soak test: one hour of each mode in the real binary, accelerated with libfaketime. */
#include "bench/bench.h"

#include "base/rng.h"
#include "support/profile_fixture.h"
#include "support/pty_group.h"

#include <stdlib.h>
#include <string.h>

constexpr int TIME_SCALE = 12;
constexpr int WARMUP_MINUTES = 15;
constexpr int TOTAL_MINUTES = 60;
constexpr int KEY_INTERVAL_MS = 20;

static const char *const MODE_NAMES[] = {"mall", "rainbow", "sweep"};

static const char *choose_key(const PtySession *session, Rng *rng)
{
    const char *screen = pty_get_screen(session);
    if (strstr(screen, "rematch"))
        return "r";
    return strstr(screen, "PAUSED")
               ? "p"
               : STRING_LIST("w", "w", "a", "d", "f", "e", "h")[rng_generate_int(rng, 0, 6)];
}

static void play_random_keys(const PtyGroup *group, Rng *rng, int minutes)
{
    for (const int64_t deadline = clock_get_time() + SECONDS * 60 * minutes / TIME_SCALE;
         clock_get_time() < deadline;) {
        for (int i = 0; i < group->count; i++)
            pty_send(group->sessions[i], choose_key(group->sessions[i], rng));
        pty_group_run_for(group, KEY_INTERVAL_MS);
    }
}

static double read_saved_race_count(const PtySession *session)
{
    const char *races = strstr(read_saved_profile(session->terminal.home), "races = ");
    return races ? strtod(races + strlen("races = "), nullptr) : 0;
}

/* The terminal ignores queries, because the accelerated clock would measure its reply latency as a
 * stalled link. */
void run_soak_bench(void)
{
    const Label faketime_variable = format_label("FAKETIME=+0 x%d", TIME_SCALE);
    const TerminalConfig terminal = {
        .ignores_queries = true,
        .environment =
            STRING_LIST("LD_PRELOAD=/usr/$LIB/faketime/libfaketime.so.1", faketime_variable.text)};
    Rng rng = rng_create_stream(strtoull(bench_generate_seed().text, nullptr, 10), 0);
    PtyGroup group = {};
    double baseline_kibibytes[COUNT_OF(MODE_NAMES)];
    for (int i = 0; i < COUNT_OF(MODE_NAMES); i++)
        pty_group_add(&group, pty_spawn_game(terminal, STRING_LIST(MODE_NAMES[i], "--seed",
                                                                   bench_generate_seed().text)));
    play_random_keys(&group, &rng, WARMUP_MINUTES);
    for (int i = 0; i < COUNT_OF(MODE_NAMES); i++)
        baseline_kibibytes[i] = measure_private_kibibytes(group.sessions[i]);
    play_random_keys(&group, &rng, TOTAL_MINUTES - WARMUP_MINUTES);
    for (int i = 0; i < COUNT_OF(MODE_NAMES); i++) {
        bench_print_value(format_label("private memory after an hour: %s", MODE_NAMES[i]).text,
                          measure_private_kibibytes(group.sessions[i]), "KiB");
        bench_report(format_label("races in an hour: %s", MODE_NAMES[i]).text,
                     read_saved_race_count(group.sessions[i]), "races", ">=", 15);
        bench_report(format_label("growth since minute %d: %s", WARMUP_MINUTES, MODE_NAMES[i]).text,
                     measure_private_kibibytes(group.sessions[i]) - baseline_kibibytes[i], "KiB",
                     "<=", 64);
    }
    pty_group_free(&group);
}
