#include "bench/metrics.h"

#include "base/alloc.h"
#include "support/fixture.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

/* Writes separated by at most UPDATE_GAP count as one screen update. */
constexpr int64_t UPDATE_GAP = 4 * MILLISECONDS;
constexpr int64_t SAMPLE_INTERVAL = 10 * MILLISECONDS;
constexpr int64_t KEY_INTERVAL = 250 * MILLISECONDS;
static const char CONTEXT_SWITCHES_FIELD[] = "\nvoluntary_ctxt_switches:";

void samples_add(Samples *samples, double value)
{
    if (samples->count < MAX_SAMPLES)
        samples->values[samples->count++] = value;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double samples_get_percentile(Samples *samples, int percent)
{
    qsort(samples->values, (size_t)samples->count, sizeof(double), compare_doubles);
    return samples->values[min_int(samples->count * percent / 100, samples->count - 1)];
}

void bench_wait_for_text(PtySession *session, const char *text, bool present)
{
    if (pty_wait_for_text(session, text, present))
        return;
    fprintf(stderr, "bench: timed out waiting for '%s'; screen:\n%s\n", text,
            pty_get_screen(session));
    pty_free(session);
    exit(EXIT_FAILURE);
}

static double read_status_field(const PtySession *session, const char *name)
{
    const char *match =
        strstr(fixture_read(format_label("/proc/%d/status", (int)session->pid)), name);
    return match ? strtod(match + strlen(name), nullptr) : NAN;
}

static double read_cpu_seconds(const PtySession *session)
{
    return strtod(fixture_read(format_label("/proc/%d/schedstat", (int)session->pid)), nullptr) /
           1e9;
}

static double get_interval_ms(int64_t start, int64_t end)
{
    return (double)(end - start) / MILLISECONDS;
}

/* A session's counters at the start of a measurement, and the samples collected since. */
typedef struct {
    PtySession *session;
    int start_bytes, update_count;
    double start_cpu_seconds, start_context_switches;
    Samples lags_ms;
} Meter;

static void meter_start(Meter *meter, PtySession *session)
{
    *meter = (Meter){.session = session,
                     .start_bytes = session->output_length,
                     .update_count = 0,
                     .start_cpu_seconds = read_cpu_seconds(session),
                     .start_context_switches = read_status_field(session, CONTEXT_SWITCHES_FIELD)};
}

static bool meter_poll(Meter *meter, int64_t deadline)
{
    const int64_t previous_sent_at = meter->session->rendered_sent_at;
    const bool rendered = pty_poll(meter->session, deadline);
    meter->update_count += meter->session->rendered_sent_at - previous_sent_at > UPDATE_GAP;
    return rendered;
}

static void meter_sample_lag(Meter *meter)
{
    samples_add(&meter->lags_ms,
                get_interval_ms(meter->session->rendered_sent_at, clock_get_time()));
}

static Metrics meter_read(Meter *meter, int seconds)
{
    const PtySession *session = meter->session;
    return (Metrics){
        .kilobytes_per_second = (session->output_length - meter->start_bytes) / 1000.0 / seconds,
        .cpu_percent = 100 * (read_cpu_seconds(session) - meter->start_cpu_seconds) / seconds,
        .updates_per_second = (double)meter->update_count / seconds,
        .wakeup_count =
            read_status_field(session, CONTEXT_SWITCHES_FIELD) - meter->start_context_switches,
        .peak_mebibytes = read_status_field(session, "VmHWM:") / 1024,
        .private_mebibytes = measure_private_kibibytes(session) / 1024,
        .lag_p95_ms = samples_get_percentile(&meter->lags_ms, 95),
        .final_lag_ms = get_interval_ms(session->rendered_sent_at, clock_get_time()),
    };
}

Metrics measure_play(PtySession *session, int seconds, const char *const *keys)
{
    const int64_t start = clock_get_time();
    Meter meter;
    meter_start(&meter, session);
    int key_index = 0;
    for (int64_t sample_at = start; sample_at < start + seconds * SECONDS;
         sample_at += SAMPLE_INTERVAL) {
        if (keys && (sample_at - start) % KEY_INTERVAL == 0) {
            key_index = keys[key_index] ? key_index : 0;
            pty_send(session, keys[key_index++]);
        }
        while (meter_poll(&meter, sample_at))
            continue;
        meter_sample_lag(&meter);
    }
    return meter_read(&meter, seconds);
}

void measure_sessions(PtySession *const *sessions, int count, int seconds, Metrics *metrics)
{
    Meter *meters = allocate_zeroed(count, sizeof *meters);
    struct pollfd *ptys = allocate_zeroed(count, sizeof *ptys);
    for (int i = 0; i < count; i++) {
        meter_start(&meters[i], sessions[i]);
        ptys[i] = (struct pollfd){.fd = sessions[i]->master, .events = POLLIN};
    }
    const int64_t start = clock_get_time();
    for (int64_t sample_at = start; sample_at < start + seconds * SECONDS;
         sample_at += SAMPLE_INTERVAL) {
        while (clock_get_time() < sample_at) {
            poll(ptys, (nfds_t)count, 1);
            for (int i = 0; i < count; i++)
                meter_poll(&meters[i], 0);
        }
        for (int i = 0; i < count; i++)
            meter_sample_lag(&meters[i]);
    }
    for (int i = 0; i < count; i++)
        metrics[i] = meter_read(&meters[i], seconds);
    free(ptys);
    free(meters);
}

double measure_private_kibibytes(const PtySession *session)
{
    return read_status_field(session, "RssAnon:");
}

double measure_startup_ms(TerminalConfig terminal, const char *const *argv, const char *text)
{
    Samples samples = {};
    terminal.home = *terminal.home.text ? terminal.home : fixture_create_directory();
    while (samples.count < 21) {
        PtySession *session = pty_spawn(terminal, argv);
        bench_wait_for_text(session, text, true);
        samples_add(&samples, get_interval_ms(session->started_at, session->rendered_sent_at));
        pty_free(session);
    }
    return samples_get_percentile(&samples, 50);
}

int count_frames(const PtySession *session, int start_offset, const char *marker)
{
    int frame_count = 0;
    for (const char *match = strstr(session->output + start_offset, marker); match;
         match = strstr(match + 1, marker))
        frame_count++;
    return frame_count;
}
