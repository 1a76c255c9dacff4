/* Flow control for frames: decides when the link can accept another, and whether it is too slow for
 * full detail.
 *
 * SSH buffers megabytes, so a write never blocks and the display just falls behind. Each frame is
 * therefore followed by a probe, a query that the terminal replies to, and a congestion window
 * limits the outstanding probes. The window grows while replies are prompt and shrinks when they
 * are late. On a slow link, frames of known size are paced by the measured throughput instead,
 * which saves waiting for a round trip.
 *
 * This module does no I/O and allocates nothing. Times are in microseconds. */
#ifndef TROLLEY_TERM_FRAME_PACER_H
#define TROLLEY_TERM_FRAME_PACER_H

#include "base/util.h"

/* Device status report and device attributes. The two alternate in the Thue-Morse sequence, which
 * never repeats, so that a lost reply is soon detected. */
typedef enum : uint8_t { PROBE_STATUS, PROBE_DEVICE_ATTRIBUTES, PROBE_NONE } ProbeKind;

typedef struct {
    int64_t sent_at;
    /* The size in screenfuls of the preceding frame if that is a full repaint; otherwise 0. */
    double screenfuls;
    ProbeKind kind;
    /* No other probe was outstanding when this one was sent. */
    bool link_was_idle;
    /* The size of the preceding frame, or 0 if it is unknown. */
    int frame_bytes;
} Probe;

constexpr int PACER_MAX_PROBES = 64;
/* The unit of repaint sizes: about one full frame of an overhead race at 80x24. */
constexpr int PACER_SCREENFUL_BYTES = 10000;

typedef struct {
    /* The outstanding probes, oldest first. */
    Probe probes[PACER_MAX_PROBES];
    int probe_count;
    unsigned probes_sent;
    bool has_replied[PROBE_NONE];
    /* False until the first reply, and again after replies have timed out. */
    bool pacing;
    double window;
    /* When window last shrank, or 0 if it never has. */
    int64_t shrunk_at;
    int64_t round_trip, last_probe_at, last_reply_at, screenful_time;
    /* Exponentially weighted sums, whose ratio is the recent throughput. */
    double transferred_bytes, transfer_time;

    bool slow;
    /* Accumulates while the link delays frames, and drains while it does not. */
    int64_t congestion;
    int64_t slow_until, next_slow_duration;
} FramePacer;

typedef struct {
    bool replies_to_probes;
    /* slow: too slow for scenery. fast: fast enough to animate the whole screen. */
    bool slow, fast;
    /* lagging: the oldest outstanding probe is late. stalled: no reply has arrived for too long. */
    bool lagging, stalled;
    int round_trip_ms, screenful_ms;
} LinkState;

FramePacer pacer_create(void);
bool pacer_can_send_frame(const FramePacer *pacer, int64_t now);
/* Returns true if the link has enough spare capacity that a small frame needs no probe. */
bool pacer_can_skip_probe(const FramePacer *pacer, int64_t now);
/* Registers a probe and returns its kind. The caller sends it after the frame. */
ProbeKind pacer_send_probe(FramePacer *pacer, int64_t now, double screenfuls);
/* Records the exact size of the frame that precedes the latest probe. */
void pacer_set_frame_size(FramePacer *pacer, int bytes);
void pacer_handle_reply(FramePacer *pacer, int64_t now, ProbeKind kind);
/* Returns when to send a probe although no frame is allowed, in case every reply was lost. */
int64_t pacer_get_retry_time(const FramePacer *pacer);
/* A key press long after the last reply shows that the terminal is connected but does not reply, so
 * pacing stops. */
void pacer_handle_key(FramePacer *pacer, int64_t now);
/* Returns the deadline for outstanding replies, or 0 if there are none. */
int64_t pacer_get_reply_deadline(const FramePacer *pacer);
LinkState pacer_get_link_state(const FramePacer *pacer, int64_t now);

#endif
