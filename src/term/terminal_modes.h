/* Terminal features that terminfo does not describe: key releases by the kitty protocol, mouse
 * reporting, focus reports and synchronized output. The functions return the escape sequences to
 * send. */
#ifndef TROLLEY_TERM_TERMINAL_MODES_H
#define TROLLEY_TERM_TERMINAL_MODES_H

#include "base/text.h"

/* Zero-initialize. */
typedef struct {
    bool has_kitty, has_sync;
    bool kitty_pushed, mouse_enabled;
    /* The terminal has confirmed that it reports a release for every subsequent press. */
    bool reports_releases;
} TerminalModes;

/* Some terminals print part of a query that they do not recognize, so a repaint must follow. */
const char *terminal_modes_start(void);
Label terminal_modes_request(TerminalModes *modes, bool enable_releases, bool enable_mouse);
void terminal_modes_handle_kitty_flags(TerminalModes *modes, int flags);
/* Disables every mode. The kitty flags belong to the alternate screen, so send this before leaving
 * it. */
Label terminal_modes_stop(TerminalModes modes);

#endif
