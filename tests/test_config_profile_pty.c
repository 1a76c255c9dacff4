/* Tests tuning files and profiles through the real binary. */
#include "base/alloc.h"
#include "support/pty_assertions.h"

#define USER_FILE ".config/trolley/trolley.ini"
#define QUICK_TRACK "[track.quick]\nlike = bargain-hunt\nduration = 1\nrival_skill = idle\n"

/* Runs the game to completion and returns its output, which is valid until the next call. */
static const char *run_game(TerminalConfig terminal, int expected_status,
                            const char *const *arguments)
{
    static char output[1 << 17];
    const char *argv[16] = {get_game_path()};
    for (int i = 0; arguments[i]; i++)
        argv[i + 1] = arguments[i];
    PtySession *session = pty_spawn(terminal, argv);
    assert_true(pty_wait_for_exit(session));
    text_copy(output, sizeof output, session->output);
    expect_exit(session, expected_status);
    return output;
}

TEST(test_config_show_prints_origins_and_round_trips)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    const Label copy_path = fixture_join_path(terminal.home, "copy.ini");
    fixture_write(fixture_join_path(terminal.home, USER_FILE), QUICK_TRACK "name = \"Aisle #9\"\n");
    const char *output = run_game(terminal, 0, STRING_LIST("config", "show", "--fps", "9"));
    assert_contains(output, "trolley/trolley.ini:3\r\n");
    assert_contains(output, "name = \"Aisle #9\"  ");
    assert_contains(strstr(output, "fps = 9 "), "; the command line");
    fixture_write(copy_path, output);

    const Label expected_json =
        format_label("%s", run_game(terminal, 0, STRING_LIST("sim", "mall", "quick", "--json")));
    assert_string_equal(run_game(terminal, 0,
                                 STRING_LIST("sim", "mall", "quick", "--json", "--no-config",
                                             "--config", copy_path.text)),
                        expected_json.text);
}

TEST(test_config_check_rejects_non_text_files)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    const Label utf16_path = fixture_join_path(terminal.home, "wide.ini");
    FILE *stream = check_allocation(fopen(utf16_path.text, "w"));
    fwrite("\xff\xfe[\0m\0]\0", 1, 8, stream);
    fclose(stream);
    assert_contains(run_game(terminal, 1, STRING_LIST("config", "check", utf16_path.text)),
                    "UTF-16");
    assert_contains(run_game(terminal, 1, STRING_LIST("config", "check", terminal.home.text)),
                    "Is a directory");
    assert_contains(run_game(terminal, 1, STRING_LIST("config", "check", "nowhere.ini")),
                    "no such file");
    assert_contains(run_game(terminal, 2, STRING_LIST("config")),
                    "check [FILE] | show | path | edit");
}

TEST(test_config_edit_creates_commented_template_and_validates_edits)
{
    TerminalConfig terminal = {.home = fixture_join_path(fixture_create_directory(), "a $home"),
                               .environment = STRING_LIST("VISUAL=", "EDITOR=true")};
    const Label path = fixture_join_path(terminal.home, USER_FILE);
    assert_contains(run_game(terminal, 0, STRING_LIST("config", "path")), path.text);
    assert_contains(run_game(terminal, 0, STRING_LIST("config", "edit")), "OK: ");
    assert_contains(fixture_read(path), "[track.bargain-hunt]\n;name = Bargain Hunt\n");
    assert_null(strstr(run_game(terminal, 0, STRING_LIST("config", "show")), USER_FILE));

    terminal.environment = STRING_LIST("VISUAL=", "EDITOR=sed -i.old 's/^;fps = 60/fps = 600/'");
    const char *error_output = run_game(terminal, 1, STRING_LIST("config", "edit"));
    assert_contains(error_output, "fps: '600' is not an integer from 1 to 60");
    assert_contains(error_output, "--no-config");
}

TEST(test_config_reloads_before_next_race_and_reports_errors)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    const Label path = fixture_join_path(terminal.home, USER_FILE);
    fixture_write(path, QUICK_TRACK "name = First\n");
    PtySession *session = pty_spawn(terminal, STRING_LIST(get_game_path(), "mall", "quick"));
    expect_text(session, "First");
    fixture_write(path, "[track.another]\nlike = quick\n" QUICK_TRACK "name = Second\n");
    send_and_expect(session, "pr", "Second");

    fixture_write(path, QUICK_TRACK "name = Third\nprize = lots\n");
    send_and_expect(session, "pr", "Configuration not reloaded: trolley.ini:6: prize: 'lots'");
    expect_text(session, "Second");
    fixture_write(path, "");
    send_and_expect(session, "pr", "no longer defines 'quick'");
    send_and_expect(session, ENTER, "Midnight Madness");
    quit_game(session);
}

