/* Tests multiplayer lobbies in the real binary. */
#include "support/headless_client.h"
#include "support/pty_group_assertions.h"
#include "support/sweep_fixture.h"

#include <signal.h>
#include <sys/wait.h>

static PtySession *spawn_host(PtyGroup *group, TerminalConfig terminal,
                              const char *const *arguments)
{
    PtySession *session = pty_group_add(group, pty_spawn_game(terminal, arguments));
    group_expect_text(group, session, "not ready");
    return session;
}

TEST(test_each_mall_race_pays_once_at_local_prices)
{
    PtyGroup group = {};
    const TerminalConfig terminals[] = {{.home = fixture_create_directory()},
                                        {.home = fixture_create_directory()}};
    PtySession *first =
        spawn_host(&group, terminals[0], STRING_LIST("host", "mall", EMPTY_RACE, SHORT_RACE));
    group_expect_text(&group, first,
                      format_label("trolley join %s", pty_read_lobby_code(first).letters).text);
    PtySession *second = pty_group_add(
        &group, pty_spawn_game(terminals[1], STRING_LIST("join", pty_read_lobby_code(first).letters,
                                                         "--set", "track.bargain-hunt.prize=70")));
    group_expect_text(&group, second, "changed rules");
    for (int race = 0; race < 2; race++) {
        PtySession *winner = race == 0 ? first : second;
        group_send_and_expect(&group, second, ENTER, "Waiting for the others");
        group_send_and_expect(&group, first, ENTER, "to push");
        group_expect_text(&group, winner, "to push");
        group_send_and_expect(&group, winner, UP, "YOU WIN");
        group_expect_text(&group, race == 0 ? second : first, "BEATEN");
        group_expect_text(&group, race == 0 ? second : first, " 0 m  2nd");
        pty_send(first, ENTER);
        pty_send(second, ENTER);
        assert_string_equal(read_race_hash(&group, first).text,
                            read_race_hash(&group, second).text);
    }
    group_send_and_expect(&group, first, "\032", "Cannot suspend while in a lobby");
    group_send_and_expect(&group, first, "`", "The console is unavailable in multiplayer");
    quit_game(pty_group_remove(&group, first));
    quit_game(pty_group_remove(&group, second));
    assert_contains(read_saved_profile(terminals[0].home), "money = 1900\n");
    assert_contains(read_saved_profile(terminals[1].home), "money = 470\n");
    assert_contains(read_saved_profile(terminals[1].home), "races = 2\nwins = 1\n");
}

TEST(test_menus_host_and_join_lobby_and_leader_selects_store)
{
    PtyGroup group = {};
    PtySession *first =
        pty_group_add(&group, pty_spawn_game((TerminalConfig){}, STRING_LIST("--profile", "Ada")));
    PtySession *second =
        pty_group_add(&group, pty_spawn_game((TerminalConfig){}, STRING_LIST("--profile", "Zoë")));
    group_expect_text(&group, first, "Press Enter to start");
    group_expect_text(&group, second, "Press Enter to start");
    group_send_and_expect(&group, first, ENTER "qsss" ENTER ENTER, "not ready");
    group_send_and_expect(&group, second, ENTER "qsss" ENTER "ss" ENTER "hello" ENTER,
                          "five letters, with no vowels");
    group_send_and_expect(
        &group, second,
        format_label("\177\177\177\177\177%s" ENTER, pty_read_lobby_code(first).letters).text,
        "★ Ada");
    group_expect_text(&group, first, "Zoë");
    pty_send(first, RIGHT);
    group_expect_text(&group, second, "Cost-Plenty");
    group_send_and_expect(&group, first, "q", "MULTIPLAYER");
    group_expect_text(&group, second, "★ Zoë");
    quit_game(pty_group_remove(&group, first));
    quit_game(pty_group_remove(&group, second));
}

