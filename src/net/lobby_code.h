/* Lobby codes. A code is the lobby's password and also determines its UDP port. Nothing here
 * allocates, except errors. */
#ifndef TROLLEY_NET_LOBBY_CODE_H
#define TROLLEY_NET_LOBBY_CODE_H

#include "base/error.h"
#include "base/text.h"

constexpr int LOBBY_CODE_LENGTH = 5;
constexpr int FIRST_PORT = 27100;
constexpr int PORT_COUNT = 200;

typedef struct {
    char letters[LOBBY_CODE_LENGTH + 1];
} LobbyCode;

typedef struct {
    LobbyCode code;
    /* "" means loopback. */
    char host[128];
} LobbyAddress;

/* Uses getentropy, so the code is independent of the race seed. */
LobbyCode lobby_code_generate(void);
int lobby_code_to_port(LobbyCode code);
/* Parses CODE or CODE@HOST, case-insensitively, also from a complete "trolley join CODE" command.
 */
[[nodiscard]] bool lobby_address_parse(LobbyAddress *lobby_address, const char *text, Error *error);

#endif
