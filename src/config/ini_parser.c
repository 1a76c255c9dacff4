#include "config/ini_parser.h"

#include "base/alloc.h"

#include <errno.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

constexpr int FILE_MAX_BYTES = 1 << 20;
constexpr int INITIAL_BUFFER_BYTES = 1 << 14;
/* inih splits longer lines. */
constexpr int LINE_MAX_BYTES = 197;
/* Limit on a key plus its value, so that both fit in a line when written with spaces and quotes. */
constexpr int PAIR_MAX_BYTES = 190;
constexpr int SECTION_MAX_BYTES = 80;
constexpr int MAX_SECTIONS = 2000;
constexpr int MAX_KEYS_IN_SECTION = 500;

/* inih receives one normalized "key = value" line at a time. Given the raw text, it would join
 * indented lines, truncate long section names, skip empty sections and report only the first error.
 */
typedef struct {
    IniDocument *document;
    ErrorList *errors;
    Origin origin;
    const char *remaining;
    IniSection *section;
    /* Suppresses errors for the keys under an invalid section heading. */
    bool seen_heading;
    bool awaiting_pair;
} IniParser;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

/* Returns the length of line without its comment. A quoted value may contain ';' and '#'. */
static size_t get_content_length(const char *line, size_t length)
{
    bool in_value = false;
    if (strcspn(line, ";#\r\n") == length)
        return length;
    for (size_t i = 0; i < length; i++) {
        if ((line[i] == ';' || line[i] == '#') &&
            (i == 0 || is_blank(line[i - 1]) || (line[0] == '[' && line[i - 1] == ']')))
            return i;
        if (in_value || (line[i] != '=' && line[i] != ':'))
            continue;
        in_value = true;
        const size_t value_start = i + 1 + strspn(line + i + 1, " \t");
        if (value_start < length && (line[value_start] == ';' || line[value_start] == '#'))
            return value_start;
        const bool quoted =
            value_start < length && (line[value_start] == '"' || line[value_start] == '\'');
        const char *closing_quote =
            quoted ? memchr(line + value_start + 1, line[value_start], length - value_start - 1)
                   : nullptr;
        if (closing_quote)
            i = (size_t)(closing_quote - line);
    }
    return length;
}

static void parse_section_heading(IniParser *parser, char *line)
{
    const size_t length = strlen(line);
    parser->section = nullptr;
    parser->seen_heading = true;
    if (line[length - 1] != ']') {
        error_list_add(parser->errors, parser->origin, "a section heading must end with ']'");
        return;
    }
    line[length - 1] = '\0';
    char *name = text_trim(line + 1);
    text_to_lowercase(name);
    if (!*name || strlen(name) > SECTION_MAX_BYTES || strpbrk(name, "[]")) {
        error_list_add(parser->errors, parser->origin, "[%s] is not a section name", name);
    } else if (parser->document->section_count < MAX_SECTIONS) {
        parser->section = ini_ensure_section(parser->document, name, parser->origin);
    } else {
        error_list_add(parser->errors, parser->origin, "more than %d sections", MAX_SECTIONS);
        parser->remaining = "";
    }
}

/* Copies the next line, without comment and surrounding blanks, into line. Returns false if the
 * result is empty or invalid. */
static bool read_line(IniParser *parser, char *line, size_t size)
{
    const char *start = parser->remaining + strspn(parser->remaining, " \t");
    const size_t line_length = strcspn(start, "\r\n");
    const char *end = start + line_length;
    parser->remaining = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    parser->origin.line++;
    if (line_length == 0 || *start == ';' || *start == '#')
        return false;

    size_t length = get_content_length(start, line_length);
    while (length > 0 && is_blank(start[length - 1]))
        length--;
    if (length > LINE_MAX_BYTES || length >= size) {
        error_list_add(parser->errors, parser->origin, "the line is longer than %d bytes",
                       LINE_MAX_BYTES);
        return false;
    }
    text_copy(line, length + 1, start);
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)line[i] < ' ' && line[i] != '\t') {
            error_list_add(parser->errors, parser->origin, "the line contains a control character");
            return false;
        }
    }
    return length > 0;
}

static char *read_pair_line(char *line, int size, void *context)
{
    IniParser *parser = context;
    if (parser->awaiting_pair)
        error_list_add(parser->errors, parser->origin, "expected 'key = value' or '[section]'");
    parser->awaiting_pair = false;
    while (*parser->remaining) {
        if (!read_line(parser, line, (size_t)size))
            continue;
        if (line[0] == '[') {
            parse_section_heading(parser, line);
            continue;
        }
        /* A remaining ';' is part of the value. Escape it as '\b' so that inih does not start a
         * comment. */
        for (char *cursor = strchr(line, ';'); cursor; cursor = strchr(cursor, ';'))
            *cursor = '\b';
        parser->awaiting_pair = true;
        return line;
    }
    return nullptr;
}

static_assert(LINE_MAX_BYTES < sizeof(Label), "a Label must hold any part of a line");

