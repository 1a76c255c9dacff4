/* Tests Rainbow Aisle in the real binary. */
#include "support/pty_assertions.h"

/* Arguments for a straight road with frequent markers that all cover its centre. */
#define EASY_ROAD \
    "--set", "aisle.classic.steepest=0", "--set", "aisle.classic.shortest_marker=14", "--set", \
        "aisle.classic.longest_marker=14", "--set", "aisle.classic.marker_percent=100", "--set", \
        "aisle.classic.markers_to_win=2", "--set", "controls.steering=latch"

TEST(test_loss_restart_and_win_are_scored_and_saved)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session =
        pty_spawn_game(terminal, STRING_LIST("rainbow", EASY_ROAD, "--set", "display.bell=on"));
    expect_text(session, "100 bpm");
    expect_no_text(session, "0:00.0");
    send_and_expect(session, LEFT, "touched here");
    expect_text(session, "GAME OVER");
    assert_null(strchr(session->output, '\a'));

    send_and_expect(session, "r", "SCORE 0/2");
    expect_text(session, "SCORE 1/2");
    expect_text(session, "150 bpm");
    expect_text(session, "Fastest win");
    expect_text(session, "$520");
    assert_non_null(strchr(session->output, '\a'));
    send_and_expect(session, ENTER, "RAINBOW AISLE");
    expect_text(session, "Fastest    0:0");
    quit_game(session);
    assert_contains(read_saved_profile(terminal.home),
                    "races = 2\nwins = 1\nbest = 2\nearned = 20\nfastest = ");
    assert_null(strstr(read_saved_profile(terminal.home), "vehicle"));
}

TEST(test_mouse_steers_and_restart_works_before_results)
{
    PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("rainbow", "endless"));
    expect_text(session, "SCORE 0");
    send_and_expect(session, "\033[<0;70;5M\033[<0;70;5m", "OFF THE EDGE!");
    assert_true(pty_find_text(session, "touched here").col > 30);
    send_and_expect(session, "r", "0:00.0");
    quit_game(session);
}

TEST(test_main_menu_starts_rainbow_without_trolley)
{
    PtySession *session = pty_spawn_game((TerminalConfig){}, nullptr);
    expect_text(session, "Press Enter to start");
    send_and_expect(session, ENTER "qs" ENTER, "Endless Aisle");
    send_and_expect(session, ENTER, "SCORE 0/20");
    expect_text(session, "$500");
    quit_game(session);
}

TEST(test_quitting_saves_earnings_and_score)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("rainbow", "endless", EASY_ROAD));
    expect_text(session, "SCORE 1 ");
    quit_game(session);
    assert_contains(read_saved_profile(terminal.home), "best = 1\nearned = 10\n");
}
