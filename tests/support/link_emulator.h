/* One direction of an emulated network link. The buffer is unbounded, which approximates SSH. A
 * Link owns its queued packets until link_free. */
#ifndef TROLLEY_TESTS_SUPPORT_LINK_EMULATOR_H
#define TROLLEY_TESTS_SUPPORT_LINK_EMULATOR_H

#include "base/util.h"

constexpr int PACKET_BYTES = 256;

typedef struct {
    /* Times in microseconds. */
    int64_t sent_at, due_at;
    int length;
    char bytes[PACKET_BYTES];
} Packet;

/* A zero-initialized Link has unlimited bandwidth and no delay. bytes_per_second and delay_ms may
 * change at any time. */
typedef struct {
    int bytes_per_second, delay_ms;
    /* While true, no packet is delivered. */
    bool stalled;
    int64_t busy_until;
    Packet *packets;
    int next_index, count;
} Link;

void link_send(Link *link, int64_t now, const char *bytes, size_t length);
/* Returns the arrival time of the next packet, or INT64_MAX if the link is empty or stalled. */
int64_t link_get_next_arrival(const Link *link);
/* Returns false if no packet has arrived by now. */
[[nodiscard]] bool link_receive(Link *link, int64_t now, Packet *packet);
void link_free(Link *link);

#endif
