#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* label must be full. */
static void mark_truncated(Label *label)
{
    static const char ELLIPSIS[] = "...";
    size_t length = sizeof label->text - sizeof ELLIPSIS;
    /* A UTF-8 continuation byte has the form 10xxxxxx. */
    while (length > 0 && ((unsigned char)label->text[length] & 0xc0) == 0x80)
        length--;
    memcpy(label->text + length, ELLIPSIS, sizeof ELLIPSIS);
}

Label format_label(const char *format, ...)
{
    Label label;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof label.text)
        mark_truncated(&label);
    return label;
}

Label format_number(int64_t number)
{
    Label groups = {""};
    for (; number >= 1000; number /= 1000)
        groups = format_label(",%03d%s", (int)(number % 1000), groups.text);
    return format_label("%d%s", (int)number, groups.text);
}

Label format_dollars(int64_t dollars)
{
    return format_label("$%s", format_number(dollars).text);
}

Label format_cents(int64_t cents)
{
    return format_label("$%s.%02d", format_number(cents / 100).text, (int)(cents % 100));
}

Label format_ordinal(int rank)
{
    static const char *const SUFFIXES[] = {"th", "st", "nd", "rd"};
    return format_label("%d%s", rank, SUFFIXES[rank < COUNT_OF(SUFFIXES) ? rank : 0]);
}

Label format_clock(int seconds)
{
    return format_label("%d:%02d", seconds / 60, seconds % 60);
}

void text_init_locale(void)
{
    /* LC_CTYPE only: numbers must be parsed and formatted identically in every locale. */
    setlocale(LC_CTYPE, UTF8_LOCALE);
}

uint32_t text_decode_next(const char **text)
{
    wchar_t glyph = (unsigned char)**text;
    const size_t length = glyph < 0x80 ? 1 : mbrtowc(&glyph, *text, MB_LEN_MAX, &(mbstate_t){});
    const bool is_valid = length <= MB_LEN_MAX && !iswcntrl((wint_t)glyph);
    *text += is_valid ? length : 1;
    return is_valid ? (uint32_t)glyph : '?';
}

bool text_is_printable(const char *text)
{
    while (*text) {
        const char first_byte = *text;
        if (text_decode_next(&text) == '?' && first_byte != '?')
            return false;
    }
    return true;
}

void text_make_printable(char *text)
{
    for (const char *next = text; *next;) {
        const ptrdiff_t offset = next - text;
        if (text_decode_next(&next) == '?')
            text[offset] = '?';
    }
}

int get_glyph_width(uint32_t glyph)
{
    const int width = glyph < 0x80 ? 1 : wcwidth((wchar_t)glyph);
    return width < 0 ? 1 : width;
}

int text_get_width(const char *text)
{
    int width = 0;
    while (*text)
        width += get_glyph_width(text_decode_next(&text));
    return width;
}

bool text_equals(const char *a, const char *b)
{
    return *a == *b && strcmp(a, b) == 0;
}

bool text_is_id(const char *text)
{
    const size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length > 0 && length < ID_SIZE && !text[length];
}

const char *text_skip_prefix(const char *text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : nullptr;
}

void text_copy(char *destination, size_t size, const char *source)
{
    const size_t length = strnlen(source, size - 1);
    memmove(destination, source, length);
    destination[length] = '\0';
}

void text_copy_utf8(char *destination, size_t size, const char *source)
{
    size_t length = 0;
    for (const char *next = source;
         *next && (text_decode_next(&next), (size_t)(next - source) < size);)
        length = (size_t)(next - source);
    text_copy(destination, length + 1, source);
}

char *text_trim(char *text)
{
    static const char WHITESPACE[] = " \t\r\n";
    size_t length = strlen(text);
    while (length > 0 && strchr(WHITESPACE, text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, WHITESPACE);
}

void text_to_lowercase(char *text)
{
    /* tolower() depends on the locale, and Turkish maps 'I' to a dotless i. */
    for (; *text; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text = (char)(*text - 'A' + 'a');
}

int find_string_index(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (text_equals(words[i], word))
            return i;
    return -1;
}

bool parse_integer(const char *text, int64_t min, int64_t max, int64_t *value)
{
    char *end;
    errno = 0;
    const long long parsed = strtoll(text, &end, 10);
    if (errno != 0 || end == text || *end || parsed < min || parsed > max)
        return false;
    *value = parsed;
    return true;
}
