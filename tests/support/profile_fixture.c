#include "support/profile_fixture.h"

#include "base/alloc.h"
#include "support/test.h"

Label profile_fixture_get_directory(Label home)
{
    return fixture_join_path(home, ".local/share/trolley/profiles");
}

Label profile_fixture_get_path(Label home, const char *file_name)
{
    return fixture_join_path(profile_fixture_get_directory(home), file_name);
}

const char *read_saved_profile(Label home)
{
    return fixture_read(profile_fixture_get_path(home, "default.ini"));
}

void profile_fixture_write(Label path, int money, const char *extra_ini)
{
    char *text = format_string("[profile]\nmoney = %d\nversion = 1\n%s", money, extra_ini);
    fixture_write(path, text);
    free(text);
}

void profile_fixture_copy(Label path, const char *fixture_name)
{
    const char *text = fixture_read(format_label("tests/fixtures/%s", fixture_name));
    assert_string_not_equal(text, "");
    fixture_write(path, text);
}

ProfileFile profile_fixture_open_with(Label directory, const CareerSettings *career,
                                      ProfileStatus expected_status)
{
    const Tuning *tuning = fixture_get_default_tuning();
    const ProfileFile file = profile_file_open(directory.text, "default", &tuning->catalogues,
                                               career ? career : &tuning->career);
    assert_int_equal(file.status == PROFILE_MISSING ? PROFILE_VALID : file.status, expected_status);
    return file;
}

ProfileFile profile_fixture_open(Label directory)
{
    return profile_fixture_open_with(directory, nullptr, PROFILE_VALID);
}
