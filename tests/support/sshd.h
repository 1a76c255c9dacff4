/* Runs a real sshd from $SSHD_DIRECTORY on loopback. Its keys, accounts and configuration are in a
 * temporary directory. */
#ifndef TROLLEY_TESTS_SSHD_H
#define TROLLEY_TESTS_SSHD_H

#include "support/pty_session.h"

typedef struct {
    Label directory;
    pid_t pid;
    int port;
} Sshd;

/* The account "player" has a shell and accepts the key "player". The account "play" is the arcade,
 * configured by packaging/arcade.conf, and lists the keys "ada" and "bob". No account lists the key
 * "stranger". */
typedef enum : uint8_t { AUTH_LISTED_KEYS, AUTH_ANY_KEY } AuthPolicy;

typedef struct {
    const char *account, *key;
    /* Null-terminated ssh options, or nullptr. */
    const char *const *options;
    /* nullptr requests a shell. */
    const char *command;
} Login;

/* Returns false if sshd fails to start. It exits after 300 seconds if sshd_stop is not called. */
[[nodiscard]] bool sshd_start(Sshd *sshd, AuthPolicy auth_policy);
void sshd_stop(const Sshd *sshd);
[[nodiscard]] bool sshd_make_key(const Sshd *sshd, const char *name);
/* Writes the trolley.ini that both accounts use. */
void sshd_write_tuning(const Sshd *sshd, const char *text);
PtySession *sshd_connect(const Sshd *sshd, TerminalConfig terminal, Login login);

#endif
