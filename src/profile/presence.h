/* Tracks the guests connected to the arcade. Each guest locks one slot of a shared file, which
 * limits their number, and writes a PresenceEntry there. The kernel releases the lock when the
 * process exits; presence_leave closes the descriptor. */
#ifndef TROLLEY_PROFILE_PRESENCE_H
#define TROLLEY_PROFILE_PRESENCE_H

#include "base/text.h"

constexpr int NICKNAME_SIZE = 64;

typedef struct {
    /* The guest's profile name; "" in an unused slot. */
    Id key;
    char nickname[NICKNAME_SIZE];
    bool racing;
    /* Set while the guest leads a lobby. challenged_key is the only guest invited, or "" for an
     * open lobby. */
    Id lobby_code, mode, challenged_key;
    int player_count, max_player_count;
} PresenceEntry;

typedef struct {
    int fd, slot_index, slot_count;
} Presence;

/* Locks the first free slot. On failure, returns false and sets errno, to EBUSY if every slot is
 * locked. */
bool presence_join(Presence *presence, const char *path, int slot_count);
void presence_leave(const Presence *presence);
void presence_publish(const Presence *presence, const PresenceEntry *entry);
/* Stores the other guests' entries in others, which has slot_count elements. Returns their count.
 */
int presence_list_others(const Presence *presence, PresenceEntry *others);

#endif
