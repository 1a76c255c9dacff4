#include "term/frame_pacer.h"

#include "base/clock.h"

#include <string.h>

constexpr int INITIAL_WINDOW = 4;
constexpr int MAX_WINDOW = 32;

/* Delays beyond the idle round trip at which a reply is late, and the link has stalled. */
constexpr int64_t LATE_THRESHOLD = 60 * MILLISECONDS;
constexpr int64_t STALL_THRESHOLD = 500 * MILLISECONDS;
constexpr int64_t MAX_PROBE_INTERVAL = 100 * MILLISECONDS;
constexpr int64_t RETRY_DELAY = 1 * SECONDS;
constexpr int64_t REPLY_TIMEOUT = 4 * SECONDS;
constexpr int64_t FIRST_REPLY_TIMEOUT = 1 * SECONDS;

/* Times per screenful that classify a link as slow, recovered and fast. */
constexpr int64_t SLOW_SCREENFUL_TIME = 500 * MILLISECONDS;
constexpr int64_t RECOVERED_SCREENFUL_TIME = 200 * MILLISECONDS;
constexpr int64_t FAST_SCREENFUL_TIME = 25 * MILLISECONDS;
constexpr int64_t SLOW_CONGESTION_THRESHOLD = 1 * SECONDS;
/* For this long after a late reply, a full window counts as congestion. */
constexpr int64_t WINDOW_LIMITED_DURATION = 1 * SECONDS;
/* One long gap between replies is a stall, and is not a valid bandwidth sample. */
constexpr int64_t MAX_CONGESTION_STEP = 250 * MILLISECONDS;
/* The weight that the earlier throughput samples keep at each reply. */
constexpr double THROUGHPUT_DECAY = 0.875;

FramePacer pacer_create(void)
{
    return (FramePacer){.window = INITIAL_WINDOW, .next_slow_duration = 15 * SECONDS};
}

/* Returns how long the oldest probe has been outstanding beyond the idle round trip. */
static int64_t get_overdue_time(const FramePacer *pacer, int64_t now)
{
    return pacer->pacing && pacer->probe_count > 0
               ? now - pacer->probes[0].sent_at - pacer->round_trip
               : 0;
}

/* Like get_overdue_time, but at most the time since the last reply. */
static int64_t get_silent_time(const FramePacer *pacer, int64_t now)
{
    return min_int64(get_overdue_time(pacer, now), now - pacer->last_reply_at);
}

static int64_t estimate_transfer_time(const FramePacer *pacer, int bytes)
{
    return (int64_t)(bytes * pacer->transfer_time / pacer->transferred_bytes);
}

/* Returns when everything sent so far is expected to have left the link. */
static int64_t estimate_drain_time(const FramePacer *pacer, int64_t now)
{
    int64_t drain_time = pacer->last_reply_at - pacer->round_trip;
    for (const Probe *probe = pacer->probes; probe < pacer->probes + pacer->probe_count; probe++)
        /* A frame that left more than a round trip ago would have had its reply. */
        drain_time = max_int64(max_int64(drain_time, probe->sent_at) +
                                   estimate_transfer_time(pacer, probe->frame_bytes),
                               now - pacer->round_trip);
    return drain_time;
}

static bool is_rate_based(const FramePacer *pacer)
{
    return pacer->pacing && pacer->slow && pacer->transferred_bytes > 0 && pacer->probe_count > 0 &&
           pacer->probes[0].frame_bytes > 0;
}

bool pacer_can_send_frame(const FramePacer *pacer, int64_t now)
{
    if (is_rate_based(pacer))
        return estimate_drain_time(pacer, now) <= now &&
               get_silent_time(pacer, now) <=
                   LATE_THRESHOLD + estimate_transfer_time(pacer, pacer->probes[0].frame_bytes);
    return !pacer->pacing || (pacer->probe_count < (int)pacer->window &&
                              get_overdue_time(pacer, now) <= LATE_THRESHOLD);
}

