#include "profile/profile_names.h"

#include "base/alloc.h"
#include "profile/file_io.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

static bool is_allowed_after_first(uint32_t code_point)
{
    /* Allows zero-width combining marks, but not format and bidirectional controls (U+061C, and
     * from U+2000). */
    const bool is_combining =
        get_glyph_width(code_point) == 0 &&
        (code_point < 0x2000 || code_point == 0x3099 || code_point == 0x309a) &&
        code_point != 0x61c;
    return is_combining || (code_point < 0x80 && strchr(" -_.'", (int)code_point));
}

bool profile_name_is_valid(const char *name)
{
    int character_count = 0;
    uint32_t code_point = ' ';
    for (; *name; character_count++) {
        code_point = text_decode_next(&name);
        if (!iswalnum((wint_t)code_point) &&
            (character_count == 0 || !is_allowed_after_first(code_point)))
            return false;
    }
    return character_count <= PROFILE_NAME_MAX_CHARACTERS && code_point != ' ';
}

char *profile_name_to_path(const char *directory, const char *name)
{
    return format_string("%s/%s.ini", directory, name);
}

static_assert(NAME_MAX < sizeof(Label), "a Label must hold any file name");

ProfileNames profile_list_names(const char *directory)
{
    struct dirent **entries = nullptr;
    const int count = scandir(directory, &entries, nullptr, alphasort);
    ProfileNames names = {.items = allocate_zeroed(count, sizeof(Label))};
    for (int i = 0; i < count; i++) {
        Label name = format_label("%s", entries[i]->d_name);
        char *extension = strrchr(name.text, '.');
        free(entries[i]);
        if (!extension || !text_equals(extension, ".ini"))
            continue;
        *extension = '\0';
        if (profile_name_is_valid(name.text))
            names.items[names.count++] = name;
    }
    free(entries);
    return names;
}

/* Sets error from errno, for an operation on the profile called name. */
static void describe_failure(Error *error, const char *name)
{
    if (errno == EBUSY)
        error_set(error, "profile '%s' is in use; quit that game first", name);
    else if (errno == ENOENT)
        error_set(error, "unknown profile '%s'", name);
    else
        error_set_from_errno(error);
}

/* On failure, returns -1 and sets errno, to EBUSY if the profile is in use. */
static int lock_existing_profile(const char *path)
{
    if (access(path, F_OK) != 0)
        return -1;
    if (!file_is_in_use(path))
        return file_lock(path, nullptr);
    errno = EBUSY;
    return -1;
}

bool profile_rename(const char *directory, const char *old_name, const char *new_name, Error *error)
{
    AUTO_FREE char *source = profile_name_to_path(directory, old_name);
    AUTO_FREE char *destination = profile_name_to_path(directory, new_name);
    const int lock_fd = lock_existing_profile(source);
    const bool moved = lock_fd >= 0 && file_move_with_backup(source, destination, nullptr);
    if (!moved && errno == EEXIST)
        error_set(error, "profile '%s' already exists", new_name);
    else if (!moved)
        describe_failure(error, old_name);
    file_unlock(lock_fd);
    return moved;
}

bool profile_delete(const char *directory, const char *name, char **copy_name, Error *error)
{
    *copy_name = nullptr;
    AUTO_FREE char *path = profile_name_to_path(directory, name);
    const int lock_fd = lock_existing_profile(path);
    const bool deleted =
        lock_fd >= 0 && file_save_numbered_copy(path, "deleted", true, copy_name, nullptr);
    if (!deleted)
        describe_failure(error, name);
    file_unlock(lock_fd);
    return deleted;
}
