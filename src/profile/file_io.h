/* The paths of the player's files, file locking and atomic replacement. The caller frees returned
 * paths. */
#ifndef TROLLEY_PROFILE_FILE_IO_H
#define TROLLEY_PROFILE_FILE_IO_H

#include "base/error.h"
#include "config/ini_document.h"

/* These return nullptr if the user has no home directory. */
char *get_user_tuning_path(void);
char *get_profile_directory(void);

char *get_backup_path(const char *path);
/* Takes ownership of path. Returns its target if it is a symbolic link, and otherwise path itself.
 */
char *resolve_symlink(char *path);

/* On failure, the functions that take an Error set it and errno, and return false or -1. */
[[nodiscard]] bool create_parent_directories(const char *path, Error *error);
/* Blocks until it has an exclusive lock on PATH.lock. Returns a descriptor for file_unlock. */
[[nodiscard]] int file_lock(const char *path, Error *error);
/* Takes a shared lock on PATH.open, which file_is_in_use detects. Returns a descriptor for
 * file_unlock, or -1. */
int file_mark_in_use(const char *path);
bool file_is_in_use(const char *path);
void file_unlock(int lock_fd);

/* The remaining functions require the lock from file_lock. A crash at any point leaves only
 * complete files. */
[[nodiscard]] bool file_write_atomically(const char *path, const IniDocument *document,
                                         Error *error);
/* Like file_write_atomically, and the previous file becomes the backup. */
[[nodiscard]] bool file_replace_with_backup(const char *path, const IniDocument *document,
                                            Error *error);
/* Moves source and its backup. Fails with EEXIST if destination exists. */
[[nodiscard]] bool file_move_with_backup(const char *source, const char *destination, Error *error);
/* Moves or copies path to the first unused PATH.SUFFIX-N. On success, sets *copy_name to that base
 * name, which the caller frees. */
[[nodiscard]] bool file_save_numbered_copy(const char *path, const char *suffix, bool move,
                                           char **copy_name, Error *error);

#endif
