/* Tests the real binary with different terminal types, sizes and job control states. */
#include "base/rng.h"
#include "support/pty_group_assertions.h"

#include <signal.h>

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

TEST(test_each_terminal_type_gets_supported_color_sequences)
{
    static const struct {
        const char *environment, *color_option, *expected_sequence, *forbidden_sequence;
    } CASES[] = {
        {.environment = "TERM=xterm-256color",
         .color_option = "auto",
         .expected_sequence = "\033[48;5;",
         .forbidden_sequence = "\033]104"},
        {.environment = "TERM=tmux-256color",
         .color_option = "auto",
         .expected_sequence = "\033[48;5;",
         .forbidden_sequence = "\033[48;2"},
        {.environment = "TERM=screen",
         .color_option = "auto",
         .expected_sequence = "\033[44m",
         .forbidden_sequence = ";5;"},
        {.environment = "TERM=screen",
         .color_option = "256",
         .expected_sequence = "\033[48;5;",
         .forbidden_sequence = "\033[48;2"},
        {.environment = "TERM=linux",
         .color_option = "auto",
         .expected_sequence = "\033[44m",
         .forbidden_sequence = ";5;"},
        {.environment = "TERM=vt100",
         .color_option = "auto",
         .expected_sequence = "\033[0;1m",
         .forbidden_sequence = "\033[40m"},
        {.environment = "TERM=putty",
         .color_option = "auto",
         .expected_sequence = "\033[44m",
         .forbidden_sequence = ";5;"},
        {.environment = "TERM=xterm-direct",
         .color_option = "auto",
         .expected_sequence = "48:2::0:95:255m",
         .forbidden_sequence = ";5;"},
        {.environment = "TERM=a-terminal-from-the-future",
         .color_option = "auto",
         .expected_sequence = "\033[48;5;",
         .forbidden_sequence = "\033[48;2"},
        {.environment = "TERM=",
         .color_option = "auto",
         .expected_sequence = "\033[48;5;",
         .forbidden_sequence = "\033[48;2"},
        {.environment = "NO_COLOR=1",
         .color_option = "auto",
         .expected_sequence = "\033[0;1m",
         .forbidden_sequence = ";5;"},
        {.environment = "NO_COLOR=1",
         .color_option = "auto",
         .expected_sequence = "\033[0;1m",
         .forbidden_sequence = "\033[40m"},
        {.environment = "NO_COLOR=1",
         .color_option = "16",
         .expected_sequence = "\033[44m",
         .forbidden_sequence = ";5;"},
    };
    PtyGroup group = {};
    PtySession *const *sessions = group.sessions;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        pty_group_add(
            &group,
            pty_spawn_game((TerminalConfig){.environment = STRING_LIST(CASES[i].environment)},
                           STRING_LIST("mall", "--color", CASES[i].color_option, EMPTY_RACE)));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        expect_text(sessions[i], "to push");
        send_and_expect(sessions[i], "w", "Ready");
    }
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        group_expect_text(&group, sessions[i], "0:5");
        if (!strstr(sessions[i]->output, CASES[i].expected_sequence) ||
            strstr(sessions[i]->output, CASES[i].forbidden_sequence))
            fail_msg("unexpected colour sequences for %s with --color %s", CASES[i].environment,
                     CASES[i].color_option);
    }
    for (int i = 0; i < COUNT_OF(CASES); i++)
        quit_game(sessions[i]);
}

TEST(test_terminal_without_cursor_addressing_is_rejected)
{
    PtySession *session =
        pty_spawn_game((TerminalConfig){.environment = STRING_LIST("TERM=dumb")}, nullptr);
    expect_text(session, "cannot draw on a terminal of type 'dumb'");
    expect_exit(session, 1);
}

TEST(test_non_utf8_locale_gets_ascii_output)
{
    static const char *const LOCALES[] = {"LANG=C", "LANG=xx_YY.UTF-8", "LC_ALL=POSIX"};
    for (int i = 0; i < COUNT_OF(LOCALES); i++) {
        PtySession *session =
            pty_spawn_game((TerminalConfig){.environment = STRING_LIST(LOCALES[i])}, nullptr);
        expect_text(session, "Press Enter to start");
        send_and_expect(session, ENTER, "TROLLEY SHOP");
        send_and_expect(session, ENTER, "MALL RACE");
        send_and_expect(session, ENTER, "Press Up to push");
        expect_text(session, "|+++|");
        assert_true(is_ascii(session->output));
        quit_game(session);
    }
}

/* The repaint after a resize starts by clearing the screen. */
static void resize_and_wait_for_repaint(PtySession *session, int width, int height)
{
    const int start_offset = session->output_length;
    pty_resize(session, width, height);
    poll_until(session, strstr(session->output + start_offset, "\033[2J"), WAIT_TIMEOUT_US);
}