TEST(test_finished_host_is_paid_and_race_continues_after_host_quits)
{
    PtyGroup group = {};
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *first = spawn_host(
        &group, terminal,
        STRING_LIST("host", "sweep", SHORT_SWEEP, "--set", "display.camera=first-person"));
    PtySession *second = pty_group_add(
        &group, pty_spawn_game((TerminalConfig){},
                               STRING_LIST("join", pty_read_lobby_code(first).letters)));
    group_expect_text(&group, second, "not ready");
    group_send_and_expect(&group, second, ENTER, "Waiting for the others");
    group_send_and_expect(&group, first, ENTER, "to push");
    group_send_and_expect(&group, first, "w", "Ready");
    for (int tap = 0; tap < 900 && !strstr(pty_get_screen(first), "Enter results"); tap++) {
        pty_send(first, get_key_for_arrow(pty_get_screen(first)));
        pty_group_run_for(&group, KEY_TAP_INTERVAL_MS);
    }
    group_expect_text(&group, first, "Enter results");
    group_send_and_expect(&group, first, ENTER, "coupons  +");
    group_send_and_expect(&group, first, ENTER, "A race is under way");
    quit_game(pty_group_remove(&group, first));
    assert_contains(read_saved_profile(terminal.home), "races = 1\n");
    group_send_and_expect(&group, second, "p", "A BOT IS DRIVING");
    group_send_and_expect(&group, second, "q", "The race starts when everyone is ready");
    quit_game(pty_group_remove(&group, second));
}

TEST(test_bot_driven_race_pays_nothing)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("host", "mall", SHORT_RACE));
    expect_text(session, "not ready");
    send_and_expect(session, ENTER, "to push");
    send_and_expect(session, "p", "A BOT IS DRIVING");
    expect_text(session, "A bot drove most of that race");
    quit_game(session);
    assert_contains(read_saved_profile(terminal.home), "money = 400\n");
    assert_null(strstr(read_saved_profile(terminal.home), "races"));
}

TEST(test_server_exit_is_reported_and_cash_is_saved)
{
    LobbyCode code;
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    const ServerConfig config = make_server_config(
        fixture_load_tuning(STRING_LIST(
            "track.bargain-hunt.solid_share=0", "track.bargain-hunt.water_share=0",
            "track.bargain-hunt.shopper_share=0", "track.bargain-hunt.max_obstacles=30")),
        MODE_MALL, 1);
    const pid_t server = spawn_test_server(&config, &code);
    PtySession *session =
        pty_spawn_game(terminal, STRING_LIST("join", code.letters, "--set", "mall.cash_min=50"));
    expect_text(session, "not ready");
    send_and_expect(session, ENTER, "to push");
    send_and_expect(session, UP, "$500");
    kill(server, SIGKILL);
    waitpid(server, nullptr, 0);
    expect_text(session, "lobby connection lost");
    expect_exit(session, 1);
    assert_contains(read_saved_profile(terminal.home), "earned = ");
}

TEST(test_unanswered_code_and_invalid_arguments_exit_with_error)
{
    LobbyCode code;
    /* The test binds the port itself and never replies. */
    Transport *unresponsive_server = bind_test_server(&code);
    PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("join", code.letters));
    expect_text(session, "cannot join lobby: timed out");
    expect_exit(session, 1);
    transport_close(unresponsive_server);

    const char *const *const INVALID_ARGUMENTS[] = {
        STRING_LIST("join"), STRING_LIST("join", "HELLO"), STRING_LIST("host", "rainbow"),
        STRING_LIST("host"), STRING_LIST("mall", "--listen", LOOPBACK)};
    for (int i = 0; i < COUNT_OF(INVALID_ARGUMENTS); i++) {
        session = pty_spawn_game((TerminalConfig){}, INVALID_ARGUMENTS[i]);
        expect_text(session, "trolley: ");
        expect_exit(session, 2);
    }
}

TEST(test_host_binds_loopback_unless_listen_is_given)
{
    PtyGroup group = {};
    const PtySession *default_host =
        spawn_host(&group, (TerminalConfig){}, STRING_LIST("host", "sweep"));
    const PtySession *custom_host = spawn_host(
        &group, (TerminalConfig){}, STRING_LIST("host", "sweep", "--listen", "127.0.0.3"));
    const Label address = format_label("%s@127.0.0.3", pty_read_lobby_code(custom_host).letters);
    const char *sockets = fixture_read(format_label("/proc/net/udp"));
    assert_contains(
        sockets,
        format_label("0100007F:%04X", lobby_code_to_port(pty_read_lobby_code(default_host))).text);
    assert_null(strstr(
        sockets,
        format_label("00000000:%04X", lobby_code_to_port(pty_read_lobby_code(default_host))).text));
    group_expect_text(&group, custom_host, address.text);
    group_expect_text(&group,
                      pty_group_add(&group, pty_spawn_game((TerminalConfig){},
                                                           STRING_LIST("join", address.text))),
                      "not ready");
    while (group.count > 0)
        quit_game(pty_group_remove(&group, group.sessions[0]));
}
