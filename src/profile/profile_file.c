#include "profile/profile_file.h"

#include "base/alloc.h"
#include "config/ini_parser.h"
#include "profile/file_io.h"
#include "profile/profile_names.h"

#include <stdlib.h>
#include <unistd.h>

/* Limits the changes that an arcade guest queues for replay onto a file that another process may
 * create. */
constexpr int MAX_PENDING_CHANGES = 500;

static ProfileStatus load_profile(const ProfileFile *file, const char *path, Profile *profile,
                                  Error *error)
{
    ErrorList errors = {};
    *profile = (Profile){};
    const ReadStatus status = ini_load_file(&profile->document, path, &errors);
    if (status == READ_MISSING)
        return PROFILE_MISSING;
    /* A newer release may write content that this release would report as damage. */
    if (profile_is_newer(profile)) {
        error_list_free(&errors);
        error_list_add(&errors, (Origin){.file = path},
                       "saved by a newer Trolley; upgrade to open it");
    } else if (status == READ_OK) {
        profile_decode(profile, file->catalogues, path, &errors);
    }
    if (errors.count == 0)
        return PROFILE_VALID;
    error_set(error, "%s", errors.messages[0]);
    error_list_free(&errors);
    return status == READ_UNREADABLE || profile_is_newer(profile) ? PROFILE_UNUSABLE
                                                                  : PROFILE_DAMAGED;
}

static uint64_t hash_metadata(const ProfileFile *file)
{
    return config_hash_file_metadata(&(ConfigSources){.explicit_file = file->path});
}

ProfileFile profile_file_open(const char *directory, const char *name,
                              const CatalogueList *catalogues, const CareerSettings *career)
{
    ProfileFile file = {.catalogues = catalogues,
                        .career = career,
                        .directory = copy_string(directory),
                        .name = copy_string(name),
                        .path = resolve_symlink(profile_name_to_path(directory, name)),
                        .in_use_fd = -1};
    file.metadata_hash = hash_metadata(&file);
    file.status = load_profile(&file, file.path, &file.profile, &file.error);
    if (file.status == PROFILE_VALID) {
        file.in_use_fd = file_mark_in_use(file.path);
    } else {
        profile_free(&file.profile);
        profile_create(&file.profile, catalogues, career);
    }
    return file;
}

void profile_file_close(ProfileFile *file)
{
    if (file->path)
        file_unlock(file->in_use_fd);
    profile_free(&file->profile);
    free(file->directory);
    free(file->name);
    free(file->path);
    free(file->pending_changes);
    error_clear(&file->error);
    *file = (ProfileFile){};
}

void profile_file_set_rules(ProfileFile *file, const CatalogueList *catalogues,
                            const CareerSettings *career)
{
    ErrorList errors = {};
    file->catalogues = catalogues;
    file->career = career;
    profile_decode(&file->profile, catalogues, file->path, &errors);
    error_list_free(&errors);
}

/* Loads the changes that other processes have saved, and reapplies the pending changes. If the file
 * is missing or invalid, the profile in memory is kept. */
static ProfileStatus reload_profile(ProfileFile *file)
{
    Profile saved_profile;
    file->metadata_hash = hash_metadata(file);
    const ProfileStatus status = load_profile(file, file->path, &saved_profile, &file->error);
    if (status != PROFILE_VALID) {
        profile_free(&saved_profile);
        return status;
    }
    profile_free(&file->profile);
    file->profile = saved_profile;
    for (int i = 0; i < file->pending_count; i++)
        profile_apply(&file->profile, file->catalogues, file->career, &file->pending_changes[i]);
    return status;
}

/* A backup without its profile may be the only remaining copy. Usually there is no such backup, so
 * failure is ignored. */
static void preserve_orphaned_backup(const ProfileFile *file)
{
    AUTO_FREE char *backup_path = get_backup_path(file->path);
    AUTO_FREE char *copy_name = nullptr;
    (void)file_save_numbered_copy(backup_path, "kept", true, &copy_name, nullptr);
}

static void save_profile(ProfileFile *file, ProfileStatus status)
{
    if (status == PROFILE_MISSING)
        preserve_orphaned_backup(file);
    if (!file_replace_with_backup(file->path, profile_prepare_for_save(&file->profile),
                                  &file->error))
        return;
    file->pending_count = 0;
    if (file->in_use_fd < 0)
        file->in_use_fd = file_mark_in_use(file->path);
}

/* The previous backup is preserved too, because another process may have saved more progress in it.
 */
static void save_as_backup(ProfileFile *file)
{
    char *backup = get_backup_path(file->path);
    if (file_replace_with_backup(backup, profile_prepare_for_save(&file->profile), nullptr)) {
        file->pending_count = 0;
        error_set(&file->error, "the profile is damaged, so progress was saved to its backup: %s",
                  file->error.message);
    }
    free(backup);
}

