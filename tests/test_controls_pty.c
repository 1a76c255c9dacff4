/* Tests keyboard and mouse input in the real binary. */
#include "support/pty_assertions.h"

#define MOUSE_MODE_SEQUENCES "\033[?1003h", "\033[?1003l"

static void expect_trolley_column(PtySession *session, int column)
{
    poll_until(session, find_trolley_column(session) == column, 20 * SECONDS);
}

TEST(test_arrow_keys_navigate_menus_when_throttle_is_rebound)
{
    PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("--set", "keys.up=i"));
    expect_text(session, "Press Enter to start");
    send_and_expect(session, ENTER "q" UP, "▶ Quit");
    quit_game(session);
}

TEST(test_kitty_protocol_holds_throttle_until_release)
{
    PtySession *session = pty_spawn_game((TerminalConfig){.has_kitty_protocol = true},
                                         STRING_LIST("mall", EMPTY_RACE));
    expect_text(session, "Hold ↑ to push");
    expect_text(session, " 0 km/h");
    pty_send(session, "\033[1094::119u");
    expect_no_text(session, " 0 km/h");
    send_and_expect(session, "\033[1094::119;1:3u", "Hold ↑ to push");
    assert_contains(session->output, "\033[?2026h");
    pty_send(session, "\033[99;5u");
    expect_exit(session, 0);
}

TEST(test_focus_loss_pauses_and_releases_held_keys)
{
    PtySession *session =
        pty_spawn_game((TerminalConfig){.has_kitty_protocol = true}, STRING_LIST("mall"));
    expect_text(session, "Hold ↑ to push");
    send_and_expect(session, UP, "Ready");
    send_and_expect(session, "\033[O", "PAUSED");
    send_and_expect(session, "\033[112u\033[112;1:2u\033[112;1:3u", "Hold ↑ to push");
    quit_game(session);
}

TEST(test_key_releases_and_mouse_can_be_disabled)
{
    PtySession *session = pty_spawn_game(
        (TerminalConfig){.has_kitty_protocol = true},
        STRING_LIST("mall", "--set", "controls.key_releases=off", "--set", "controls.mouse=off"));
    expect_text(session, "0:59");
    expect_text(session, "Press ↑ to push");
    assert_null(strstr(session->output, "\033[>15u"));
    assert_null(strstr(session->output, "\033[?1003h"));
    quit_game(session);
}

TEST(test_mouse_steers_after_click_and_is_enabled_only_in_race)
{
    PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("mall", EMPTY_RACE));
    expect_text(session, "P pause");
    const int start_column = find_trolley_column(session);
    assert_true(pty_is_mode_enabled(session, MOUSE_MODE_SEQUENCES));
    send_and_expect(session, "\033[<35;20;5M", "0:59");
    assert_int_equal(find_trolley_column(session), start_column);

    pty_send(session, "\033[<0;20;5M\033[<0;20;5m");
    expect_trolley_column(session, 17);
    pty_send(session, "\033[<35;26;5M");
    expect_trolley_column(session, 23);
    send_and_expect(session, "\033[<2;26;5M", " 0 km/h");
    pty_send(session, "\033[<2;26;5m");
    expect_no_text(session, " 0 km/h");
    send_and_expect(session, "p", "PAUSED");
    assert_false(pty_is_mode_enabled(session, MOUSE_MODE_SEQUENCES));
    quit_game(session);
}

TEST(test_latest_key_overrides_queued_repeats)
{
    PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("mall", EMPTY_RACE));
    expect_text(session, "0:59");
    const int start_column = find_trolley_column(session);
    char backlog[602] = "";
    memset(backlog, 'D', 600);
    backlog[600] = 'A';
    pty_send(session, backlog);
    expect_trolley_column(session, start_column - 3);
    quit_game(session);
}

TEST(test_key_rebinding_rejects_conflicts_and_updates_hints)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("mall"));
    expect_text(session, "Space boost");
    send_and_expect(session, "pqqwww" ENTER "sssss" ENTER, "KEYS");
    send_and_expect(session, "ssss" ENTER, "Press the new key");
    send_and_expect(session, "h", "Not changed: 'h' is already bound to horn");
    send_and_expect(session, ENTER ";", "Boost: ;");
    send_and_expect(session, RIGHT "B", "Boost: ; B");
    quit_game(session);

    session = pty_spawn_game(terminal, STRING_LIST("mall"));
    expect_text(session, "; boost");
    quit_game(session);

    session = pty_spawn_game(terminal, STRING_LIST("mall", "--set", "keys.horn=b"));
    expect_text(session, "conflicts with trolley.ini");
    expect_text(session, "Space boost");
    quit_game(session);
}

TEST(test_doctor_reports_capabilities_and_input_and_prints_summary)
{
    PtySession *session = pty_spawn_game(
        (TerminalConfig){.has_kitty_protocol = true, .environment = STRING_LIST("LANG=C")},
        STRING_LIST("doctor"));
    expect_text(session, "yes, by the kitty protocol");
    expect_text(session, "set LANG=C.UTF-8");
    expect_text(session, "a full screen takes");
    send_and_expect(session, "\033[97u\033[97;1:3u", "A up  Steer left");
    send_and_expect(session, "\033[<35;7;5M", "yes, at column 7");
    pty_send(session, "\033[27u");
    assert_true(pty_wait_for_exit(session));
    assert_contains(pty_get_screen(session), "Colours       256 of 256 in use");
    assert_contains(pty_get_screen(session), "Sync output   yes");
    assert_contains(session->output, "profiles/default.ini\r\n");
    expect_exit(session, 0);
}
