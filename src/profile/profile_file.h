/* A profile and its file. Each change is a transaction (lock, reload, apply, replace), so two
 * processes on one profile both keep their earnings. profile_file_close frees the profile, strings,
 * error and pending changes; catalogues and career are borrowed. */
#ifndef TROLLEY_PROFILE_PROFILE_FILE_H
#define TROLLEY_PROFILE_PROFILE_FILE_H

#include "base/error.h"
#include "profile/profile_change.h"

/* The result of loading a profile file. An ordinary save requires PROFILE_VALID or PROFILE_MISSING.
 */
typedef enum : uint8_t {
    PROFILE_VALID,
    PROFILE_MISSING,
    PROFILE_DAMAGED,
    PROFILE_UNUSABLE
} ProfileStatus;

typedef struct {
    Profile profile;
    const CatalogueList *catalogues;
    const CareerSettings *career;
    char *directory, *name, *path;
    /* The status on opening. Unless it is PROFILE_VALID, profile is a new profile. */
    ProfileStatus status;
    /* Hash of the file's metadata, taken just before the last read. */
    uint64_t metadata_hash;
    /* From file_mark_in_use; -1 until the file exists. */
    int in_use_fd;
    /* Changes applied to profile but not yet saved. Each save retries them. */
    ProfileChange *pending_changes;
    int pending_count;
    /* If nonzero, the file is created only after the profile earns money or coupons, and only while
     * directory has fewer profiles than this. */
    int max_profile_count;
    bool has_earned;
    /* The error from opening or from the last save, if any. */
    Error error;
} ProfileFile;

/* Loads the profile without modifying its file. name must satisfy profile_name_is_valid. */
ProfileFile profile_file_open(const char *directory, const char *name,
                              const CatalogueList *catalogues, const CareerSettings *career);
void profile_file_close(ProfileFile *file);
/* Decodes the profile again after the tuning has been reloaded. */
void profile_file_set_rules(ProfileFile *file, const CatalogueList *catalogues,
                            const CareerSettings *career);

/* Applies and saves change. If the save fails, the change stays in memory and is pending. */
ChangeResult profile_file_commit(ProfileFile *file, const ProfileChange *change);
/* Reloads the profile if its file has changed. */
void profile_file_refresh(ProfileFile *file);
/* Saves the pending changes at exit. If the file has been damaged since it was opened, the profile
 * is saved as its backup. Returns false, with file->error set, if the file could not be updated. */
[[nodiscard]] bool profile_file_flush(ProfileFile *file);

/* Returns false if there is no valid backup. The caller frees backup in both cases. */
bool profile_file_read_backup(const ProfileFile *file, Profile *backup);

/* These keep a copy of the file that they replace. They set *copy_name to its base name, which the
 * caller frees, or to nullptr if no copy was made. On failure, they set file->error. */

/* Replaces a damaged file with its backup, or with a new profile. */
[[nodiscard]] bool profile_file_recover(ProfileFile *file, bool from_backup, char **copy_name);
/* Replaces the file with a new profile. */
[[nodiscard]] bool profile_file_reset(ProfileFile *file, char **copy_name);

#endif
