/* One guest's login to the arcade, through sshd's ForceCommand: their presence entry, the other
 * guests, and their leaderboard row. arcade_session_close frees what arcade_session_open allocates.
 */
#ifndef TROLLEY_SESSION_ARCADE_SESSION_H
#define TROLLEY_SESSION_ARCADE_SESSION_H

#include "profile/leaderboard.h"
#include "session/lobby_session.h"

typedef struct {
    Presence presence;
    char *leaderboard_path;
    /* The last values written to the shared files. */
    PresenceEntry published_entry;
    LeaderboardRow published_row;

    PresenceEntry *other_guests;
    int other_guest_count;
    int64_t next_poll_time;
    /* The lobby code of the last challenge that was reported. */
    Id reported_lobby_code;
} ArcadeSession;

/* The guest state that is published in the PresenceEntry. */
typedef struct {
    const ProfileFile *profile_file;
    /* nullptr outside a lobby. */
    const LobbySession *lobby;
    bool racing;
} GuestStatus;

/* Returns false with errno set, which is EBUSY if the arcade is full. */
[[nodiscard]] bool arcade_session_open(ArcadeSession *arcade, const char *profile_directory,
                                       const ArcadeSettings *settings);
void arcade_session_close(ArcadeSession *arcade);

/* Publishes status, and reads the other guests' at next_poll_time. Returns a guest who has newly
 * challenged this one, or nullptr. */
const PresenceEntry *arcade_session_update(ArcadeSession *arcade, GuestStatus status, int64_t now);
/* Writes the guest's leaderboard row if it has changed. */
void arcade_session_publish_scores(ArcadeSession *arcade, const ProfileFile *profile_file);

/* Appends the start of key, because nicknames are not unique. */
Label arcade_format_name(const char *nickname, const char *key);

#endif