static ChangeResult apply_change(ProfileFile *file, const ProfileChange *change)
{
    const ChangeResult change_result =
        profile_apply(&file->profile, file->catalogues, file->career, change);
    if (change_result.purchase_status == PURCHASE_OK &&
        (file->max_profile_count == 0 || file->pending_count < MAX_PENDING_CHANGES)) {
        file->pending_changes =
            grow_array(file->pending_changes, file->pending_count, sizeof *change);
        file->pending_changes[file->pending_count++] = *change;
    }
    return change_result;
}

static ChangeResult run_transaction(ProfileFile *file, const ProfileChange *change)
{
    error_clear(&file->error);
    const int lock_fd = file_lock(file->path, &file->error);
    const ProfileStatus status = lock_fd >= 0 ? reload_profile(file) : PROFILE_UNUSABLE;

    const ChangeResult change_result =
        change ? apply_change(file, change) : (ChangeResult){.purchase_status = PURCHASE_OK};
    if (status <= PROFILE_MISSING && file->pending_count > 0)
        save_profile(file, status);
    else if (status == PROFILE_DAMAGED && !change)
        save_as_backup(file);
    file_unlock(lock_fd);
    return change_result;
}

static bool is_unregistered_guest(const ProfileFile *file)
{
    return file->max_profile_count > 0 && file->in_use_fd < 0 && access(file->path, F_OK) != 0;
}

static void register_guest(ProfileFile *file)
{
    /* Locks DIRECTORY.lock, so that two guests cannot both pass the max_profile_count check. */
    const int lock_fd = file_lock(file->directory, nullptr);
    const ProfileNames names = profile_list_names(file->directory);
    free(names.items);
    if (names.count < file->max_profile_count)
        run_transaction(file, nullptr);
    else
        error_set(&file->error, "profile limit reached (most_profiles = %d)",
                  file->max_profile_count);
    file_unlock(lock_fd);
}

ChangeResult profile_file_commit(ProfileFile *file, const ProfileChange *change)
{
    if (!is_unregistered_guest(file))
        return run_transaction(file, change);
    const ChangeResult change_result = apply_change(file, change);
    if (change->kind != CHANGE_EARNINGS)
        return change_result;
    file->has_earned |= payout_sum_earnings(change->earnings.result.payout) > 0 ||
                        bonus_sum_coupons(change_result.bonus) > 0;
    if (file->has_earned)
        register_guest(file);
    return change_result;
}

void profile_file_refresh(ProfileFile *file)
{
    /* Files are replaced atomically, so reading needs no lock. */
    if (hash_metadata(file) != file->metadata_hash)
        reload_profile(file);
}

bool profile_file_flush(ProfileFile *file)
{
    if (file->status == PROFILE_DAMAGED || is_unregistered_guest(file) ||
        (file->pending_count == 0 && reload_profile(file) != PROFILE_DAMAGED))
        return true;
    run_transaction(file, nullptr);
    return !file->error.message;
}

bool profile_file_read_backup(const ProfileFile *file, Profile *backup)
{
    char *path = get_backup_path(file->path);
    const ProfileStatus status = load_profile(file, path, backup, nullptr);
    free(path);
    return status == PROFILE_VALID;
}

static bool replace_damaged_file(ProfileFile *file, bool from_backup, char **copy_name)
{
    Profile backup;
    if (profile_file_read_backup(file, &backup) && from_backup) {
        profile_free(&file->profile);
        file->profile = backup;
    } else {
        profile_free(&backup);
    }
    /* Without from_backup, the backup moves with the damaged file, because the next save would
     * overwrite it. */
    return file_save_numbered_copy(file->path, "damaged", !from_backup, copy_name, &file->error) &&
           file_write_atomically(file->path, profile_prepare_for_save(&file->profile),
                                 &file->error);
}

bool profile_file_recover(ProfileFile *file, bool from_backup, char **copy_name)
{
    *copy_name = nullptr;
    const int lock_fd = file_lock(file->path, &file->error);
    /* Another process may already have recovered the file. */
    const ProfileStatus status = lock_fd >= 0 ? reload_profile(file) : PROFILE_UNUSABLE;
    if (status <= PROFILE_MISSING ||
        (status == PROFILE_DAMAGED && replace_damaged_file(file, from_backup, copy_name)))
        file->status = PROFILE_VALID;
    file_unlock(lock_fd);
    return file->status == PROFILE_VALID;
}

bool profile_file_reset(ProfileFile *file, char **copy_name)
{
    *copy_name = nullptr;
    Profile new_profile;
    profile_create(&new_profile, file->catalogues, file->career);
    const int lock_fd = file_lock(file->path, &file->error);
    const bool succeeded =
        lock_fd >= 0 &&
        (reload_profile(file) == PROFILE_MISSING ||
         file_save_numbered_copy(file->path, "reset", false, copy_name, &file->error)) &&
        file_replace_with_backup(file->path, profile_prepare_for_save(&new_profile), &file->error);
    file_unlock(lock_fd);
    profile_free(succeeded ? &file->profile : &new_profile);
    if (succeeded) {
        file->profile = new_profile;
        file->pending_count = 0;
    }
    return succeeded;
}
