/* Replaces transport.c and ssh_key_hash.c in "make NET=0". Creating a Transport always fails, so
 * the functions that take one are unreachable. */
#include "net/ssh_key_hash.h"
#include "net/transport.h"

#include <stdlib.h>

#define NO_NETWORK_MESSAGE "multiplayer is unavailable in a NET=0 build"

Transport *transport_connect(const char *, int, Error *error)
{
    error_set(error, NO_NETWORK_MESSAGE);
    return nullptr;
}

Transport *transport_bind(const char *address, int port, bool *is_port_in_use, Error *error)
{
    *is_port_in_use = false;
    return transport_connect(address, port, error);
}

bool hash_ssh_key(const char *, size_t, Id hash, Error *error)
{
    *hash = '\0';
    return error_set(error, NO_NETWORK_MESSAGE);
}

void transport_close(Transport *)
{
    abort();
}

void transport_close_after_fork(Transport *)
{
    abort();
}

NetEvent transport_wait(Transport *, int)
{
    abort();
}

void transport_send(Transport *, int, const uint8_t *, size_t, bool)
{
    abort();
}

void transport_flush(Transport *)
{
    abort();
}

void transport_disconnect(Transport *, int, uint32_t)
{
    abort();
}

int transport_get_fd(const Transport *)
{
    abort();
}

int transport_get_round_trip_ms(const Transport *, int)
{
    abort();
}

uint32_t transport_get_address(const Transport *, int)
{
    abort();
}
