#include "profile/file_io.h"

#include "base/alloc.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Ignores variable if it is empty or relative, as the XDG Base Directory specification requires. */
static char *get_xdg_path(const char *variable, const char *default_directory,
                          const char *file_name)
{
    const char *base = getenv(variable);
    if (base && base[0] == '/')
        return format_string("%s/trolley/%s", base, file_name);
    const char *home = getenv("HOME");
    if (!home || home[0] != '/') {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : nullptr;
    }
    return home ? format_string("%s/%s/trolley/%s", home, default_directory, file_name) : nullptr;
}

char *get_user_tuning_path(void)
{
    return get_xdg_path("XDG_CONFIG_HOME", ".config", "trolley.ini");
}

char *get_profile_directory(void)
{
    return get_xdg_path("XDG_DATA_HOME", ".local/share", "profiles");
}

char *get_backup_path(const char *path)
{
    return format_string("%s.bak", path);
}

bool create_parent_directories(const char *path, Error *error)
{
    AUTO_FREE char *directory = copy_string(path);
    for (char *slash = strchr(directory + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(directory, F_OK) != 0 && mkdir(directory, 0700) != 0 && errno != EEXIST)
            return error_set_from_errno(error);
        *slash = '/';
    }
    return true;
}

char *resolve_symlink(char *path)
{
    struct stat status;
    char *target =
        lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? realpath(path, nullptr) : nullptr;
    if (!target)
        return path;
    free(path);
    return target;
}

static int lock_sidecar_file(const char *path, const char *extension, int operation)
{
    char *lock_path = format_string("%s.%s", path, extension);
    const int lock_fd = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    free(lock_path);
    if (lock_fd < 0 || flock(lock_fd, operation) == 0)
        return lock_fd;
    close(lock_fd);
    return -1;
}

int file_lock(const char *path, Error *error)
{
    if (!create_parent_directories(path, error))
        return -1;
    const int lock_fd = lock_sidecar_file(path, "lock", LOCK_EX);
    if (lock_fd < 0)
        error_set_from_errno(error);
    return lock_fd;
}

int file_mark_in_use(const char *path)
{
    return lock_sidecar_file(path, "open", LOCK_SH);
}

bool file_is_in_use(const char *path)
{
    const int lock_fd = lock_sidecar_file(path, "open", LOCK_EX | LOCK_NB);
    const bool in_use = lock_fd < 0 && errno == EWOULDBLOCK;
    file_unlock(lock_fd);
    return in_use;
}

void file_unlock(int lock_fd)
{
    if (lock_fd >= 0)
        close(lock_fd);
}

static bool write_and_sync(const char *path, const IniDocument *document)
{
    const int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (fd < 0)
        return false;
    FILE *stream = check_allocation(fdopen(fd, "w"));
    ini_write(document, stream);
    const bool written = fflush(stream) == 0 && !ferror(stream) && fsync(fd) == 0;
    return fclose(stream) == 0 && written;
}

static void sync_parent_directory(const char *path)
{
    char *copy = copy_string(path);
    const int fd = open(dirname(copy), O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    free(copy);
}

/* Uses a hard link, which needs no disk space. Failure is ignored, so that the save still happens.
 */
static void create_backup(const char *path)
{
    char *backup = get_backup_path(path);
    char *temporary_path = format_string("%s.new", backup);
    unlink(temporary_path);
    if (link(path, temporary_path) == 0)
        rename(temporary_path, backup);
    /* rename leaves both names in place if they are links to the same file. */
    unlink(temporary_path);
    free(temporary_path);
    free(backup);
}

static bool replace_file(const char *path, const IniDocument *document, bool with_backup,
                         Error *error)
{
    char *temporary_path = format_string("%s.new", path);
    unlink(temporary_path);
    bool written = write_and_sync(temporary_path, document);
    if (written && with_backup)
        create_backup(path);
    written = written && rename(temporary_path, path) == 0;
    const int saved_errno = errno;
    if (written)
        sync_parent_directory(path);
    else
        unlink(temporary_path);
    free(temporary_path);
    errno = saved_errno;
    return written || error_set_from_errno(error);
}

bool file_write_atomically(const char *path, const IniDocument *document, Error *error)
{
    return replace_file(path, document, false, error);
}

bool file_replace_with_backup(const char *path, const IniDocument *document, Error *error)
{
    return replace_file(path, document, true, error);
}

/* Uses link, which unlike rename fails if destination exists. If move is true, the backup moves
 * too. */
static bool link_or_move(const char *source, const char *destination, bool move)
{
    if (link(source, destination) != 0)
        return false;
    char *source_backup = get_backup_path(source);
    char *destination_backup = get_backup_path(destination);
    if (move)
        rename(source_backup, destination_backup);
    free(source_backup);
    free(destination_backup);
    sync_parent_directory(destination);
    return !move || unlink(source) == 0;
}

bool file_move_with_backup(const char *source, const char *destination, Error *error)
{
    return link_or_move(source, destination, true) || error_set_from_errno(error);
}

bool file_save_numbered_copy(const char *path, const char *suffix, bool move, char **copy_name,
                             Error *error)
{
    for (int number = 1;; number++) {
        AUTO_FREE char *copy_path = format_string("%s.%s-%d", path, suffix, number);
        if (link_or_move(path, copy_path, move)) {
            *copy_name = copy_string(strrchr(copy_path, '/') + 1);
            return true;
        }
        if (errno != EEXIST)
            return error_set_from_errno(error);
    }
}
