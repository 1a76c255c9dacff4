/* Identifies an arcade guest by SSH public key. */
#ifndef TROLLEY_NET_SSH_KEY_HASH_H
#define TROLLEY_NET_SSH_KEY_HASH_H

#include "base/error.h"
#include "base/text.h"

/* Sets hash to the first 128 bits of the SHA-256 of key (base64 text), in hexadecimal. Fails only
 * in a build without networking. */
[[nodiscard]] bool hash_ssh_key(const char *key, size_t length, Id hash, Error *error);

#endif
