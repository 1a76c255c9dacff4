/* Tests the arcade in the real binary, with the environment that sshd provides. integration.c uses
 * a real sshd. */
#include "net/ssh_key_hash.h"
#include "profile/leaderboard.h"
#include "profile/profile_names.h"
#include "support/pty_group_assertions.h"

#include <unistd.h>

static PtySession *spawn_arcade_session(Label home, const char *key, const char *command,
                                        const char *const *settings)
{
    const Label auth_file = fixture_join_path(fixture_create_directory(), "proof");
    const char *arguments[24] = {"arcade"};
    for (int i = 0; settings && settings[i]; i++)
        arguments[1 + i] = settings[i];
    fixture_write(auth_file,
                  *key ? format_label("publickey ssh-ed25519 %s\n", key).text : "password\n");
    return pty_spawn_game(
        (TerminalConfig){.home = home,
                         .environment =
                             STRING_LIST(format_label("SSH_USER_AUTH=%s", auth_file.text).text,
                                         format_label("SSH_ORIGINAL_COMMAND=%s", command).text)},
        arguments);
}

static PtySession *enter_main_menu(PtyGroup *group, Label home, const char *nickname,
                                   const char *const *settings)
{
    PtySession *session = pty_group_add(group, spawn_arcade_session(home, nickname, "", settings));
    group_expect_text(group, session, "Press Enter to start");
    group_send_and_expect(group, session, ENTER, "Nickname");
    group_send_and_expect(group, session, format_label("%s" ENTER, nickname).text, "Leaderboard");
    return session;
}

static void win_race(PtyGroup *group, PtySession *session)
{
    group_send_and_expect(group, session, ENTER ENTER ENTER, "to push");
    group_send_and_expect(group, session, UP, "YOU WIN");
}

static int count_profiles(Label home)
{
    const ProfileNames names = profile_list_names(profile_fixture_get_directory(home).text);
    free(names.items);
    return names.count;
}

static void assert_rejected(PtySession *session, const char *text, int status)
{
    expect_text(session, text);
    assert_null(strstr(session->output, "/tmp"));
    expect_exit(session, status);
}

TEST(test_profile_is_created_on_first_earnings_and_reloaded_by_key)
{
    PtyGroup group = {};
    const Label home = fixture_create_directory();
    quit_game(pty_group_remove(&group, enter_main_menu(&group, home, "Browser", nullptr)));
    assert_int_equal(access(profile_fixture_get_directory(home).text, F_OK), -1);

    PtySession *session = enter_main_menu(&group, home, "Ada", STRING_LIST(SHORT_RACE));
    win_race(&group, session);
    quit_game(pty_group_remove(&group, session));
    assert_int_equal(count_profiles(home), 1);
    Id key_hash;
    assert_true(hash_ssh_key("Ada", 3, key_hash, nullptr));
    assert_contains(
        fixture_read(profile_fixture_get_path(home, format_label("%s.ini", key_hash).text)),
        "nickname = Ada\n");

    session = spawn_arcade_session(home, "Ada", "", nullptr);
    expect_text(session, "Press Enter to start");
    send_and_expect(session, ENTER, "$1,900");
    send_and_expect(session, "ssss" ENTER, "You are number 1 of 1");
    expect_text(session, "Ada #");
    quit_game(session);
}

TEST(test_profile_limit_disables_saving_with_notice)
{
    PtyGroup group = {};
    const Label home = fixture_create_directory();
    profile_fixture_write(profile_fixture_get_path(home, "earlier.ini"), 1, "");
    PtySession *session = enter_main_menu(
        &group, home, "Bob", STRING_LIST(SHORT_RACE, "--set", "arcade.most_profiles=1"));
    win_race(&group, session);
    group_expect_text(&group, session, "NOT SAVED: profile limit reached (most_profiles = ");
    quit_game(pty_group_remove(&group, session));
    assert_int_equal(count_profiles(home), 1);
}

TEST(test_missing_key_missing_tty_and_invalid_commands_are_rejected)
{
    static const char *const COMMANDS[] = {"sh",
                                           "config edit",
                                           "mall",
                                           "join",
                                           "join BCDFG@127.0.0.1",
                                           "join BCDFG --profile x",
                                           "join join BCDFG",
                                           "join AEIOU"};
    const Label home = fixture_create_directory();
    assert_rejected(spawn_arcade_session(home, "", "", nullptr),
                    "no SSH public key in SSH_USER_AUTH", 1);
    assert_rejected(pty_spawn_game((TerminalConfig){}, STRING_LIST("arcade")),
                    "no SSH public key in SSH_USER_AUTH", 1);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_rejected(spawn_arcade_session(home, "Ada", COMMANDS[i], nullptr),
                        "unsupported SSH command; expected: join CODE", 2);
    assert_rejected(
        spawn_arcade_session(home, "Ada", "",
                             STRING_LIST("--config", fixture_join_path(home, "missing.ini").text)),
        "the arcade is unavailable", 1);

    const Label auth_file = fixture_join_path(home, "proof");
    fixture_write(auth_file, "publickey ssh-ed25519 AAAA\n");
    assert_rejected(
        pty_spawn(
            (TerminalConfig){
                .environment = STRING_LIST(format_label("SSH_USER_AUTH=%s", auth_file.text).text)},
            STRING_LIST("sh", "-c", "\"$0\" --no-config arcade < /dev/null", get_game_path())),
        "needs a terminal", 1);
}

