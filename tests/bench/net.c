/* Benchmarks complete races between headless clients on a lossy network: traffic and prediction
 * error. */
#include "bench/bench.h"

#include "base/alloc.h"
#include "support/headless_client.h"
#include "support/udp_relay.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int MAX_ERROR_CM = 400;

typedef struct {
    /* Histogram of the distance, in centimetres, between a remote cart's displayed and predicted
     * positions. */
    int64_t error_histogram[MAX_ERROR_CM + 1];
    int64_t sample_count, moving_count, reversed_count;
} PredictionStats;

typedef struct {
    PredictionStats *stats;
    Vec previous_positions[MAX_SEATS];
} Observer;

static void record_tick(void *context, const Race *race, const Prediction *prediction)
{
    Observer *observer = context;
    PredictionStats *stats = observer->stats;
    for (int seat = 0; seat <= race->setup.guest_count; seat++) {
        const Body *body = race_get_vehicle(race, seat).body;
        const Vec displacement = vec_sub(body->position, observer->previous_positions[seat]);
        observer->previous_positions[seat] = body->position;
        if (seat == prediction->local_seat)
            continue;
        stats->sample_count++;
        stats->error_histogram[(int)fmin(MAX_ERROR_CM,
                                         100 * vec_length(prediction->position_offsets[seat]))]++;
        if (vec_length(body->velocity) > 1) {
            stats->moving_count++;
            stats->reversed_count += vec_dot(displacement, body->velocity) < 0;
        }
    }
}

static int get_error_percentile_cm(const PredictionStats *stats, int percent)
{
    int error_cm = 0;
    for (int64_t cumulative_count = stats->error_histogram[0];
         100 * cumulative_count < percent * stats->sample_count;)
        cumulative_count += stats->error_histogram[++error_cm];
    return error_cm;
}

static bool update_clients(HeadlessClient *const *clients, int count)
{
    bool racing = false;
    for (int i = 0; i < count; i++) {
        headless_client_update(clients[i], clock_get_time());
        racing |= !clients[i]->finished && clients[i]->client.disconnect_reason == DISCONNECT_NONE;
    }
    return racing;
}

static void measure_race(ModeId mode_id)
{
    const Tuning *tuning = fixture_load_tuning(nullptr);
    const ServerConfig config =
        make_server_config(tuning, mode_id, strtoull(bench_generate_seed().text, nullptr, 10));
    const int count = MODES[mode_id].mode->max_player_count;
    PredictionStats stats = {.sample_count = 0};
    Observer observers[MAX_SEATS];
    HeadlessClient *clients[MAX_SEATS];
    LobbyCode code;
    LobbyAddress address;
    const pid_t server = spawn_test_server(&config, &code);
    const UdpRelay relay = relay_start(code, BAD_NETWORK);
    if (!lobby_address_parse(&address, format_label("%s@" RELAY_HOST, code.letters).text, nullptr))
        abort();
    for (int i = 0; i < count; i++) {
        observers[i] = (Observer){.stats = &stats};
        clients[i] = headless_client_join(tuning, mode_id, address, clock_get_time());
        clients[i]->ready_player_count = count;
        clients[i]->on_tick = record_tick;
        clients[i]->context = &observers[i];
    }
    const int64_t start = clock_get_time();
    while (update_clients(clients, count))
        usleep(1000);
    const double seconds = (double)(clock_get_time() - start) / SECONDS;
    int matching_count = 0;
    for (int i = 0; i < count; i++)
        matching_count += clients[i]->finished && clients[i]->hash == clients[0]->hash;

    const Label name =
        format_label("%s, %d players, lossy network", MODES[mode_id].mode->id, count);
    bench_report(format_label("%s: matching final hash", name.text).text, matching_count, "players",
                 ">=", count);
    bench_report(format_label("%s: traffic per player, total", name.text).text,
                 (double)*relay.total_bytes / 1000 / seconds / count, "kB/s", "<=", 8);
    bench_report(format_label("%s: remote correction, p95", name.text).text,
                 get_error_percentile_cm(&stats, 95), "cm", "<=", 50);
    bench_report(format_label("%s: remote correction, p99", name.text).text,
                 get_error_percentile_cm(&stats, 99), "cm", "<=", 100);
    bench_report(format_label("%s: remote reversals", name.text).text,
                 100.0 * (double)stats.reversed_count / (double)stats.moving_count, "% ticks",
                 "<=", 1);
    for (int i = 0; i < count; i++)
        headless_client_free(clients[i]);
    relay_stop(relay);
    kill(server, SIGKILL);
    waitpid(server, nullptr, 0);
}

void run_network_bench(void)
{
    measure_race(MODE_SWEEP);
    measure_race(MODE_MALL);
}