TEST(test_every_screen_redraws_after_arbitrary_resizes)
{
    static const struct {
        const char *keys, *heading;
    } SCREENS[] = {
        {"", "Press Enter to start"},
        {ENTER, "TROLLEY SHOP"},
        {ENTER, "MALL RACE"},
        {ENTER, "PAUSED"},
        {"?", "HELP"},
        {"qqq", "Trolley shop"},
        {"s" ENTER, "RAINBOW AISLE"},
        {"qs" ENTER, "STORE SWEEP"},
        {"www" ENTER, "CART SHOP"},
        {"qs" ENTER, "WHEELS"},
        {"qqsss" ENTER, "UPGRADES"},
        {"qs" ENTER, "GARAGE"},
        {"qs" ENTER, "RECORDS"},
        {"qs" ENTER, "PROFILES"},
        {"qs" ENTER, "SETTINGS"},
        {"w" ENTER, "CHECK-UP"},
        {"qssssss" ENTER, "KEYS"},
    };
    Rng rng = rng_create_stream(3, 0);
    PtySession *session = pty_spawn_game((TerminalConfig){}, nullptr);
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        send_and_expect(session, SCREENS[i].keys, i == 3 ? "to push" : SCREENS[i].heading);
        for (int step = 0; step < 4; step++) {
            const int width = step == 0 ? 1 : rng_generate_int(&rng, 1, step * 100);
            resize_and_wait_for_repaint(session, width,
                                        step == 0 ? 1 : rng_generate_int(&rng, 1, step * 30));
        }
        pty_resize(session, 59, 20);
        expect_text(session, "needs 60x20, and this window is 59x20");
        pty_resize(session, 60, 20);
        expect_text(session, SCREENS[i].heading);
    }
    quit_game(session);
}

TEST(test_resume_after_suspend_repaints_and_pauses)
{
    PtySession *session = pty_spawn(
        (TerminalConfig){.has_kitty_protocol = true, .environment = STRING_LIST("PS1=ready>")},
        STRING_LIST("sh", "-i"));
    expect_text(session, "ready>");
    send_and_expect(session, format_label("%s --no-config mall\r", get_game_path()).text,
                    "Hold ↑ to push");
    send_and_expect(session, "\033[122;5u", "Stopped");
    expect_text(session, "ready>");
    assert_terminal_restored(session);
    send_and_expect(session, "fg; echo ended $?\r", "PAUSED");
    expect_text(session, "HEALTH");
    send_and_expect(session, "p", "Hold ↑ to push");
    /* The earlier prompt reappears while the game still reads input, so wait for the echo command.
     */
    send_and_expect(session, CTRL_C, "ended 0");
    pty_send(session, "exit\r");
    expect_exit(session, 0);
}

TEST(test_hangup_saves_and_exits)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("mall", CASH_RACE));
    expect_text(session, "to push");
    send_and_expect(session, UP, "+$");
    pty_disconnect(session);
    assert_true(pty_wait_for_exit(session));
    assert_contains(read_saved_profile(terminal.home), "earned = ");
    pty_free(session);
}

TEST(test_reduced_motion_disables_title_animation)
{
    PtySession *session = pty_spawn_game((TerminalConfig){.ignores_queries = true},
                                         STRING_LIST("--set", "display.reduced_motion=on"));
    expect_text(session, "Q quits");
    /* The absence of output is only observable over an interval. The first frame must finish first.
     */
    constexpr int SETTLE_DURATION_MS = 300;
    constexpr int IDLE_DURATION_MS = 600;
    for (int attempt = 0;
         attempt < 5 && pty_poll(session, clock_get_time() + SETTLE_DURATION_MS * MILLISECONDS);
         attempt++)
        continue;
    const int initial_length = session->output_length;
    pty_run_for(session, IDLE_DURATION_MS);
    assert_int_equal(session->output_length, initial_length);
    quit_game(session);
}

TEST(test_sigterm_ends_suspended_game)
{
    PtySession *session = pty_spawn((TerminalConfig){.environment = STRING_LIST("PS1=ready>")},
                                    STRING_LIST("bash", "--norc", "-bi"));
    expect_text(session, "ready>");
    send_and_expect(session, format_label("%s --no-config\r", get_game_path()).text, "Q quits");
    send_and_expect(session, "\032", "Stopped");
    /* Under load, bash can miss a job's exit until it waits for another child. */
    send_and_expect(session, "kill %1; while kill -0 %1; do env true; done\r", "Exit 1");
    pty_send(session, "exit 0\r");
    expect_exit(session, 0);
}

TEST(test_sigterm_ends_game_with_blocked_output)
{
    const TerminalConfig terminal = {.ignores_queries = true, .home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("mall", CASH_RACE));
    expect_text(session, "to push");
    send_and_expect(session, UP, "+$");
    /* Output stays suspended for many frames, so the game is blocked when the signal arrives. */
    constexpr int STALL_DURATION_MS = 300;
    tcflow(session->slave, TCOOFF);
    pty_run_for(session, STALL_DURATION_MS);
    kill(session->pid, SIGTERM);
    assert_true(pty_wait_for_exit(session));
    assert_contains(read_saved_profile(terminal.home), "earned = ");
    pty_free(session);
}
