/* Runs a program in a pty, connected to a libvterm screen through an emulated link. The caller
 * frees each PtySession with pty_free. */
#ifndef TROLLEY_TESTS_SUPPORT_PTY_SESSION_H
#define TROLLEY_TESTS_SUPPORT_PTY_SESSION_H

#include "base/clock.h"
#include "base/text.h"
#include "support/link_emulator.h"

#include <sys/types.h>
#include <vterm.h>

/* The emulated terminal. Zero-initialized, it is a local 80x24 xterm-256color with a new home
 * directory. */
typedef struct {
    int width, height;
    Label home;
    /* Null-terminated NAME=VALUE strings that override the default environment. */
    const char *const *environment;
    /* If true, the terminal replies to no query. */
    bool ignores_queries;
    /* If true, the terminal reports the kitty keyboard protocol and synchronized output. */
    bool has_kitty_protocol;
    int bytes_per_second, round_trip_ms;
} TerminalConfig;

typedef struct {
    TerminalConfig terminal;
    pid_t pid;
    int64_t started_at;
    int master, slave;
    VTerm *vterm;
    Link downlink, uplink;
    /* Everything the program has written, as a string. The first rendered_length bytes have reached
     * the screen. */
    char *output;
    int output_length, rendered_length;
    /* Time at which the program wrote the most recently rendered bytes. */
    int64_t rendered_sent_at;
    bool exited;
    /* The exit code, or 128 plus the signal number. */
    int exit_status;
} PtySession;

/* Returns the path of the game under test: $TROLLEY, or ./trolley. */
const char *get_game_path(void);
/* argv is null-terminated, and argv[0] is the program. */
PtySession *pty_spawn(TerminalConfig terminal, const char *const *argv);
/* Starts the game with --no-config. arguments is null-terminated, or nullptr. */
PtySession *pty_spawn_game(TerminalConfig terminal, const char *const *arguments);
/* Kills the program if it is still running. */
void pty_free(PtySession *session);

void pty_send(PtySession *session, const char *keys);
void pty_resize(PtySession *session, int width, int height);
/* Closes the pty master, which hangs up the program's terminal. */
void pty_disconnect(PtySession *session);
/* Transfers bytes in both directions until output reaches the screen (returns true) or
 * clock_get_time reaches deadline (returns false). */
bool pty_poll(PtySession *session, int64_t deadline);
/* Polls for a fixed time. Only for cases in which the duration is itself under test; otherwise wait
 * for a condition. */
void pty_run_for(PtySession *session, int duration_ms);

/* Returns the screen text, one line per row. The result is valid until the next call. */
const char *pty_get_screen(const PtySession *session);
VTermScreenCell pty_get_cell(const PtySession *session, int x, int y);
/* Returns the position of the first occurrence of text, with row -1 if there is none. */
VTermPos pty_find_text(const PtySession *session, const char *text);
/* The wait functions return false on timeout. */
[[nodiscard]] bool pty_wait_for_text(PtySession *session, const char *text, bool present);
[[nodiscard]] bool pty_wait_for_exit(PtySession *session);
/* Returns true if the output contains enable_sequence with no later disable_sequence. */
bool pty_is_mode_enabled(const PtySession *session, const char *enable_sequence,
                         const char *disable_sequence);

#endif