bool pacer_can_skip_probe(const FramePacer *pacer, int64_t now)
{
    return pacer->pacing && pacer->congestion == 0 && !pacer->slow &&
           pacer->screenful_time < FAST_SCREENFUL_TIME &&
           now - pacer->last_probe_at < MAX_PROBE_INTERVAL;
}

ProbeKind pacer_send_probe(FramePacer *pacer, int64_t now, double screenfuls)
{
    if (pacer->probe_count >= (pacer->pacing ? PACER_MAX_PROBES : INITIAL_WINDOW))
        return PROBE_NONE;
    ProbeKind kind = (ProbeKind)__builtin_parity(pacer->probes_sent++);
    if (pacer->pacing && !pacer->has_replied[kind])
        kind = kind == PROBE_STATUS ? PROBE_DEVICE_ATTRIBUTES : PROBE_STATUS;
    pacer->probes[pacer->probe_count] = (Probe){.sent_at = now,
                                                .screenfuls = screenfuls,
                                                .kind = kind,
                                                .link_was_idle = pacer->probe_count == 0};
    pacer->probe_count++;
    pacer->last_probe_at = now;
    return kind;
}

void pacer_set_frame_size(FramePacer *pacer, int bytes)
{
    if (pacer->probe_count > 0)
        pacer->probes[pacer->probe_count - 1].frame_bytes += bytes;
}

/* Returns how long the link took to transmit the frame that precedes probe. */
static int64_t measure_transfer_time(const FramePacer *pacer, int64_t now, Probe probe)
{
    return max_int64(now - max_int64(pacer->last_reply_at, probe.sent_at + pacer->round_trip), 0);
}

static void update_throughput(FramePacer *pacer, int64_t now, Probe probe)
{
    pacer->transferred_bytes = THROUGHPUT_DECAY * pacer->transferred_bytes + probe.frame_bytes;
    pacer->transfer_time =
        THROUGHPUT_DECAY * pacer->transfer_time + (double)measure_transfer_time(pacer, now, probe);
}

static void mark_link_slow(FramePacer *pacer, int64_t now)
{
    pacer->congestion = 0;
    if (pacer->slow)
        return;
    /* The minimum slow period doubles each time, so that a marginal link cannot oscillate. */
    pacer->slow = true;
    pacer->slow_until = now + pacer->next_slow_duration;
    pacer->next_slow_duration *= 2;
}

/* Only a full repaint clears slow, so full detail never returns in the middle of a race. */
static void handle_repaint_reply(FramePacer *pacer, int64_t now, Probe probe)
{
    const int64_t elapsed = measure_transfer_time(pacer, now, probe);
    pacer->screenful_time = (int64_t)((double)elapsed / probe.screenfuls);
    if (pacer->screenful_time > SLOW_SCREENFUL_TIME && elapsed > 2 * LATE_THRESHOLD)
        mark_link_slow(pacer, now);
    else if (pacer->screenful_time < RECOVERED_SCREENFUL_TIME && now >= pacer->slow_until)
        pacer->slow = false;
}

static void handle_frame_reply(FramePacer *pacer, int64_t now, Probe probe, int in_flight_count)
{
    const int64_t reply_interval = min_int64(now - pacer->last_reply_at, MAX_CONGESTION_STEP);
    const bool is_late = now - probe.sent_at > pacer->round_trip + LATE_THRESHOLD;
    const bool is_window_limited = pacer->shrunk_at &&
                                   now - pacer->shrunk_at < WINDOW_LIMITED_DURATION &&
                                   in_flight_count >= (int)pacer->window;
    pacer->congestion = max_int64(
        pacer->congestion + (is_late || is_window_limited ? reply_interval : -reply_interval / 2),
        0);
    if (pacer->congestion > SLOW_CONGESTION_THRESHOLD)
        mark_link_slow(pacer, now);

    if (is_late && probe.sent_at > pacer->shrunk_at) {
        pacer->window = max_real(min_real(pacer->window, in_flight_count) * 0.75, 1);
        pacer->shrunk_at = now;
    } else if (!is_late && 2 * in_flight_count >= (int)pacer->window) {
        const double growth = pacer->shrunk_at ? 1 / pacer->window : 1;
        pacer->window = min_real(pacer->window + growth, MAX_WINDOW);
    }
}

