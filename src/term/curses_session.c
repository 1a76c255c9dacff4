#include "term/curses_session.h"

#include "base/alloc.h"
#include "term/terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

constexpr int MAX_COLUMNS = 1000;
constexpr int MAX_ROWS = 300;

static bool is_entry_usable(const char *name, bool require_256_colors)
{
    int error;
    if (!*name || setupterm(name, STDOUT_FILENO, &error) != OK)
        return false;
    const bool is_usable = !require_256_colors || tigetnum("colors") >= 256;
    del_curterm(cur_term);
    return is_usable;
}

/* The name of a usable entry is a file name, so it fits in a Label. */
static Label choose_entry(bool require_256_colors)
{
    const char *term = getenv("TERM");
    if (term && is_entry_usable(term, require_256_colors))
        return format_label("%s", term);
    AUTO_FREE char *name_256 = format_string("%s-256color", term ? term : "");
    return format_label("%s", is_entry_usable(name_256, true) ? name_256 : "xterm-256color");
}

/* Clamps the size, because a remote guest can claim any size and each cell uses memory. Returns
 * false if the size is unknown. */
static bool measure_window(struct winsize *size)
{
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, size) != 0 || size->ws_row == 0 || size->ws_col == 0)
        return false;
    if (size->ws_row > MAX_ROWS || size->ws_col > MAX_COLUMNS) {
        *size = (struct winsize){.ws_row = (unsigned short)min_int(size->ws_row, MAX_ROWS),
                                 .ws_col = (unsigned short)min_int(size->ws_col, MAX_COLUMNS)};
        ioctl(STDOUT_FILENO, TIOCSWINSZ, size);
    }
    return true;
}

static ColorDepth detect_color_depth(void)
{
    if (!has_colors() || COLORS < 8)
        return COLOR_DEPTH_NONE;
    if (COLORS < 16)
        return COLOR_DEPTH_8;
    return COLORS < PALETTE_SIZE ? COLOR_DEPTH_16 : COLOR_DEPTH_256;
}

bool curses_session_open(CursesSession *session, bool require_256_colors)
{
    *session = (CursesSession){.terminfo_name = choose_entry(require_256_colors)};
    measure_window(&(struct winsize){});
    session->screen = newterm(session->terminfo_name.text, stdout, stdin);
    if (!session->screen)
        return false;
    if (!*get_terminfo_string("cup")) {
        endwin();
        delscreen(session->screen);
        return false;
    }
    session->has_mouse = *get_terminfo_string("kmous");
    raw();
    noecho();
    nonl();
    curs_set(0);
    leaveok(stdscr, TRUE);
    idlok(stdscr, TRUE);
    scrollok(stdscr, TRUE);
    typeahead(-1);
    /* Until its first endwin, ncurses flushes after every cursor movement. */
    endwin();
    refresh();
    /* If this came before the refresh, that would reset the player's palette. */
    start_color();
    session->color_depth = detect_color_depth();
    return true;
}

void curses_session_close(CursesSession *session)
{
    delscreen(session->screen);
}

void curses_session_enter_screen(void)
{
    reset_prog_mode();
    erase();
    refresh();
}

void curses_session_leave_screen(void)
{
    /* Without an alternate screen, the last frame would remain behind the shell prompt. */
    if (!*get_terminfo_string("rmcup")) {
        clear();
        refresh();
    }
    endwin();
}

Label curses_session_get_restore_sequence(void)
{
    return format_label("\033[r\033[m%s%s", get_terminfo_string("cnorm"),
                        get_terminfo_string("rmcup"));
}

void curses_session_reset(CursesSession *session)
{
    struct winsize size;
    if (measure_window(&size))
        resize_term(size.ws_row, size.ws_col);
    session->width = COLS;
    session->height = LINES;
    clearok(curscr, TRUE);
}

void curses_session_use_default_colors(void)
{
    use_default_colors();
}
