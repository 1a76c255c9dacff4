/* Initializes ncurses, which selects the terminfo entry and manages the terminal's modes and
 * alternate screen for every output. A CursesSession owns its SCREEN until curses_session_close. */
#ifndef TROLLEY_TERM_CURSES_SESSION_H
#define TROLLEY_TERM_CURSES_SESSION_H

#include "base/color.h"
#include "base/text.h"

typedef struct {
    struct screen *screen;
    /* The terminfo entry in use. */
    Label terminfo_name;
    ColorDepth color_depth;
    bool has_mouse;
    int width, height;
} CursesSession;

/* Falls back to another terminfo entry if TERM has none, or if require_256_colors is set and its
 * entry has fewer. Returns false if the terminal has no cursor addressing. */
[[nodiscard]] bool curses_session_open(CursesSession *session, bool require_256_colors);
void curses_session_close(CursesSession *session);
/* Call curses_session_reset afterwards. */
void curses_session_enter_screen(void);
void curses_session_leave_screen(void);
/* Returns the bytes with which a signal handler can leave the screen. */
Label curses_session_get_restore_sequence(void);
/* Reads the window size, and makes curses discard its record of the screen's contents. */
void curses_session_reset(CursesSession *session);
/* Draws uncoloured text in the terminal's default colours, rather than white on black. */
void curses_session_use_default_colors(void);

#endif
