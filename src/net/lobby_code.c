#include "net/lobby_code.h"

#include "base/alloc.h"
#include "base/rng.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

/* Has no vowels, so that no code spells a word. */
static const char ALPHABET[] = "BCDFGHJKLMNPQRSTVWXZ";

LobbyCode lobby_code_generate(void)
{
    uint64_t random_value;
    if (getentropy(&random_value, sizeof random_value) != 0)
        abort();
    LobbyCode code = {""};
    for (int i = 0; i < LOBBY_CODE_LENGTH; i++, random_value /= strlen(ALPHABET))
        code.letters[i] = ALPHABET[random_value % strlen(ALPHABET)];
    return code;
}

int lobby_code_to_port(LobbyCode code)
{
    uint64_t hash = 0;
    for (int i = 0; i < LOBBY_CODE_LENGTH; i++)
        hash = hash_int(hash, code.letters[i]);
    return FIRST_PORT + (int)(hash % PORT_COUNT);
}

bool lobby_address_parse(LobbyAddress *lobby_address, const char *text, Error *error)
{
    AUTO_FREE char *copy = copy_string(text);
    char *start = text_trim(copy);
    if (strstr(start, "join "))
        start = text_trim(strstr(start, "join ") + strlen("join "));
    const size_t length = strcspn(start, "@");
    const char *host = start[length] ? start + length + 1 : "";
    *lobby_address = (LobbyAddress){};
    for (size_t i = 0; i < length && i < LOBBY_CODE_LENGTH; i++)
        lobby_address->code.letters[i] = (char)toupper((unsigned char)start[i]);
    if (length != LOBBY_CODE_LENGTH ||
        strspn(lobby_address->code.letters, ALPHABET) != LOBBY_CODE_LENGTH)
        return error_set(error, "a code is five letters, with no vowels");
    for (const char *character = host; *character; character++)
        if (!isalnum((unsigned char)*character) && !strchr(".-_", *character))
            return error_set(error, "expected a host name or IPv4 address after '@'");
    if ((start[length] && !*host) || strlen(host) >= sizeof lobby_address->host)
        return error_set(error, "expected a host name or IPv4 address after '@'");
    text_copy(lobby_address->host, sizeof lobby_address->host, host);
    return true;
}
