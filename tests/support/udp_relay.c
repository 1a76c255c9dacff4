#include "support/udp_relay.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "base/rng.h"
#include "net/transport.h"

#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int MAX_CLIENTS = 16;
constexpr int MAX_IN_FLIGHT = 2048;
constexpr int HEADER_BYTES = 28;
constexpr int MAX_LIFETIME_SECONDS = 240;

typedef struct {
    /* Delivery time in microseconds, or 0 for an unused slot. */
    int64_t due_at;
    int socket;
    struct sockaddr_in destination;
    ssize_t length;
    char bytes[1500];
} Datagram;

typedef struct {
    NetworkConditions conditions;
    Rng rng;
    volatile int64_t *total_bytes;
    struct sockaddr_in server_address;
    /* sockets[0] faces the clients. Each other socket faces the server on behalf of the client with
     * the same index. */
    struct pollfd sockets[1 + MAX_CLIENTS];
    struct sockaddr_in client_addresses[1 + MAX_CLIENTS];
    int socket_count;
    Datagram in_flight[MAX_IN_FLIGHT];
} RelayState;

static struct sockaddr_in make_address(const char *host, int port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {inet_addr(host)}};
}

static struct pollfd open_socket(struct sockaddr_in address)
{
    const int descriptor = socket(AF_INET, SOCK_DGRAM, 0);
    if (descriptor < 0 || bind(descriptor, (struct sockaddr *)&address, sizeof address) != 0)
        abort();
    return (struct pollfd){.fd = descriptor, .events = POLLIN};
}

static int get_server_socket(RelayState *state, struct sockaddr_in client)
{
    int index = 1;
    while (index < state->socket_count &&
           state->client_addresses[index].sin_port != client.sin_port)
        index++;
    if (index == state->socket_count && index <= MAX_CLIENTS) {
        state->client_addresses[index] = client;
        state->sockets[state->socket_count++] = open_socket(make_address(LOOPBACK, 0));
    }
    return index <= MAX_CLIENTS ? state->sockets[index].fd : -1;
}

static void receive_datagram(RelayState *state, int index)
{
    const NetworkConditions conditions = state->conditions;
    Datagram datagram;
    struct sockaddr_in source = {};
    socklen_t size = sizeof source;
    datagram.length = recvfrom(state->sockets[index].fd, datagram.bytes, sizeof datagram.bytes, 0,
                               (struct sockaddr *)&source, &size);
    datagram.socket = index == 0 ? get_server_socket(state, source) : state->sockets[0].fd;
    datagram.destination = index == 0 ? state->server_address : state->client_addresses[index];
    datagram.due_at = clock_get_time() +
                      (conditions.round_trip_ms +
                       rng_generate_int(&state->rng, -conditions.jitter_ms, conditions.jitter_ms)) *
                          MILLISECONDS / 2;
    *state->total_bytes += datagram.length + HEADER_BYTES;
    int slot = 0;
    while (slot < MAX_IN_FLIGHT && state->in_flight[slot].due_at != 0)
        slot++;
    if (slot < MAX_IN_FLIGHT && datagram.length > 0 &&
        !rng_generate_bool(&state->rng, conditions.loss_percent / 100.0))
        state->in_flight[slot] = datagram;
}

static void run_relay_loop(RelayState *state)
{
    for (alarm(MAX_LIFETIME_SECONDS);;) {
        int64_t next_due_at = clock_get_time() + SECONDS;
        for (Datagram *datagram = state->in_flight; datagram < state->in_flight + MAX_IN_FLIGHT;
             datagram++) {
            if (datagram->due_at != 0 && datagram->due_at <= clock_get_time()) {
                sendto(datagram->socket, datagram->bytes, (size_t)datagram->length, 0,
                       (struct sockaddr *)&datagram->destination, sizeof datagram->destination);
                datagram->due_at = 0;
            }
            next_due_at =
                datagram->due_at != 0 ? min_int64(next_due_at, datagram->due_at) : next_due_at;
        }
        poll(state->sockets, (nfds_t)state->socket_count,
             (int)(max_int64(next_due_at - clock_get_time(), 0) / MILLISECONDS) + 1);
        for (int i = state->socket_count - 1; i >= 0; i--)
            if (state->sockets[i].revents)
                receive_datagram(state, i);
    }
}

UdpRelay relay_start(LobbyCode code, NetworkConditions conditions)
{
    UdpRelay relay = {.total_bytes = mmap(nullptr, sizeof(int64_t), PROT_READ | PROT_WRITE,
                                          MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    const struct pollfd listener = open_socket(make_address(RELAY_HOST, lobby_code_to_port(code)));
    relay.pid = fork();
    if (relay.pid == 0) {
        RelayState *state = allocate_zeroed(1, sizeof *state);
        state->conditions = conditions;
        state->rng = rng_create_stream(1, 0);
        state->total_bytes = relay.total_bytes;
        state->server_address = make_address(LOOPBACK, lobby_code_to_port(code));
        state->sockets[state->socket_count++] = listener;
        run_relay_loop(state);
    }
    close(listener.fd);
    return relay;
}

void relay_stop(UdpRelay relay)
{
    kill(relay.pid, SIGKILL);
    waitpid(relay.pid, nullptr, 0);
}
