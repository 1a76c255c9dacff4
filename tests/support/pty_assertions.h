/* Assertions for tests that run the real binary in a pty. They wait for a condition, with a
 * timeout. */
#ifndef TROLLEY_TESTS_SUPPORT_PTY_ASSERTIONS_H
#define TROLLEY_TESTS_SUPPORT_PTY_ASSERTIONS_H

#include "support/profile_fixture.h"
#include "support/pty_session.h"
#include "support/test.h"
#include "support/wait.h"

#include <termios.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ENTER "\r"
#define CTRL_C "\003"

/* The bottom row of the CartMaster in full detail. */
#define TROLLEY_SPRITE "┗━━━┛"

/* Arguments for a 2-second Bargain Hunt against an idle rival. */
#define SHORT_RACE \
    "--set", "track.bargain-hunt.duration=2", "--set", "track.bargain-hunt.rival_skill=idle"
/* Arguments for a Bargain Hunt whose only objects are cash. */
#define CASH_RACE \
    "--seed", "1", "--set", "track.bargain-hunt.solid_share=0", "--set", \
        "track.bargain-hunt.water_share=0", "--set", "track.bargain-hunt.shopper_share=0", \
        "--set", "track.bargain-hunt.max_obstacles=30", "--set", "mall.cash_small_max=10"

/* Arguments for a Bargain Hunt without obstacles, in which only the player has a CartMaster. */
#define EMPTY_RACE \
    "--set", "track.bargain-hunt.max_obstacles=0", "--set", "track.bargain-hunt.rival=mega-mover"

#define IDLE_RIVALS "--set", "sweep.rival_skills=idle"
/* Arguments for a small store with a one-item shopping list. Every aisle stocks that item. */
#define SHORT_SWEEP \
    "--seed", "1", IDLE_RIVALS, "--set", "sweep.list_kinds=1", "--set", "sweep.twice_percent=0", \
        "--set", "store.safely-market.width=48", "--set", "store.safely-market.front_aisles=eggs", \
        "--set", "store.safely-market.back_aisles=eggs", "--set", "store.safely-market.dairy=eggs"

#define expect_text(session, text) check_screen(session, text, true, __FILE__, __LINE__)
#define expect_no_text(session, text) check_screen(session, text, false, __FILE__, __LINE__)
#define send_and_expect(session, keys, text) (pty_send(session, keys), expect_text(session, text))

/* Polls session until condition is true, and fails the test after timeout_us. condition is
 * evaluated once per poll. */
#define poll_until(session, condition, timeout_us) \
    do { \
        const int64_t poll_deadline = clock_get_time() + (timeout_us); \
        while (!(condition)) \
            poll_or_fail(session, poll_deadline, #condition, __FILE__, __LINE__); \
    } while (false)

static inline void poll_or_fail(PtySession *session, int64_t deadline, const char *condition,
                                const char *file, int line)
{
    if (clock_get_time() < deadline) {
        pty_poll(session, clock_get_time() + POLL_INTERVAL_US);
        return;
    }
    fprintf(stderr, "timed out waiting for %s; screen:\n%s\n", condition, pty_get_screen(session));
    pty_free(session);
    fail_at("poll_until", file, line);
}

static inline void check_screen(PtySession *session, const char *text, bool present,
                                const char *file, int line)
{
    if (pty_wait_for_text(session, text, present))
        return;
    fprintf(stderr, "timed out waiting for '%s' to %s; screen:\n%s\n", text,
            present ? "appear" : "disappear", pty_get_screen(session));
    pty_free(session);
    fail_at(present ? "expect_text" : "expect_no_text", file, line);
}

static inline void assert_terminal_restored(const PtySession *session)
{
    struct termios attributes;
    assert_int_equal(tcgetattr(session->slave, &attributes), 0);
    assert_int_equal(attributes.c_lflag & (ICANON | ECHO | ISIG), ICANON | ECHO | ISIG);
    assert_false(pty_is_mode_enabled(session, "\033[?1049h", "\033[?1049l"));
    assert_false(pty_is_mode_enabled(session, "\033[?25l", "\033[?25h"));
    assert_false(pty_is_mode_enabled(session, "\033[?1003h", "\033[?1003l"));
    assert_false(pty_is_mode_enabled(session, "\033[?1004h", "\033[?1004l"));
    assert_false(pty_is_mode_enabled(session, "\033[?2026h", "\033[?2026l"));
    assert_false(pty_is_mode_enabled(session, "\033[>15u", "\033[<u"));
}

/* Waits for the program to exit, checks its status and the terminal modes, and frees session. */
static inline void expect_exit(PtySession *session, int expected_status)
{
    assert_true(pty_wait_for_exit(session));
    if (session->exit_status != expected_status)
        fprintf(stderr, "%s\n", pty_get_screen(session));
    assert_int_equal(session->exit_status, expected_status);
    assert_terminal_restored(session);
    pty_free(session);
}

static inline void quit_game(PtySession *session)
{
    pty_send(session, CTRL_C);
    expect_exit(session, 0);
}

/* Returns the screen column of the player's CartMaster sprite. Requires full detail. */
static inline int find_trolley_column(const PtySession *session)
{
    return pty_find_text(session, TROLLEY_SPRITE).col;
}

#endif