TEST(test_profile_list_show_rename_and_delete)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    profile_fixture_copy(profile_fixture_get_path(terminal.home, "Zoë.ini"), "profile-v1.ini");
    profile_fixture_write(profile_fixture_get_path(terminal.home, "李小龍.ini"), 1000, "");
    assert_string_equal(run_game(terminal, 0, STRING_LIST("profile", "list")),
                        "Zoë          $4,210  Speedy Shopper\r\n"
                        "李小龍       $1,000  no trolley yet\r\n");
    const char *output = run_game(terminal, 0, STRING_LIST("profile", "show", "Zoë"));
    assert_contains(output, "  Brake Upgrade (spare)");
    assert_contains(output, "* Bargain Hunt              2    2             911 m");

    assert_contains(run_game(terminal, 1, STRING_LIST("profile", "rename", "Zoë", "李小龍")),
                    "already");
    assert_contains(run_game(terminal, 2, STRING_LIST("profile", "rename", "Zoë", "../x")),
                    "is not a profile name");
    assert_contains(run_game(terminal, 1, STRING_LIST("profile", "delete", "nobody")),
                    "unknown profile 'nobody'");
    run_game(terminal, 0, STRING_LIST("profile", "rename", "Zoë", "Z"));
    assert_contains(run_game(terminal, 0, STRING_LIST("profile", "delete", "Z")),
                    "Z.ini.deleted-1");
    assert_contains(fixture_read(profile_fixture_get_path(terminal.home, "Z.ini.deleted-1")),
                    "4210");
    assert_null(strchr(run_game(terminal, 0, STRING_LIST("profile", "list")), 'Z'));
}

TEST(test_menu_creates_and_switches_profiles)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("mall"));
    expect_text(session, "to push");
    send_and_expect(session, "pqqwwww" ENTER, "playing");
    send_and_expect(session, "s" ENTER "../x" ENTER, "Start with a letter or digit");
    send_and_expect(session, "\177\177\177\177Quiz 李龍é\177" ENTER, "Now playing as Quiz 李龍.");
    expect_text(session, "$500");
    send_and_expect(session, ENTER "s" ENTER, "CartMaster 1000 · $400");
    quit_game(session);
    assert_contains(run_game(terminal, 0, STRING_LIST("--profile", "Quiz 李龍", "profile", "show")),
                    "$500");
}

TEST(test_corrupt_profile_is_unchanged_until_backup_is_restored)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    fixture_write(profile_fixture_get_path(terminal.home, "default.ini"),
                  "[profile]\nversion = 1\nmoney = lots\n");
    profile_fixture_write(profile_fixture_get_path(terminal.home, "default.ini.bak"), 777, "");
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("mall"));
    expect_text(session, "DAMAGED PROFILE");
    send_and_expect(session, "q", "the profile is damaged");
    expect_exit(session, 1);
    assert_contains(read_saved_profile(terminal.home), "lots");

    session = pty_spawn_game(terminal, nullptr);
    expect_text(session, "$777");
    send_and_expect(session, ENTER, "kept as default.ini.damaged-1");
    quit_game(session);
    assert_contains(read_saved_profile(terminal.home), "777");
    assert_contains(fixture_read(profile_fixture_get_path(terminal.home, "default.ini.damaged-1")),
                    "lots");
}

TEST(test_newer_profile_version_is_rejected_unchanged)
{
    static const char TEXT[] = "[profile]\nversion = 2\nsome new syntax\n";
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    fixture_write(profile_fixture_get_path(terminal.home, "default.ini"), TEXT);
    assert_contains(run_game(terminal, 1, STRING_LIST("mall")), "saved by a newer Trolley");
    assert_string_equal(read_saved_profile(terminal.home), TEXT);
}

TEST(test_unwritable_home_plays_with_save_warning)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    fixture_write(fixture_join_path(terminal.home, ".local"), "not a directory");
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("mall"));
    expect_text(session, "NOT SAVED: Not a directory");
    send_and_expect(session, CTRL_C, "cannot save");
    expect_exit(session, 1);
}

TEST(test_watch_mode_reloads_config)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn(terminal, STRING_LIST(get_game_path(), "watch", "mall"));
    expect_text(session, "Bargain Hunt");
    fixture_write(fixture_join_path(terminal.home, USER_FILE),
                  "[track.bargain-hunt]\nname = Renamed\n");
    send_and_expect(session, "pr", "Renamed");
    quit_game(session);
}

TEST(test_menu_setting_persists_despite_set_option)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session =
        pty_spawn_game(terminal, STRING_LIST("rainbow", "--set", "controls.tap_ms=200"));
    expect_text(session, "SCORE");
    send_and_expect(session, "pqqwww" ENTER DOWN RIGHT, " 217 ");
    quit_game(session);
    assert_contains(run_game(terminal, 0, STRING_LIST("config", "show")), "tap_ms = 217 ");
}