TEST(test_guest_cannot_access_profiles_console_diagnostics_shell_or_remote_hosts)
{
    PtyGroup group = {};
    PtySession *session = pty_group_remove(
        &group, enter_main_menu(&group, fixture_create_directory(), "Mallory", nullptr));
    assert_null(strstr(pty_get_screen(session), "Profiles"));
    send_and_expect(session, "`", "That screen is unavailable in the arcade");
    send_and_expect(session, "\032www" ENTER, "SETTINGS");
    send_and_expect(session, "w" ENTER, "That screen is unavailable in the arcade");
    assert_true(pty_is_mode_enabled(session, "\033[?1049h", "\033[?1049l"));
    send_and_expect(session, "qssssss" ENTER "ss" ENTER "BCDFG@127.0.0.1" ENTER,
                    "CODE@HOST is unavailable in the arcade");
    assert_null(strstr(session->output, "/tmp"));
    quit_game(session);
}

TEST(test_player_limit_and_idle_timeout_are_enforced)
{
    const Label home = fixture_create_directory();
    PtySession *first =
        spawn_arcade_session(home, "Ada", "", STRING_LIST("--set", "arcade.most_players=1"));
    expect_text(first, "Press Enter to start");
    assert_rejected(
        spawn_arcade_session(home, "Bob", "", STRING_LIST("--set", "arcade.most_players=1")),
        "the arcade is full", 1);
    pty_free(first);
    assert_rejected(spawn_arcade_session(home, "Bob", "",
                                         STRING_LIST("--set", "arcade.most_players=1", "--set",
                                                     "arcade.idle_seconds=1")),
                    "disconnected: idle timeout", 1);
}

TEST(test_guests_list_and_join_lobbies_and_challenges_are_private)
{
    PtyGroup group = {};
    const Label home = fixture_create_directory();
    PtySession *ada = enter_main_menu(&group, home, "Ada", nullptr);
    PtySession *bob = enter_main_menu(&group, home, "Bob", nullptr);
    group_send_and_expect(&group, ada, "sss" ENTER ENTER, "not ready");
    group_send_and_expect(&group, bob, "sss" ENTER, "Join Ada");
    group_send_and_expect(&group, bob, "sss" ENTER, "★ Ada");
    PtySession *cy = pty_group_add(
        &group, spawn_arcade_session(home, "Cy",
                                     format_label("join %s", pty_read_lobby_code(ada).letters).text,
                                     nullptr));
    group_expect_text(&group, cy, "★ Ada");
    quit_game(pty_group_remove(&group, cy));
    group_send_and_expect(&group, bob, "q", "MULTIPLAYER");
    group_send_and_expect(&group, ada, "q", "Bob #");

    group_send_and_expect(&group, ada, "w" ENTER, "Challenge Bob");
    group_send_and_expect(&group, ada, "s" ENTER, "Mall Race");
    group_expect_text(&group, bob, "challenges you!");
    cy = enter_main_menu(&group, home, "Cy", nullptr);
    group_send_and_expect(&group, cy, "sss" ENTER, "Ada #");
    assert_null(strstr(pty_get_screen(cy), "Join Ada"));
    group_send_and_expect(&group, bob, ENTER, "Bargain Hunt");
    while (group.count > 0)
        quit_game(pty_group_remove(&group, group.sessions[0]));
}

TEST(test_leaderboard_ranks_by_metric_and_omits_deleted_profiles)
{
    const Label directory = fixture_create_directory();
    const Label path = fixture_join_path(directory, "board");
    static Leaderboard leaderboard;
    for (int write_index = 0; write_index < 2 * 150; write_index++) {
        const int guest = write_index % 150;
        LeaderboardRow row = {.nickname = "Zoë",
                              .values = {guest + write_index / 150, 1000 - guest, 5}};
        text_copy(row.key, ID_SIZE, format_label("%032d", guest).text);
        assert_true(leaderboard_write_row(path.text, &row));
        if (guest != 149)
            fixture_write(fixture_join_path(directory, format_label("%s.ini", row.key).text), "");
    }
    leaderboard_read(&leaderboard, path.text, directory.text, METRIC_WINS,
                     format_label("%032d", 0).text);
    assert_int_equal(leaderboard.total_count, 149);
    assert_int_equal(leaderboard.own_rank, 149);
    assert_int_equal(leaderboard.row_count, LEADERBOARD_MAX_ROWS);
    assert_int_equal(leaderboard.rows[0].values[METRIC_WINS], 149);
    assert_string_equal(leaderboard.rows[0].nickname, "Zoë");
    leaderboard_read(&leaderboard, path.text, directory.text, METRIC_XP,
                     format_label("%032d", 0).text);
    assert_int_equal(leaderboard.own_rank, 1);
}
