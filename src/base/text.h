/* String functions and number formatting. Text is UTF-8 in every locale. Nothing here allocates. */
#ifndef TROLLEY_BASE_TEXT_H
#define TROLLEY_BASE_TEXT_H

#include "base/util.h"

/* A short string that is passed by value, so that it needs no owner. Use it only for text that is
 * bounded by construction, or for one line drawn on a canvas; otherwise see base/alloc.h. */
typedef struct {
    char text[256];
} Label;

/* Must be called before any other function of this module. */
void text_init_locale(void);

/* Text that does not fit is truncated at a character boundary and ends with "...". */
PRINTF_LIKE(1, 2) Label format_label(const char *format, ...);
/* "1,240" */
Label format_number(int64_t number);
/* "$1,240.50"; cents must not be negative. */
Label format_cents(int64_t cents);
/* "1st"; correct for a rank up to 20. */
Label format_ordinal(int rank);
/* "$1,240" */
Label format_dollars(int64_t dollars);
/* "1:05" */
Label format_clock(int seconds);

/* Decodes one character and advances *text past it. Invalid bytes and control characters decode as
 * '?', so that text from a file or an argument cannot control the terminal. */
uint32_t text_decode_next(const char **text);
bool text_is_printable(const char *text);
/* Replaces invalid bytes and control characters with '?', in place. */
void text_make_printable(char *text);
/* Widths are in cells. A character unknown to the C library has width 1, as it is drawn as '?'. */
int get_glyph_width(uint32_t glyph);
int text_get_width(const char *text);

bool text_equals(const char *a, const char *b);
bool text_is_id(const char *text);
/* Returns the rest of text after prefix, or nullptr if text does not start with prefix. */
const char *text_skip_prefix(const char *text, const char *prefix);
/* Copies at most size - 1 bytes, and always null-terminates destination. */
void text_copy(char *destination, size_t size, const char *source);
/* Like text_copy, but truncates at a character boundary. */
void text_copy_utf8(char *destination, size_t size, const char *source);
/* Removes trailing whitespace in place, and returns a pointer past the leading whitespace. */
char *text_trim(char *text);
void text_to_lowercase(char *text);

/* Returns the index of word in the null-terminated array words, or -1. */
int find_string_index(const char *const *words, const char *word);
/* Parses a decimal integer with an optional sign. Returns false unless it is in [min, max]. */
bool parse_integer(const char *text, int64_t min, int64_t max, int64_t *value);

#endif
