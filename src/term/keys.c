#include "term/keys.h"

#include "config/schema.h"

#include <wctype.h>

typedef struct {
    Key key;
    const char *name, *caption, *symbol;
} NamedKey;

static const NamedKey NAMED_KEYS[] = {
    {.key = CODE_UP, .name = "up", .caption = "Up", .symbol = "↑"},
    {.key = CODE_DOWN, .name = "down", .caption = "Down", .symbol = "↓"},
    {.key = CODE_LEFT, .name = "left", .caption = "Left", .symbol = "←"},
    {.key = CODE_RIGHT, .name = "right", .caption = "Right", .symbol = "→"},
    {.key = CODE_ENTER, .name = "enter", .caption = "Enter"},
    {.key = CODE_ESC, .name = "esc", .caption = "Esc"},
    {.key = CODE_TAB, .name = "tab", .caption = "Tab"},
    {.key = CODE_BACKSPACE, .name = "backspace", .caption = "Bksp"},
    {.key = CODE_HOME, .name = "home", .caption = "Home"},
    {.key = CODE_END, .name = "end", .caption = "End"},
    {.key = CODE_PAGE_UP, .name = "pageup", .caption = "PgUp"},
    {.key = CODE_PAGE_DOWN, .name = "pagedown", .caption = "PgDn"},
    {.key = CODE_INSERT, .name = "insert", .caption = "Ins"},
    {.key = CODE_DELETE, .name = "delete", .caption = "Del"},
    {.key = CODE_SHIFT, .name = "shift", .caption = "Shift"},
    {.key = CODE_LEFT_CLICK, .name = "left-click", .caption = "Click"},
    {.key = CODE_MIDDLE_CLICK, .name = "middle-click", .caption = "Mid-click"},
    {.key = CODE_RIGHT_CLICK, .name = "right-click", .caption = "Right-click"},
    {.key = ' ', .name = "space", .caption = "Space"},
    /* In an INI value, these characters would separate items or start a comment or a quotation. */
    {.key = ',', .name = "comma", .caption = ","},
    {.key = ';', .name = "semicolon", .caption = ";"},
    {.key = '#', .name = "hash", .caption = "#"},
    {.key = '"', .name = "quote", .caption = "\""},
    {.key = '\'', .name = "apostrophe", .caption = "'"},
};

Key key_from_name(const char *name)
{
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (text_equals(name, NAMED_KEYS[i].name))
            return NAMED_KEYS[i].key;
    int64_t number;
    if (name[0] == 'f' && parse_integer(name + 1, 1, 12, &number))
        return CODE_F1 + (Key)number - 1;
    const char *rest = name;
    const Key key = *name ? text_decode_next(&rest) : 0;
    return *rest || (key == '?' && *name != '?') ? 0 : (Key)towlower((wint_t)key);
}

static const NamedKey *find_named_key(Key key)
{
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].key == key)
            return &NAMED_KEYS[i];
    return nullptr;
}

Label key_to_name(Key key)
{
    const NamedKey *named = find_named_key(key);
    if (named)
        return format_label("%s", named->name);
    return key >= CODE_F1 ? format_label("f%d", (int)(key - CODE_F1) + 1)
                          : format_label("%lc", (wint_t)key);
}

Label key_format_caption(Key key, bool ascii)
{
    const NamedKey *named = find_named_key(key);
    if (named)
        return format_label("%s", named->symbol && !ascii ? named->symbol : named->caption);
    return key >= CODE_F1 ? format_label("F%d", (int)(key - CODE_F1) + 1)
                          : format_label("%lc", towupper((wint_t)key));
}
