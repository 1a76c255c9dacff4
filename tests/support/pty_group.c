#include "support/pty_group.h"

#include <poll.h>
#include <string.h>

PtySession *pty_group_add(PtyGroup *group, PtySession *session)
{
    return group->sessions[group->count++] = session;
}

PtySession *pty_group_remove(PtyGroup *group, PtySession *session)
{
    int remaining_count = 0;
    for (int i = 0; i < group->count; i++)
        if (group->sessions[i] != session)
            group->sessions[remaining_count++] = group->sessions[i];
    group->count = remaining_count;
    return session;
}

void pty_group_free(PtyGroup *group)
{
    while (group->count > 0)
        pty_free(group->sessions[--group->count]);
}

void pty_group_poll(const PtyGroup *group)
{
    struct pollfd masters[PTY_GROUP_CAPACITY];
    for (int i = 0; i < group->count; i++)
        masters[i] = (struct pollfd){.fd = group->sessions[i]->master, .events = POLLIN};
    const bool timed_out = poll(masters, (nfds_t)group->count, 5) <= 0;
    for (int i = 0; i < group->count; i++)
        if (timed_out || masters[i].revents)
            pty_poll(group->sessions[i], 0);
}

void pty_group_run_for(const PtyGroup *group, int duration_ms)
{
    for (const int64_t deadline = clock_get_time() + duration_ms * MILLISECONDS;
         clock_get_time() < deadline;)
        pty_group_poll(group);
}

bool pty_group_wait_for_text(const PtyGroup *group, const PtySession *session, const char *text)
{
    const int64_t deadline = clock_get_time() + 40 * SECONDS;
    for (int checked_length = -1; clock_get_time() < deadline; pty_group_poll(group)) {
        if (checked_length != session->rendered_length && strstr(pty_get_screen(session), text))
            return true;
        checked_length = session->rendered_length;
    }
    return false;
}

LobbyCode pty_read_lobby_code(const PtySession *session)
{
    const char *heading = strstr(pty_get_screen(session), "LOBBY ");
    LobbyCode code = {""};
    text_copy(code.letters, sizeof code.letters, heading ? heading + strlen("LOBBY ") : "");
    return code;
}
