/* Key codes, and their names in files and on screen. */
#ifndef TROLLEY_TERM_KEYS_H
#define TROLLEY_TERM_KEYS_H

#include "base/text.h"

/* A lowercase character, or one of the codes below. Zero means no key. */
typedef uint32_t Key;

enum : int {
    CODE_UP = 0x110000,
    CODE_DOWN,
    CODE_LEFT,
    CODE_RIGHT,
    CODE_ENTER,
    CODE_ESC,
    CODE_TAB,
    CODE_BACKSPACE,
    CODE_HOME,
    CODE_END,
    CODE_PAGE_UP,
    CODE_PAGE_DOWN,
    CODE_INSERT,
    CODE_DELETE,
    /* Reported only by the kitty protocol. */
    CODE_SHIFT,
    CODE_LEFT_CLICK,
    CODE_MIDDLE_CLICK,
    CODE_RIGHT_CLICK,
    CODE_F1,
    CODE_F12 = CODE_F1 + 11,
    /* Ctrl-C, Ctrl-Z and Ctrl-L, which cannot be bound. */
    CODE_INTERRUPT,
    CODE_SUSPEND,
    CODE_REDRAW,
};

/* Returns 0 if name is not a key name. */
Key key_from_name(const char *name);
/* Returns the name used in INI files. */
Label key_to_name(Key key);
/* Returns the caption used in key hints. */
Label key_format_caption(Key key, bool ascii);

#endif
