#include "net/ssh_key_hash.h"

#include <sha2.h>

static_assert(ID_SIZE - 1 == 128 / 4, "an Id must hold exactly 128 bits in hexadecimal");

bool hash_ssh_key(const char *key, size_t length, Id hash, Error *)
{
    char digest[SHA256_DIGEST_STRING_LENGTH];
    text_copy(hash, ID_SIZE, SHA256Data((const uint8_t *)key, length, digest));
    return true;
}
