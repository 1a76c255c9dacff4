#include "net/transport.h"

#include "base/alloc.h"

#include <enet/enet.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum : uint8_t { CHANNEL_RELIABLE, CHANNEL_UNRELIABLE, CHANNEL_COUNT };
/* Bounds of ENet's adaptive timeout for a silent peer. */
constexpr int MIN_PEER_TIMEOUT_MS = 4000;
constexpr int MAX_PEER_TIMEOUT_MS = 6000;
constexpr int PING_INTERVAL_MS = 250;
/* Clients send only small packets. The server buffers at most four times this size per peer. */
constexpr int CLIENT_PACKET_BYTES = 4096;

struct Transport {
    ENetHost *host;
    ENetPacket *packet;
};

static bool resolve_address(ENetAddress *address, const char *host, int port, Error *error)
{
    *address = (ENetAddress){.port = (enet_uint16)port};
    if (enet_initialize() != 0 || enet_address_set_host(address, host) != 0)
        return error_set(error, "cannot resolve '%s' to an IPv4 address", host);
    return true;
}

static Transport *create_transport(const ENetAddress *address, size_t peer_count,
                                   size_t packet_bytes)
{
    ENetHost *host = enet_host_create(address, peer_count, CHANNEL_COUNT, 0, 0);
    if (!host)
        return nullptr;
    host->maximumPacketSize = MAX_PACKET_BYTES;
    host->maximumWaitingData = 4 * packet_bytes;
    Transport *transport = allocate_zeroed(1, sizeof *transport);
    transport->host = host;
    return transport;
}

Transport *transport_bind(const char *address, int port, bool *is_port_in_use, Error *error)
{
    *is_port_in_use = false;
    ENetAddress local_address;
    if (!resolve_address(&local_address, address, port, error))
        return nullptr;
    Transport *transport = create_transport(&local_address, MAX_PEERS, CLIENT_PACKET_BYTES);
    if (!transport) {
        *is_port_in_use = errno == EADDRINUSE;
        error_set(error, "cannot listen on %s: %s", address, strerror(errno));
    }
    return transport;
}

Transport *transport_connect(const char *host, int port, Error *error)
{
    ENetAddress server_address;
    if (!resolve_address(&server_address, host, port, error))
        return nullptr;
    /* Binds to loopback for a loopback server, so that no port is open to other machines. */
    const bool is_loopback = ENET_NET_TO_HOST_32(server_address.host) >> 24 == 127;
    Transport *transport = create_transport(
        &(ENetAddress){.host = is_loopback ? ENET_HOST_TO_NET_32(0x7f000001) : ENET_HOST_ANY}, 1,
        MAX_PACKET_BYTES);
    if (transport)
        check_allocation(enet_host_connect(transport->host, &server_address, CHANNEL_COUNT, 0));
    else
        error_set(error, "cannot create a socket: %s", strerror(errno));
    return transport;
}

void transport_close_after_fork(Transport *transport)
{
    enet_packet_destroy(transport->packet);
    enet_host_destroy(transport->host);
    free(transport);
}

void transport_close(Transport *transport)
{
    for (size_t peer = 0; peer < transport->host->peerCount; peer++)
        enet_peer_disconnect_now(&transport->host->peers[peer], 0);
    transport_close_after_fork(transport);
}

NetEvent transport_wait(Transport *transport, int timeout_ms)
{
    ENetEvent event;
    enet_packet_destroy(transport->packet);
    transport->packet = nullptr;
    if (enet_host_service(transport->host, &event, (enet_uint32)timeout_ms) <= 0)
        return (NetEvent){.kind = NET_EVENT_NONE};
    const int peer = (int)(event.peer - transport->host->peers);
    if (event.type == ENET_EVENT_TYPE_DISCONNECT)
        return (NetEvent){.kind = NET_EVENT_DISCONNECT, .peer = peer, .reason = event.data};
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        transport->packet = event.packet;
        return (NetEvent){.kind = NET_EVENT_PACKET,
                          .peer = peer,
                          .bytes = event.packet->data,
                          .length = event.packet->dataLength};
    }
    enet_peer_timeout(event.peer, 0, MIN_PEER_TIMEOUT_MS, MAX_PEER_TIMEOUT_MS);
    enet_peer_ping_interval(event.peer, PING_INTERVAL_MS);
    /* Disables ENet's throttle, which responds to jitter by dropping unreliable packets. */
    enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    return (NetEvent){.kind = NET_EVENT_CONNECT, .peer = peer};
}

void transport_send(Transport *transport, int peer, const uint8_t *bytes, size_t length,
                    bool reliable)
{
    ENetPacket *packet = check_allocation(enet_packet_create(
        bytes, length, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED));
    if (enet_peer_send(&transport->host->peers[peer],
                       reliable ? CHANNEL_RELIABLE : CHANNEL_UNRELIABLE, packet) != 0)
        enet_packet_destroy(packet);
}

void transport_flush(Transport *transport)
{
    enet_host_flush(transport->host);
}

void transport_disconnect(Transport *transport, int peer, uint32_t reason)
{
    enet_peer_disconnect(&transport->host->peers[peer], reason);
}

int transport_get_fd(const Transport *transport)
{
    return transport->host->socket;
}

int transport_get_round_trip_ms(const Transport *transport, int peer)
{
    return (int)transport->host->peers[peer].roundTripTime;
}

uint32_t transport_get_address(const Transport *transport, int peer)
{
    return transport->host->peers[peer].address.host;
}
