/* Tests the real binary over slow, stalled and unresponsive links. */
#include "support/pty_assertions.h"

TEST(test_terminal_that_ignores_queries_is_playable)
{
    PtySession *session =
        pty_spawn_game((TerminalConfig){.ignores_queries = true}, STRING_LIST("mall", SHORT_RACE));
    expect_text(session, "to push");
    send_and_expect(session, UP, "YOU WIN");
    quit_game(session);
}

TEST(test_slow_link_selects_lean_detail)
{
    PtySession *session =
        pty_spawn_game((TerminalConfig){.bytes_per_second = 8000, .round_trip_ms = 100},
                       STRING_LIST("mall", SHORT_RACE));
    expect_text(session, "|+++|");
    send_and_expect(session, UP, "YOU WIN");
    quit_game(session);
}

TEST(test_stalled_link_pauses_and_rewinds_undisplayed_crash)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(
        terminal, STRING_LIST("mall", EMPTY_RACE, "--set", "vehicle.cartmaster-1000.health=1",
                              "--set", "floors.health=1", "--set", "controls.steering=latch",
                              "--set", "physics.side_speed_base=15"));
    expect_text(session, "0:59");
    /* The stall lasts long enough for the trolley to reach the wall. */
    constexpr int STALL_DURATION_MS = 2500;
    session->downlink.stalled = true;
    pty_send(session, "a");
    pty_run_for(session, STALL_DURATION_MS);
    session->downlink.stalled = false;
    expect_text(session, "The link stalled");
    expect_text(session, "PAUSED");
    assert_null(strstr(pty_get_screen(session), "0:57"));
    quit_game(session);
    assert_contains(read_saved_profile(terminal.home), "money = 400\n");
}

TEST(test_query_replies_do_not_leak_to_shell)
{
    static const char SCRIPT[] = "\"$0\" --no-config; echo over; read line; echo \"[$line]\"";
    for (int quit_early = 0; quit_early < 2; quit_early++) {
        PtySession *session =
            pty_spawn((TerminalConfig){.has_kitty_protocol = true, .round_trip_ms = 400},
                      STRING_LIST("sh", "-c", SCRIPT, get_game_path()));
        if (!quit_early)
            expect_text(session, "Press Enter to start");
        send_and_expect(session, "q", "over");
        send_and_expect(session, "typed\r", "[typed]");
        expect_exit(session, 0);
    }
}
