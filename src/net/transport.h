/* A UDP socket and its peers, implemented with ENet. Peer indices start at 0; a client's only peer
 * is the server. The caller frees a Transport with one of the close functions. */
#ifndef TROLLEY_NET_TRANSPORT_H
#define TROLLEY_NET_TRANSPORT_H

#include "base/error.h"

#define LOOPBACK "127.0.0.1"

constexpr int MAX_PEERS = 24;
constexpr int MAX_PACKET_BYTES = 65536;

typedef struct Transport Transport;

typedef enum : uint8_t {
    NET_EVENT_NONE,
    NET_EVENT_CONNECT,
    NET_EVENT_PACKET,
    NET_EVENT_DISCONNECT
} NetEventKind;

typedef struct {
    NetEventKind kind;
    int peer;
    /* For NET_EVENT_PACKET; valid until the next transport_wait. */
    const uint8_t *bytes;
    size_t length;
    /* For NET_EVENT_DISCONNECT: the reason that the peer sent, or 0. */
    uint32_t reason;
} NetEvent;

/* These return nullptr on failure. *is_port_in_use is set to whether that was the cause. */
[[nodiscard]] Transport *transport_bind(const char *address, int port, bool *is_port_in_use,
                                        Error *error);
[[nodiscard]] Transport *transport_connect(const char *host, int port, Error *error);
/* Sends a disconnect to every peer and frees transport. */
void transport_close(Transport *transport);
/* Frees transport without notifying its peers, in the process that does not use it after a fork. */
void transport_close_after_fork(Transport *transport);

NetEvent transport_wait(Transport *transport, int timeout_ms);
/* Unless reliable is true, the packet may be lost or reordered. */
void transport_send(Transport *transport, int peer, const uint8_t *bytes, size_t length,
                    bool reliable);
void transport_flush(Transport *transport);
void transport_disconnect(Transport *transport, int peer, uint32_t reason);

int transport_get_fd(const Transport *transport);
int transport_get_round_trip_ms(const Transport *transport, int peer);
uint32_t transport_get_address(const Transport *transport, int peer);

#endif