static void update_round_trip(FramePacer *pacer, int64_t now, Probe probe)
{
    const int64_t elapsed = now - probe.sent_at;
    const bool is_first_reply =
        !pacer->has_replied[PROBE_STATUS] && !pacer->has_replied[PROBE_DEVICE_ATTRIBUTES];
    if (is_first_reply || elapsed < pacer->round_trip)
        pacer->round_trip = elapsed;
    /* The round trip may have increased. Only a probe that was not queued can show that. */
    else if (probe.link_was_idle && probe.screenfuls == 0 &&
             !(pacer->slow && probe.frame_bytes > 0))
        pacer->round_trip += min_int64(elapsed - pacer->round_trip, STALL_THRESHOLD) / 16;
}

void pacer_handle_reply(FramePacer *pacer, int64_t now, ProbeKind kind)
{
    const int in_flight_count = pacer->probe_count;
    int index = 0;
    while (index < in_flight_count && pacer->probes[index].kind != kind)
        index++;
    if (index == in_flight_count)
        return;
    const Probe probe = pacer->probes[index];
    pacer->probe_count -= index + 1;
    memmove(pacer->probes, &pacer->probes[index + 1], (size_t)pacer->probe_count * sizeof probe);

    update_round_trip(pacer, now, probe);
    if (probe.frame_bytes > 0)
        update_throughput(pacer, now, probe);
    if (probe.screenfuls > 0)
        handle_repaint_reply(pacer, now, probe);
    else
        handle_frame_reply(pacer, now, probe, in_flight_count);
    pacer->has_replied[kind] = pacer->pacing = true;
    pacer->last_reply_at = now;
}

int64_t pacer_get_retry_time(const FramePacer *pacer)
{
    if (pacer->probe_count == 0 || pacer->probe_count == PACER_MAX_PROBES)
        return NEVER;
    return max_int64(pacer->last_probe_at, pacer->last_reply_at) + pacer->round_trip + RETRY_DELAY;
}

void pacer_handle_key(FramePacer *pacer, int64_t now)
{
    if (get_silent_time(pacer, now) > REPLY_TIMEOUT)
        pacer->pacing = false;
}

int64_t pacer_get_reply_deadline(const FramePacer *pacer)
{
    if (pacer->probe_count == 0)
        return 0;
    if (!pacer->pacing)
        return pacer->probes[0].sent_at + FIRST_REPLY_TIMEOUT;
    return max_int64(pacer->probes[0].sent_at + pacer->round_trip, pacer->last_reply_at) +
           REPLY_TIMEOUT;
}

LinkState pacer_get_link_state(const FramePacer *pacer, int64_t now)
{
    /* On a slow link, a large frame also delays the reply. */
    const double screenfuls = max_real(pacer->probes[0].screenfuls, 0.5);
    const int64_t stall_timeout =
        STALL_THRESHOLD + (int64_t)((double)pacer->screenful_time * screenfuls);
    return (LinkState){
        .replies_to_probes = pacer->pacing,
        .slow = pacer->slow,
        .fast = !pacer->slow && (pacer->screenful_time < FAST_SCREENFUL_TIME),
        .lagging = get_overdue_time(pacer, now) > LATE_THRESHOLD,
        .stalled = get_silent_time(pacer, now) > stall_timeout,
        .round_trip_ms = (int)(pacer->round_trip / MILLISECONDS),
        .screenful_ms = (int)(pacer->screenful_time / MILLISECONDS),
    };
}
