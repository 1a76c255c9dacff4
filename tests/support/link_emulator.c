#include "support/link_emulator.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

void link_send(Link *link, int64_t now, const char *bytes, size_t length)
{
    if (link->next_index == link->count)
        link->next_index = link->count = 0;
    for (size_t offset = 0; offset < length; offset += PACKET_BYTES) {
        Packet packet = {.sent_at = now, .length = min_int((int)(length - offset), PACKET_BYTES)};
        memcpy(packet.bytes, bytes + offset, (size_t)packet.length);
        if (link->busy_until < now)
            link->busy_until = now;
        if (link->bytes_per_second > 0)
            link->busy_until += INT64_C(1000000) * packet.length / link->bytes_per_second;
        packet.due_at = link->busy_until + INT64_C(1000) * link->delay_ms;
        link->packets = grow_array(link->packets, link->count, sizeof packet);
        link->packets[link->count++] = packet;
    }
}

int64_t link_get_next_arrival(const Link *link)
{
    return link->next_index < link->count && !link->stalled ? link->packets[link->next_index].due_at
                                                            : INT64_MAX;
}

bool link_receive(Link *link, int64_t now, Packet *packet)
{
    if (link_get_next_arrival(link) > now)
        return false;
    *packet = link->packets[link->next_index++];
    return true;
}

void link_free(Link *link)
{
    free(link->packets);
    *link = (Link){};
}
