/* Emulates latency, jitter and loss between clients and one lobby: a child process forwards UDP
 * from RELAY_HOST to LOOPBACK. It exits after MAX_LIFETIME_SECONDS if relay_stop is not called. */
#ifndef TROLLEY_TESTS_SUPPORT_UDP_RELAY_H
#define TROLLEY_TESTS_SUPPORT_UDP_RELAY_H

#include "net/lobby_code.h"

#include <sys/types.h>

#define RELAY_HOST "127.0.0.2"

typedef struct {
    int round_trip_ms;
    /* The one-way delay varies by up to jitter_ms / 2 in either direction. */
    int jitter_ms;
    int loss_percent;
} NetworkConditions;

#define BAD_NETWORK ((NetworkConditions){.round_trip_ms = 150, .jitter_ms = 30, .loss_percent = 5})

typedef struct {
    pid_t pid;
    /* Traffic of all clients in both directions, including IP and UDP headers. In shared memory. */
    volatile int64_t *total_bytes;
} UdpRelay;

UdpRelay relay_start(LobbyCode code, NetworkConditions conditions);
void relay_stop(UdpRelay relay);

#endif
