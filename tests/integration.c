/* make integration: runs the game through a real sshd, inside a real tmux, and as eight clients on
 * a lossy network. */
#include "profile/profile_names.h"
#include "support/headless_client.h"
#include "support/pty_group_assertions.h"
#include "support/sshd.h"
#include "support/udp_relay.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Writes a script that stores its process ID in home/pid and executes the game. Returns the command
 * that runs the script. */
static Label write_launcher(Label home, const char *const *arguments)
{
    const Label path = fixture_join_path(home, "launch");
    char text[2048];
    int length =
        snprintf(text, sizeof text,
                 "echo $$ > %s/pid; export HOME=%s LANG=" UTF8_LOCALE "; exec '%s' --no-config",
                 home.text, home.text, get_game_path());
    for (; *arguments; arguments++)
        length += snprintf(text + length, sizeof text - (size_t)length, " %s", *arguments);
    fixture_write(path, text);
    return format_label("exec sh %s", path.text);
}

static PtySession *spawn_game_over_ssh(const Sshd *sshd, TerminalConfig terminal,
                                       const char *const *arguments)
{
    return sshd_connect(sshd, terminal,
                        (Login){.account = "player",
                                .key = "player",
                                .command = write_launcher(terminal.home, arguments).text});
}

/* A zombie counts as exited, because reaping it depends on the system's init process. */
static bool is_game_running(Label home)
{
    const long pid = strtol(fixture_read(fixture_join_path(home, "pid")), nullptr, 10);
    const char *status = fixture_read(format_label("/proc/%ld/status", pid));
    return *status && !strstr(status, "zombie");
}

static void wait_for_game_exit(PtySession *session, Label home)
{
    poll_until(session, !is_game_running(home), 10 * SECONDS);
}

static long parse_number_after(const char *text, const char *prefix)
{
    assert_contains(text, prefix);
    return strtol(strstr(text, prefix) + strlen(prefix), nullptr, 10);
}

TEST(test_ssh_race_pays_and_disconnect_saves_and_exits)
{
    Sshd sshd;
    assert_true(sshd_start(&sshd, AUTH_LISTED_KEYS));
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = spawn_game_over_ssh(&sshd, terminal, STRING_LIST("mall", SHORT_RACE));
    expect_text(session, "to push");
    send_and_expect(session, UP, "YOU WIN");
    quit_game(session);
    assert_int_equal(parse_number_after(read_saved_profile(terminal.home), "money = "), 1900);

    session = spawn_game_over_ssh(&sshd, terminal, STRING_LIST("mall", CASH_RACE));
    expect_text(session, "to push");
    pty_send(session, UP);
    expect_no_text(session, "$1,900");
    const long displayed_money = 1000 + parse_number_after(pty_get_screen(session), "$1,");
    assert_true(is_game_running(terminal.home));
    kill(session->pid, SIGKILL);
    wait_for_game_exit(session, terminal.home);
    assert_between(parse_number_after(read_saved_profile(terminal.home), "money = "),
                   displayed_money, 3000);
    assert_true(displayed_money > 1900);
    pty_free(session);
    sshd_stop(&sshd);
}

TEST(test_tmux_race_steers_pauses_and_finishes)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    const Label socket_path = fixture_join_path(terminal.home, "tmux");
    const Label launch_command =
        write_launcher(terminal.home, STRING_LIST("mall", EMPTY_RACE, SHORT_RACE, "--set",
                                                  "track.bargain-hunt.duration=4"));
    PtySession *session =
        pty_spawn(terminal, STRING_LIST("tmux", "-u", "-S", socket_path.text, "-f", "/dev/null",
                                        "new-session", launch_command.text, ";", "set",
                                        "destroy-unattached", "on"));
    expect_text(session, "P pause");
    const int start_column = find_trolley_column(session);
    send_and_expect(session, UP, "0:03");
    send_and_expect(session, LEFT, "0:02");
    send_and_expect(session, "p", "PAUSED");
    assert_between(start_column - find_trolley_column(session), 3, 5);
    send_and_expect(session, "p", "YOU WIN");
    pty_send(session, CTRL_C);
    wait_for_game_exit(session, terminal.home);
    expect_exit(session, 0);
    assert_contains(read_saved_profile(terminal.home), "wins = 1\n");
}

static void assert_login_rejected(const Sshd *sshd, Login login, const char *text)
{
    PtySession *session = sshd_connect(sshd, (TerminalConfig){}, login);
    assert_true(pty_wait_for_exit(session));
    assert_contains(session->output, text);
    assert_int_not_equal(session->exit_status, 0);
    pty_free(session);
}

static void assert_login_accepted(const Sshd *sshd, const char *key)
{
    PtySession *session =
        sshd_connect(sshd, (TerminalConfig){}, (Login){.account = "play", .key = key});
    expect_text(session, "Press Enter to start");
    quit_game(session);
}

TEST(test_arcade_auth_policy_applies_only_to_arcade_account)
{
    for (AuthPolicy auth_policy = AUTH_LISTED_KEYS; auth_policy <= AUTH_ANY_KEY; auth_policy++) {
        Sshd sshd;
        assert_true(sshd_start(&sshd, auth_policy));
        assert_login_accepted(&sshd, "ada");
        if (auth_policy == AUTH_ANY_KEY)
            assert_login_accepted(&sshd, "stranger");
        else
            assert_login_rejected(&sshd, (Login){.account = "play", .key = "stranger"},
                                  "Permission denied (publickey)");
        assert_login_rejected(&sshd, (Login){.account = "player", .key = "ada", .command = "true"},
                              "Permission denied");
        assert_login_rejected(&sshd,
                              (Login){.account = "player", .key = "stranger", .command = "true"},
                              "Permission denied");
        sshd_stop(&sshd);
    }
}

