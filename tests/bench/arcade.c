/* Benchmarks an arcade host: concurrent races through a real sshd, and a large leaderboard. The ssh
 * clients and their terminals run on the same machine as the games, so a real host has more
 * capacity. */
#include "bench/bench.h"

#include "net/ssh_key_hash.h"
#include "profile/leaderboard.h"
#include "support/profile_fixture.h"
#include "support/pty_group.h"
#include "support/sshd.h"

#include <stdlib.h>

#define FRAME_MARKER "\033[?2026h"

constexpr int PROFILE_COUNT = 10000;
constexpr int MEASURE_SECONDS = 15;

/* A simulated player drives, to produce realistic screen updates. All sessions use the same seed
 * and start together, because the frame count depends on the events of the race. */
static double measure_min_frame_rate(const Sshd *sshd, const char *mode_name, Label seed,
                                     int player_count)
{
    const Label command = format_label("echo ready; read go; %s watch %s --seed %s",
                                       get_game_path(), mode_name, seed.text);
    PtyGroup group = {};
    int start_offsets[PTY_GROUP_CAPACITY];
    for (int i = 0; i < player_count; i++)
        bench_wait_for_text(
            pty_group_add(&group, sshd_connect(sshd, (TerminalConfig){.has_kitty_protocol = true},
                                               (Login){.account = "player",
                                                       .key = "player",
                                                       .command = command.text})),
            "ready", true);
    for (int i = 0; i < player_count; i++) {
        pty_send(group.sessions[i], "\r");
        pty_poll(group.sessions[i], 0);
    }
    pty_group_run_for(&group, 4000);
    for (int i = 0; i < player_count; i++)
        start_offsets[i] = group.sessions[i]->output_length;
    pty_group_run_for(&group, 1000 * MEASURE_SECONDS);
    int min_frame_count = INT32_MAX;
    for (int i = 0; i < player_count; i++)
        min_frame_count = min_int(min_frame_count,
                                  count_frames(group.sessions[i], start_offsets[i], FRAME_MARKER));
    pty_group_free(&group);
    return (double)min_frame_count / MEASURE_SECONDS;
}

static void measure_concurrent_races(const Sshd *sshd, const char *mode_name, int player_count)
{
    const Label seed = bench_generate_seed();
    const double single_rate = measure_min_frame_rate(sshd, mode_name, seed, 1);
    const double concurrent_rate = measure_min_frame_rate(sshd, mode_name, seed, player_count);
    bench_report(format_label("%d %s sessions over ssh: minimum (single %.1f)", player_count,
                              mode_name, single_rate)
                     .text,
                 concurrent_rate, "frames/s", ">=", round(0.95 * single_rate));
}

static void measure_large_leaderboard(const Sshd *sshd)
{
    const Label leaderboard_path =
        fixture_join_path(sshd->directory, ".local/share/trolley/arcade/leaderboard");
    Rng rng = rng_create_stream(strtoull(bench_generate_seed().text, nullptr, 10), 0);
    fixture_write(leaderboard_path, "");
    for (int i = 0; i < PROFILE_COUNT; i++) {
        LeaderboardRow row = {.nickname = "Guest"};
        if (!hash_ssh_key((const char *)&i, sizeof i, row.key, nullptr))
            abort();
        for (int metric = 0; metric < METRIC_COUNT; metric++)
            row.values[metric] = rng_generate_int(&rng, 0, 100000);
        fixture_write(
            profile_fixture_get_path(sshd->directory, format_label("%s.ini", row.key).text),
            "[profile]\nversion = 1\n");
        leaderboard_write_row(leaderboard_path.text, &row);
    }
    PtySession *session =
        sshd_connect(sshd, (TerminalConfig){}, (Login){.account = "play", .key = "ada"});
    bench_wait_for_text(session, "Press Enter to start", true);
    pty_send(session, "\rAda\rssss");
    bench_wait_for_text(session, "Leaderboard", true);
    pty_run_for(session, 200);
    const int64_t start = clock_get_time();
    pty_send(session, "\r");
    bench_wait_for_text(session, "Guest #", true);
    bench_report("leaderboard of 10,000 profiles over ssh: key to frame",
                 (double)(clock_get_time() - start) / MILLISECONDS, "ms", "<=", 50);
    pty_free(session);
}

void run_arcade_bench(void)
{
    Sshd sshd;
    if (!sshd_start(&sshd, AUTH_LISTED_KEYS))
        exit(EXIT_FAILURE);
    measure_large_leaderboard(&sshd);
    measure_concurrent_races(&sshd, "mall", 100);
    measure_concurrent_races(&sshd, "sweep", 40);
    sshd_stop(&sshd);
}
