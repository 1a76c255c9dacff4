#include "config/schema.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

const Setting *schema_find(const Schema *schema, const char *key)
{
    for (int i = 0; i < schema->setting_count; i++)
        if (text_equals(schema->settings[i].key, key))
            return &schema->settings[i];
    return nullptr;
}

static bool parse_real(const Setting *setting, const char *text, double *field)
{
    /* Rejects nan, inf and hexadecimal. LC_NUMERIC is never set, so the decimal separator is '.'.
     */
    if (text[strspn(text, "0123456789+-.e")])
        return false;
    char *end;
    const double value = strtod(text, &end);
    if (end == text || *end || value < setting->min || value > setting->max)
        return false;
    *field = value;
    return true;
}

static bool parse_bool(const char *word, bool *field)
{
    static const char *const BOOL_NAMES[] = {"no",   "yes", "off", "on",   "false",
                                             "true", "0",   "1",   nullptr};
    const int index = find_string_index(BOOL_NAMES, word);
    if (index >= 0)
        *field = index % 2;
    return index >= 0;
}

static bool parse_list(const Setting *setting, char *text, WordList *field)
{
    WordList list = {};
    char *rest = nullptr;
    for (char *word = strtok_r(text, ", \t", &rest); word;
         word = strtok_r(nullptr, ", \t", &rest)) {
        if (list.count == LIST_MAX_WORDS || strlen(word) >= ID_SIZE)
            return false;
        text_copy(list.words[list.count++], ID_SIZE, word);
    }
    if (list.count == 1 && text_equals(list.words[0], "none"))
        list.count = 0;
    if (list.count < setting->min)
        return false;
    *field = list;
    return true;
}

static bool parse_text(const Setting *setting, const char *text, char *field)
{
    if (!*text || strlen(text) >= setting->size || !text_is_printable(text))
        return false;
    text_copy(field, setting->size, text);
    return true;
}

/* An enum field may have any fixed underlying type. Choices are never negative. */
static void store_choice(void *field, size_t size, int index)
{
    if (size == sizeof(uint8_t))
        memcpy(field, &(uint8_t){(uint8_t)index}, size);
    else if (size == sizeof(uint16_t))
        memcpy(field, &(uint16_t){(uint16_t)index}, size);
    else if (size == sizeof(uint32_t))
        memcpy(field, &(uint32_t){(uint32_t)index}, size);
    else
        memcpy(field, &(uint64_t){(uint64_t)index}, sizeof(uint64_t));
}

static int load_choice(const void *field, size_t size)
{
    union {
        uint8_t bits8;
        uint16_t bits16;
        uint32_t bits32;
        uint64_t bits64;
    } value = {.bits64 = 0};
    memcpy(&value, field, size);
    if (size == sizeof(uint8_t))
        return value.bits8;
    if (size == sizeof(uint16_t))
        return value.bits16;
    return size == sizeof(uint32_t) ? (int)value.bits32 : (int)value.bits64;
}

static bool parse_int(const Setting *setting, const char *word, int *field)
{
    int64_t number = 0;
    if (!parse_integer(word, (int64_t)setting->min, (int64_t)setting->max, &number))
        return false;
    *field = (int)number;
    return true;
}

static bool parse_choice(const Setting *setting, const char *word, void *field)
{
    const int index = find_string_index(setting->choices, word);
    if (index >= 0)
        store_choice(field, setting->size, index);
    return index >= 0;
}

bool setting_parse(const Setting *setting, const char *value, void *record)
{
    void *field = (char *)record + setting->offset;
    char lowercase[SETTING_VALUE_SIZE];
    if (strlen(value) >= sizeof lowercase)
        return false;
    text_copy(lowercase, sizeof lowercase, value);
    text_to_lowercase(lowercase);
    /* Except in SETTING_TEXT, ';' and '#' start a comment even without a preceding space. */
    lowercase[strcspn(lowercase, ";#")] = '\0';
    char *word = text_trim(lowercase);

    switch (setting->type) {
    case SETTING_INT:
        return parse_int(setting, word, field);
    case SETTING_CHOICE:
        return parse_choice(setting, word, field);
    case SETTING_REAL:
        return parse_real(setting, word, field);
    case SETTING_BOOL:
        return parse_bool(word, field);
    case SETTING_TEXT:
        return parse_text(setting, value, field);
    case SETTING_ID:
        return text_is_id(word) && parse_text(setting, word, field);
    case SETTING_LIST:
        break;
    }
    return parse_list(setting, word, field);
}

/* Returns a copy of setting that describes a SettingValue instead of a field of a record. */
static Setting make_standalone_setting(const Setting *setting)
{
    Setting standalone = *setting;
    standalone.offset = 0;
    if (setting->type == SETTING_CHOICE)
        standalone.size = sizeof(int);
    return standalone;
}

bool setting_parse_value(const Setting *setting, const char *text, SettingValue *value)
{
    const Setting standalone = make_standalone_setting(setting);
    memset(value, 0, sizeof *value);
    return setting_parse(&standalone, text, value);
}

bool setting_values_match(const Setting *setting, const char *first, const char *second)
{
    const Setting standalone = make_standalone_setting(setting);
    SettingValue values[2];
    if (!setting_parse_value(setting, first, &values[0]) ||
        !setting_parse_value(setting, second, &values[1]))
        return false;
    AUTO_FREE char *first_text = setting_format(&standalone, &values[0]);
    AUTO_FREE char *second_text = setting_format(&standalone, &values[1]);
    return text_equals(first_text, second_text);
}

static char *format_list(const WordList *list)
{
    char *joined = copy_string(list->count > 0 ? list->words[0] : "none");
    for (int i = 1; i < list->count; i++)
        append_format(&joined, ", %s", list->words[i]);
    return joined;
}

char *setting_format(const Setting *setting, const void *record)
{
    const void *field = (const char *)record + setting->offset;
    switch (setting->type) {
    case SETTING_INT:
        return format_string("%d", *(const int *)field);
    case SETTING_REAL:
        return format_string("%.15g", *(const double *)field);
    case SETTING_BOOL:
        return copy_string(*(const bool *)field ? "on" : "off");
    case SETTING_CHOICE:
        return copy_string(setting->choices[load_choice(field, setting->size)]);
    case SETTING_LIST:
        return format_list(field);
    case SETTING_TEXT:
    case SETTING_ID:
        break;
    }
    return copy_string((const char *)field);
}

static char *format_choices(const char *const *choices)
{
    char *joined = copy_string(choices[0]);
    for (int i = 1; choices[i]; i++)
        append_format(&joined, "%s%s", choices[i + 1] ? ", " : " or ", choices[i]);
    return joined;
}

char *setting_format_expected(const Setting *setting)
{
    switch (setting->type) {
    case SETTING_INT:
    case SETTING_REAL:
        return format_string("%s from %.10g to %.10g (%s)",
                             setting->type == SETTING_INT ? "an integer" : "a number", setting->min,
                             setting->max, setting->unit);
    case SETTING_BOOL:
        return copy_string("on or off");
    case SETTING_CHOICE:
        return format_choices(setting->choices);
    case SETTING_TEXT:
        return format_string("printable UTF-8 text of 1 to %zu bytes", setting->size - 1);
    case SETTING_ID:
        return format_string("an ID: up to %d of a-z, 0-9 and -", ID_SIZE - 1);
    case SETTING_LIST:
        break;
    }
    return format_string("a list of %d to %d names", (int)setting->min, LIST_MAX_WORDS);
}