static void copy_unescaped(Label *label, const char *text, size_t length)
{
    memcpy(label->text, text, length);
    label->text[length] = '\0';
    for (char *cursor = strchr(label->text, '\b'); cursor; cursor = strchr(cursor, '\b'))
        *cursor = ';';
}

static void unquote_value(Label *value, const char *raw)
{
    const size_t length = strlen(raw);
    const bool quoted = length >= 2 && (raw[0] == '"' || raw[0] == '\'') &&
                        strchr(raw + 1, raw[0]) == raw + length - 1;
    copy_unescaped(value, quoted ? raw + 1 : raw, quoted ? length - 2 : length);
}

static int handle_pair(void *context, const char *, const char *name, const char *raw_value)
{
    IniParser *parser = context;
    parser->awaiting_pair = !*name;
    if (!*name)
        return 1;
    Label key;
    Label value;
    copy_unescaped(&key, name, strlen(name));
    unquote_value(&value, raw_value);
    text_to_lowercase(key.text);

    const IniEntry *duplicate = ini_find_entry(parser->section, key.text);
    if (!parser->seen_heading) {
        error_list_add(parser->errors, parser->origin, "key '%s' is outside any [section]",
                       key.text);
    } else if (strlen(key.text) + strlen(value.text) > PAIR_MAX_BYTES) {
        error_list_add(parser->errors, parser->origin,
                       "the key and its value together are longer than %d bytes", PAIR_MAX_BYTES);
    } else if (duplicate) {
        error_list_add(parser->errors, parser->origin, "'%s' is already set on line %d", key.text,
                       duplicate->origin.line);
    } else if (parser->section && parser->section->entry_count >= MAX_KEYS_IN_SECTION) {
        error_list_add(parser->errors, parser->origin, "more than %d keys in one section",
                       MAX_KEYS_IN_SECTION);
        parser->remaining = "";
    } else if (parser->section) {
        ini_set_entry(parser->section, key.text, value.text, parser->origin);
    }
    return 1;
}

void ini_parse_text(IniDocument *document, const char *name, const char *text, ErrorList *errors)
{
    const char *after_bom = text_skip_prefix(text, "\xef\xbb\xbf");
    IniParser parser = {.document = document,
                        .errors = errors,
                        .origin = {name, 0},
                        .remaining = after_bom ? after_bom : text};
    ini_parse_stream(read_pair_line, &parser, handle_pair, &parser);
}

/* Replaces each U+00A0 with a space, in place. Text copied from web pages often contains U+00A0. */
static char *replace_no_break_spaces(char *text)
{
    char *output = strstr(text, "\xc2\xa0");
    if (!output)
        return text;
    for (const char *input = output; *input; output++) {
        const char *after = text_skip_prefix(input, "\xc2\xa0");
        *output = (char)(after ? ' ' : *input);
        input = after ? after : input + 1;
    }
    *output = '\0';
    return text;
}

void ini_parse_file_contents(IniDocument *document, const char *path, char *contents, size_t size,
                             ErrorList *errors)
{
    if (strlen(contents) < size)
        error_list_add(errors, (Origin){.file = path},
                       "the file is UTF-16 or binary; save it as UTF-8");
    else
        ini_parse_text(document, path, replace_no_break_spaces(contents), errors);
}

/* Stops reading once *size exceeds FILE_MAX_BYTES. The buffer grows with the file, because freeing
 * a 1 MiB buffer raises glibc's mmap threshold, after which a large calloc must clear its pages. */
static char *read_text(FILE *stream, size_t *size)
{
    char *text = nullptr;
    for (size_t capacity = INITIAL_BUFFER_BYTES;; capacity *= 2) {
        text = check_allocation(realloc(text, capacity + 1));
        *size += fread(text + *size, 1, capacity - *size, stream);
        if (*size < capacity || *size > FILE_MAX_BYTES) {
            /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): *size is at most capacity. */
            text[*size] = '\0';
            return text;
        }
    }
}

ReadStatus ini_load_file(IniDocument *document, const char *path, ErrorList *errors)
{
    const Origin origin = {path, 0};
    const int initial_error_count = errors->count;
    FILE *stream = fopen(path, "r");
    if (!stream) {
        if (errno == ENOENT || errno == ENOTDIR)
            return READ_MISSING;
        error_list_add(errors, origin, "%s", strerror(errno));
        return READ_UNREADABLE;
    }
    size_t size = 0;
    char *text = read_text(stream, &size);
    const bool unreadable = ferror(stream);
    if (unreadable)
        error_list_add(errors, origin, "%s", strerror(errno));
    else if (size > FILE_MAX_BYTES)
        error_list_add(errors, origin, "the file is larger than 1 MiB");
    else
        ini_parse_file_contents(document, path, text, size, errors);
    free(text);
    fclose(stream);
    if (unreadable)
        return READ_UNREADABLE;
    return errors->count > initial_error_count ? READ_INVALID : READ_OK;
}
