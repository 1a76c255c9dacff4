#include "term/terminal_modes.h"

#define QUERY_KITTY "\033[?u"
#define QUERY_SYNC "\033[?2026$p"
/* Disambiguate escape codes, report event types, report alternate keys, and report all keys as
 * escape codes. */
#define PUSH_KITTY "\033[>15u"
#define POP_KITTY "\033[<u"
#define FOCUS_ON "\033[?1004h"
#define FOCUS_OFF "\033[?1004l"
/* Drag tracking as a fallback, then all-motion tracking, in the SGR encoding. */
#define MOUSE_ON "\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1003l\033[?1002l\033[?1006l"

constexpr int KITTY_RELEASES = 2;
constexpr int KITTY_ALL_KEYS = 8;

const char *terminal_modes_start(void)
{
    return FOCUS_ON QUERY_KITTY QUERY_SYNC;
}

static const char *set_mode(bool *state, bool requested, const char *enable_sequence,
                            const char *disable_sequence)
{
    if (*state == requested)
        return "";
    *state = requested;
    return requested ? enable_sequence : disable_sequence;
}

Label terminal_modes_request(TerminalModes *modes, bool enable_releases, bool enable_mouse)
{
    const char *keyboard_sequence =
        set_mode(&modes->kitty_pushed, enable_releases && modes->has_kitty, PUSH_KITTY QUERY_KITTY,
                 POP_KITTY);
    modes->reports_releases = modes->reports_releases && modes->kitty_pushed;
    return format_label("%s%s", keyboard_sequence,
                        set_mode(&modes->mouse_enabled, enable_mouse, MOUSE_ON, MOUSE_OFF));
}

void terminal_modes_handle_kitty_flags(TerminalModes *modes, int flags)
{
    modes->has_kitty = true;
    modes->reports_releases =
        modes->kitty_pushed && (flags & KITTY_RELEASES) && (flags & KITTY_ALL_KEYS);
}

Label terminal_modes_stop(TerminalModes modes)
{
    return format_label("%s" FOCUS_OFF, terminal_modes_request(&modes, false, false).text);
}
