/* Tests career progress in the real binary, starting from a new profile. */
#include "support/pty_assertions.h"

#include <signal.h>

TEST(test_winning_last_track_shows_champion_screen)
{
    PtySession *session =
        pty_spawn_game((TerminalConfig){}, STRING_LIST("mall", "clearance-chaos", "--set",
                                                       "track.clearance-chaos.duration=2", "--set",
                                                       "track.clearance-chaos.rival_skill=idle"));
    expect_text(session, "to push");
    send_and_expect(session, UP, "CHAMPION OF THE MALL");
    quit_game(session);
}

TEST(test_new_player_races_within_five_keys_and_progress_persists)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST(SHORT_RACE));
    expect_text(session, "Press Enter to start");
    send_and_expect(session, ENTER, "First you need a trolley");
    send_and_expect(session, ENTER, "Bought the CartMaster 1000 for $100");
    send_and_expect(session, ENTER, "to push");
    send_and_expect(session, UP, "1st +");
    expect_text(session, "YOU WIN");
    expect_text(session, "$1,900");

    send_and_expect(session, ENTER, "MALL RACE");
    send_and_expect(session, "q", "Trolley shop");
    send_and_expect(session, DOWN DOWN DOWN DOWN DOWN ENTER, "UPGRADES");
    send_and_expect(session, "ss", "+0.05");
    send_and_expect(session, ENTER, "Bought and fitted the Carbon Fibre Wheels");
    pty_send(session, "qq");
    expect_exit(session, 0);

    session = pty_spawn_game(terminal, nullptr);
    expect_text(session, "Press Enter to start");
    send_and_expect(session, ENTER, "CartMaster 1000 · $1,200");
    send_and_expect(session, "ssssss" ENTER, "Carbon Fibre Wheels");
    send_and_expect(session, "qs" ENTER, "1 of 14 won");
    expect_text(session, "* Bargain Hunt");
    quit_game(session);
}

TEST(test_mall_command_buys_first_trolley_and_draw_pays_half)
{
    PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("mall", SHORT_RACE));
    expect_text(session, "Bought the CartMaster 1000 for $100");
    expect_text(session, "DEAD HEAT");
    expect_text(session, "$1,150");
    send_and_expect(session, "r", "to push");
    expect_text(session, "$1,900");
    quit_game(session);
}

TEST(test_loss_costs_nothing)
{
    PtySession *session = pty_spawn_game(
        (TerminalConfig){}, STRING_LIST("mall", "--set", "track.bargain-hunt.duration=2"));
    expect_text(session, "BEATEN");
    expect_text(session, "CartMaster 1000 · $400");
    quit_game(session);
}

TEST(test_crash_deducts_repair_cost)
{
    PtySession *session =
        pty_spawn_game((TerminalConfig){},
                       STRING_LIST("mall", "--set", "vehicle.cartmaster-1000.health=1", "--set",
                                   "floors.health=1", "--set", "controls.steering=latch", "--set",
                                   "track.bargain-hunt.rival_skill=idle"));
    expect_text(session, "0:59");
    send_and_expect(session, "a", "WRECKED");
    expect_text(session, "-$250");
    expect_text(session, "CartMaster 1000 · $150");
    quit_game(session);
}

TEST(test_resume_from_pause_restarts_countdown)
{
    PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("mall"));
    expect_text(session, "to push");
    send_and_expect(session, "w", "0:59");
    send_and_expect(session, "p", "PAUSED");
    send_and_expect(session, "p", "Ready");
    expect_no_text(session, "Ready");
    send_and_expect(session, "\033", "PAUSED");
    send_and_expect(session, "q", "MALL RACE");
    quit_game(session);
}

TEST(test_sigterm_during_race_saves_cash)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("mall", CASH_RACE));
    expect_text(session, "to push");
    send_and_expect(session, UP, "+$");
    kill(session->pid, SIGTERM);
    expect_exit(session, 1);
    assert_contains(read_saved_profile(terminal.home), "earned = ");
    assert_null(strstr(read_saved_profile(terminal.home), "money = 400\n"));
}

TEST(test_watch_mode_writes_no_profile)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("watch", "mall", SHORT_RACE));
    expect_text(session, "YOU WIN");
    quit_game(session);
    assert_string_equal(read_saved_profile(terminal.home), "");
}

TEST(test_menu_setting_persists_until_config_file_changes_it)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    const Label config_path = fixture_join_path(terminal.home, ".config/trolley/trolley.ini");
    static const char *const STAGES[][3] = {
        {"", "83", "100"}, {"", "100", "117"}, {"[controls]\ntap_ms = 200\n", "200", "217"}};
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        fixture_write(config_path, STAGES[i][0]);
        PtySession *session = pty_spawn(terminal, STRING_LIST(get_game_path(), "mall"));
        expect_text(session, "to push");
        send_and_expect(session, "pqqwww" ENTER, "SETTINGS");
        expect_text(session, format_label(" %s ", STAGES[i][1]).text);
        send_and_expect(session, DOWN RIGHT, format_label(" %s ", STAGES[i][2]).text);
        quit_game(session);
    }
}

TEST(test_fatal_signals_restore_terminal)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("mall"));
        expect_text(session, "to push");
        assert_true(pty_is_mode_enabled(session, "\033[?1049h", "\033[?1049l"));
        kill(session->pid, SIGNALS[i]);
        expect_exit(session, SIGNALS[i] == SIGABRT ? 128 + SIGABRT : 1);
    }
}
