/* Writes and opens saved profiles for tests. Each directory parameter is a profile directory: any
 * temporary directory, or the result of profile_fixture_get_directory. The caller closes each
 * ProfileFile with profile_file_close. */
#ifndef TROLLEY_TESTS_SUPPORT_PROFILE_FIXTURE_H
#define TROLLEY_TESTS_SUPPORT_PROFILE_FIXTURE_H

#include "profile/profile_file.h"
#include "support/fixture.h"

/* Returns the directory in which the game saves profiles when $HOME is home. */
Label profile_fixture_get_directory(Label home);
/* Returns the path of file_name in that directory. */
Label profile_fixture_get_path(Label home, const char *file_name);
/* Returns the text of the profile "default" under home, as fixture_read does. */
const char *read_saved_profile(Label home);

/* Writes a minimal version 1 profile. extra_ini follows the keys of its [profile] section. */
void profile_fixture_write(Label path, int money, const char *extra_ini);
/* Copies tests/fixtures/fixture_name to path. */
void profile_fixture_copy(Label path, const char *fixture_name);

/* Opens the profile "default" with the default catalogues, and fails the test unless it has
 * expected_status. PROFILE_MISSING counts as PROFILE_VALID. career must outlive the result; nullptr
 * selects the default settings. */
ProfileFile profile_fixture_open_with(Label directory, const CareerSettings *career,
                                      ProfileStatus expected_status);
/* Opens a valid or missing profile with the default career settings. */
ProfileFile profile_fixture_open(Label directory);

static inline int64_t get_dollars(const ProfileFile *file)
{
    return file->profile.inventory.wallet.balances[CURRENCY_DOLLARS];
}

static inline int64_t get_coupons(const ProfileFile *file)
{
    return file->profile.inventory.wallet.balances[CURRENCY_COUPONS];
}

#endif
