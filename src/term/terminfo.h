/* Queries on the current terminfo entry. Returned strings belong to ncurses. */
#ifndef TROLLEY_TERM_TERMINFO_H
#define TROLLEY_TERM_TERMINFO_H

/* Returns a string capability, or "" if it is absent. */
const char *get_terminfo_string(const char *name);
/* Returns true if the entry's colour numbers are 0xRRGGBB rather than palette indices. */
bool terminfo_has_direct_color(void);
/* Returns the entry's colour number for an xterm palette index. */
int terminfo_get_color_number(int palette_index);

#endif