TEST(test_arcade_rejects_commands_forwarding_and_missing_key_or_tty)
{
    Sshd sshd;
    assert_true(sshd_start(&sshd, AUTH_ANY_KEY));
    const Label sshd_address = format_label("127.0.0.1:%d", sshd.port);
    const Label marker_path = fixture_join_path(sshd.directory, "trace");
    const Label touch_command = format_label("touch %s", marker_path.text);
    fixture_write(fixture_join_path(sshd.directory, ".ssh/rc"), touch_command.text);
    assert_login_rejected(&sshd,
                          (Login){.account = "play", .key = "ada", .command = touch_command.text},
                          "unsupported SSH command");
    assert_login_rejected(&sshd,
                          (Login){.account = "play", .key = "ada", .options = STRING_LIST("-T")},
                          "needs a terminal");
    assert_login_rejected(&sshd,
                          (Login){.account = "play",
                                  .key = "ada",
                                  .options = STRING_LIST("-oPubkeyAuthentication=no")},
                          "Permission denied (publickey)");
    assert_login_rejected(
        &sshd,
        (Login){.account = "play", .key = "ada", .options = STRING_LIST("-W", sshd_address.text)},
        "administratively prohibited");
    assert_int_equal(access(marker_path.text, F_OK), -1);
    sshd_stop(&sshd);
}

static void return_to_lobby(PtyGroup *group)
{
    for (int i = 0; i < group->count; i++) {
        group_expect_text(group, group->sessions[i], "coupons  +");
        pty_send(group->sessions[i], ENTER);
    }
}

TEST(test_arcade_race_saves_one_profile_per_key)
{
    Sshd sshd;
    PtyGroup group = {};
    assert_true(sshd_start(&sshd, AUTH_LISTED_KEYS));
    sshd_write_tuning(&sshd, "[sweep]\nduration = 3\n");
    PtySession *ada = pty_group_add(
        &group, sshd_connect(&sshd, (TerminalConfig){}, (Login){.account = "play", .key = "ada"}));
    group_expect_text(&group, ada, "Press Enter to start");
    group_send_and_expect(&group, ada, ENTER "Ada" ENTER, "Leaderboard");
    group_send_and_expect(&group, ada, "sss" ENTER ENTER, "not ready");
    const Label command = format_label("join %s", pty_read_lobby_code(ada).letters);
    PtySession *bob = pty_group_add(
        &group, sshd_connect(&sshd, (TerminalConfig){},
                             (Login){.account = "play", .key = "bob", .command = command.text}));
    group_expect_text(&group, bob, "Ada");
    group_expect_text(&group, bob, "Enter ready");
    pty_send(ada, ENTER);
    pty_send(bob, ENTER);
    return_to_lobby(&group);
    assert_string_equal(read_race_hash(&group, ada).text, read_race_hash(&group, bob).text);
    const ProfileNames names =
        profile_list_names(profile_fixture_get_directory(sshd.directory).text);
    assert_int_equal(names.count, 2);
    free(names.items);
    pty_group_free(&group);
    sshd_stop(&sshd);
}

TEST(test_eight_clients_agree_on_state_hash_over_lossy_network)
{
    PtyGroup group = {};
    LobbyCode code;
    const ServerConfig config =
        make_server_config(fixture_load_tuning(STRING_LIST("sweep.duration=15")), MODE_SWEEP, 8);
    const pid_t server = spawn_test_server(&config, &code);
    const UdpRelay relay = relay_start(code, BAD_NETWORK);
    for (int i = 0; i < MAX_SEATS; i++)
        group_expect_text(
            &group,
            pty_group_add(
                &group,
                pty_spawn_game(
                    (TerminalConfig){},
                    STRING_LIST("join", format_label("%s@" RELAY_HOST, code.letters).text))),
            "Enter ready");
    for (int i = 0; i < MAX_SEATS; i++)
        pty_send(group.sessions[i], ENTER);
    for (int i = 0; i < MAX_SEATS; i++)
        group_expect_text(&group, group.sessions[i], "to push");
    static const char *const KEYS[] = {UP, LEFT, RIGHT, "f", "e", UP, "h"};
    Rng rng = rng_create_stream(8, 0);
    constexpr int64_t RANDOM_INPUT_DURATION_US = 8 * SECONDS;
    for (const int64_t deadline = clock_get_time() + RANDOM_INPUT_DURATION_US;
         clock_get_time() < deadline; pty_group_poll(&group))
        if (rng_generate_bool(&rng, 0.1))
            pty_send(group.sessions[rng_generate_int(&rng, 0, MAX_SEATS - 1)],
                     KEYS[rng_generate_int(&rng, 0, COUNT_OF(KEYS) - 1)]);
    return_to_lobby(&group);
    const Label first_hash = read_race_hash(&group, group.sessions[0]);
    for (int i = 1; i < MAX_SEATS; i++)
        assert_string_equal(read_race_hash(&group, group.sessions[i]).text, first_hash.text);
    pty_group_free(&group);
    relay_stop(relay);
    kill(server, SIGKILL);
    waitpid(server, nullptr, 0);
}
