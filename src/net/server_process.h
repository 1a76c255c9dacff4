/* Binds the lobby server's port and runs the server, in this process or in a detached one. */
#ifndef TROLLEY_NET_SERVER_PROCESS_H
#define TROLLEY_NET_SERVER_PROCESS_H

#include "net/server.h"

/* Generates codes until one maps to a free port. Returns a Transport that the caller closes, or
 * nullptr on failure. */
[[nodiscard]] Transport *server_bind(const char *address, LobbyCode *code, Error *error);
/* Runs a server until its lobby closes, then closes transport. */
void server_run(const ServerConfig *config, Transport *transport, LobbyCode code);
/* Runs a server on address in a detached process, and sets *code to its lobby code. */
[[nodiscard]] bool server_spawn(const ServerConfig *config, const char *address, LobbyCode *code,
                                Error *error);

#endif
