#include "term/terminfo.h"

#include "base/color.h"

#include <curses.h>

const char *get_terminfo_string(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

bool terminfo_has_direct_color(void)
{
    return COLORS > PALETTE_SIZE;
}

/* A direct-colour terminfo entry takes 0xRRGGBB, but treats the smallest values as palette indices.
 * Setting the lowest green bit avoids that range. */
int terminfo_get_color_number(int palette_index)
{
    const Color color = (Color)palette_index;
    return terminfo_has_direct_color() && color >= BLACK ? color_to_rgb(color) | 0x000100
                                                         : palette_index;
}
