/* Converts signals to a pollable descriptor (a self-pipe), and restores the terminal after a crash.
 */
#ifndef TROLLEY_TERM_SIGNALS_H
#define TROLLEY_TERM_SIGNALS_H

#include <termios.h>

/* Returns a descriptor that is readable while a signal is pending, or -1 on failure. */
int signals_install_handlers(void);
/* Returns the next pending signal number, or 0 if there is none. */
int signals_read(void);
bool signal_is_termination(int signal_number);
/* Sets the bytes to write and the termios modes to restore if the program dies while it owns the
 * screen. Both are copied. A sequence of nullptr means that the screen has been released. */
void signals_set_restore_state(const char *sequence, const struct termios *modes);
/* Stops the process group, as Ctrl-Z does in a shell, and returns when it is continued. */
void signals_suspend(void);

#endif
