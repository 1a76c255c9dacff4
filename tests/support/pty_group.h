/* Polls several PtySessions together, because a game whose terminal is not read detects a stalled
 * link. A PtyGroup owns its sessions. */
#ifndef TROLLEY_TESTS_SUPPORT_PTY_GROUP_H
#define TROLLEY_TESTS_SUPPORT_PTY_GROUP_H

#include "net/lobby_code.h"
#include "support/pty_session.h"

constexpr int PTY_GROUP_CAPACITY = 128;

/* A zero-initialized PtyGroup is empty. */
typedef struct {
    PtySession *sessions[PTY_GROUP_CAPACITY];
    int count;
} PtyGroup;

PtySession *pty_group_add(PtyGroup *group, PtySession *session);
/* Returns session, whose ownership passes to the caller. */
PtySession *pty_group_remove(PtyGroup *group, PtySession *session);
void pty_group_free(PtyGroup *group);
/* Waits up to 5 ms for output from any session, then transfers the pending bytes. */
void pty_group_poll(const PtyGroup *group);
/* Polls for a fixed time; see pty_run_for. */
void pty_group_run_for(const PtyGroup *group, int duration_ms);
/* Polls group until text is on the screen of session. Returns false on timeout. */
[[nodiscard]] bool pty_group_wait_for_text(const PtyGroup *group, const PtySession *session,
                                           const char *text);
/* Parses the code from the heading of the lobby screen. */
LobbyCode pty_read_lobby_code(const PtySession *session);

#endif
