/* Assertions for tests that run several instances of the real binary. */
#ifndef TROLLEY_TESTS_SUPPORT_PTY_GROUP_ASSERTIONS_H
#define TROLLEY_TESTS_SUPPORT_PTY_GROUP_ASSERTIONS_H

#include "support/pty_assertions.h"
#include "support/pty_group.h"

#define group_expect_text(group, session, text) \
    check_group_screen(group, session, text, __FILE__, __LINE__)
#define group_send_and_expect(group, session, keys, text) \
    (pty_send(session, keys), group_expect_text(group, session, text))

#define RACE_HASH_PREFIX "transaction number: "

static inline void check_group_screen(PtyGroup *group, const PtySession *session, const char *text,
                                      const char *file, int line)
{
    if (pty_group_wait_for_text(group, session, text))
        return;
    fprintf(stderr, "timed out waiting for '%s' to appear; screen:\n%s\n", text,
            pty_get_screen(session));
    pty_group_free(group);
    fail_at("group_expect_text", file, line);
}

/* Waits until the lobby screen is completely drawn, and returns the last race's state hash. */
static inline Label read_race_hash(PtyGroup *group, const PtySession *session)
{
    group_expect_text(group, session, RACE_HASH_PREFIX);
    group_expect_text(group, session, "Esc leave");
    return format_label("%.16s", strstr(pty_get_screen(session), RACE_HASH_PREFIX) +
                                     strlen(RACE_HASH_PREFIX));
}

#endif
