#include "profile/presence.h"

#include "profile/file_io.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static struct flock make_slot_lock(int slot_index)
{
    return (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = slot_index, .l_len = 1};
}

bool presence_join(Presence *presence, const char *path, int slot_count)
{
    *presence = (Presence){.fd = create_parent_directories(path, nullptr)
                                     ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)
                                     : -1,
                           .slot_index = 0,
                           .slot_count = slot_count};
    if (presence->fd < 0)
        return false;
    for (; presence->slot_index < slot_count; presence->slot_index++) {
        struct flock lock = make_slot_lock(presence->slot_index);
        if (fcntl(presence->fd, F_SETLK, &lock) == 0) {
            presence_publish(presence, &(PresenceEntry){.key = ""});
            return true;
        }
    }
    close(presence->fd);
    errno = EBUSY;
    return false;
}

void presence_leave(const Presence *presence)
{
    close(presence->fd);
}

void presence_publish(const Presence *presence, const PresenceEntry *entry)
{
    /* A failed write is ignored: the guest is not listed, but can still play. */
    const ssize_t written =
        pwrite(presence->fd, entry, sizeof *entry, (off_t)sizeof *entry * presence->slot_index);
    (void)written;
}

static void sanitize_text(char *text, size_t size)
{
    text[size - 1] = '\0';
    text_make_printable(text);
}

int presence_list_others(const Presence *presence, PresenceEntry *others)
{
    const ssize_t byte_count =
        pread(presence->fd, others, sizeof *others * (size_t)presence->slot_count, 0);
    int count = 0;
    for (int slot_index = 0; (slot_index + 1) * (ssize_t)sizeof *others <= byte_count;
         slot_index++) {
        struct flock lock = make_slot_lock(slot_index);
        if (!*others[slot_index].key || fcntl(presence->fd, F_GETLK, &lock) != 0 ||
            lock.l_type == F_UNLCK)
            continue;
        /* The entry may have been read during a write, so its strings may be invalid. */
        PresenceEntry *entry = &others[count++];
        *entry = others[slot_index];
        sanitize_text(entry->key, ID_SIZE);
        sanitize_text(entry->nickname, NICKNAME_SIZE);
        sanitize_text(entry->lobby_code, ID_SIZE);
        sanitize_text(entry->mode, ID_SIZE);
        sanitize_text(entry->challenged_key, ID_SIZE);
    }
    return count;
}
