/* The output that passes frames to ncurses, which scrolls the terminal where it can. It requires an
 * open CursesSession, and has no state of its own. */
#ifndef TROLLEY_TERM_CURSES_OUTPUT_H
#define TROLLEY_TERM_CURSES_OUTPUT_H

#include "term/output.h"

extern const OutputType CURSES_OUTPUT;

#endif
