/* Tables that map INI keys to struct fields, and the parsing and formatting of values. */
#ifndef TROLLEY_CONFIG_SCHEMA_H
#define TROLLEY_CONFIG_SCHEMA_H

#include "base/text.h"

typedef enum : uint8_t {
    SETTING_INT,    /* int */
    SETTING_REAL,   /* double */
    SETTING_BOOL,   /* bool */
    SETTING_CHOICE, /* an enum of any size, whose values are indices into choices */
    SETTING_TEXT,   /* char[] */
    SETTING_ID,     /* Id */
    SETTING_LIST,   /* WordList */
} SettingType;

/* What a setting affects: race outcomes, prices and payouts, or presentation and controls. A
 * SCOPE_COMMAND value is executed with the user's privileges, so only the user's own layers may set
 * it. */
typedef enum : uint8_t { SCOPE_RULE, SCOPE_ECONOMY, SCOPE_PREFERENCE, SCOPE_COMMAND } SettingScope;

constexpr int LIST_MAX_WORDS = 16;
/* The buffer size for the text of any valid value. */
constexpr int SETTING_VALUE_SIZE = 544;

static_assert(SETTING_VALUE_SIZE > LIST_MAX_WORDS * (ID_SIZE - 1) + (LIST_MAX_WORDS - 1) * 2,
              "SETTING_VALUE_SIZE must hold LIST_MAX_WORDS IDs with 2-byte separators");

typedef struct {
    Id words[LIST_MAX_WORDS];
    int count;
} WordList;

/* The value of a setting outside a record. A choice is stored in integer. */
typedef union {
    int integer;
    double real;
    bool boolean;
    char text[SETTING_VALUE_SIZE];
    WordList list;
} SettingValue;

typedef struct {
    const char *key;
    size_t offset, size;
    /* The range of a number. For a list, min is the minimum word count. */
    double min, max;
    const char *unit;
    /* Terminated by nullptr. */
    const char *const *choices;
    /* If not nullptr, the ID or each word of the list must name a section of this family. */
    const char *refers_to;
    SettingType type;
    SettingScope scope;
    /* The key may be omitted; the field is then zero. */
    bool optional;
} Setting;

/* The first part of a Setting initializer. FIELD uses the field name as the key. */
#define FIELD(Struct, field) FIELD_AS(#field, Struct, field)
#define FIELD_AS(name, Struct, field) \
    .key = (name), .offset = offsetof(Struct, field), .size = sizeof(((Struct *)0)->field)

/* The second part of a Setting initializer. */
#define AS_INT(low, high, units) .type = SETTING_INT, .min = (low), .max = (high), .unit = (units)
#define AS_REAL(low, high, units) .type = SETTING_REAL, .min = (low), .max = (high), .unit = (units)
#define AS_BOOL .type = SETTING_BOOL
#define AS_CHOICE(...) \
    .type = SETTING_CHOICE, .choices = ((const char *const[]){__VA_ARGS__, nullptr})
#define AS_TEXT .type = SETTING_TEXT
#define AS_ID(family) .type = SETTING_ID, .refers_to = (family)
#define AS_LIST(family, min_count) .type = SETTING_LIST, .refers_to = (family), .min = (min_count)

/* The settings of one section [name], or of a family of sections [name.ID]. */
typedef struct {
    const char *name;
    const Setting *settings;
    int setting_count;
    /* A value other than SCOPE_RULE overrides the scope of every setting. */
    SettingScope scope;
    /* If not nullptr, a null-terminated list of the only keys that an added section must set. Its
     * name is derived from its ID, and its other values come from the first default section. */
    const char *const *required_keys;
    /* Set by config_read_family on its copy of the schema. */
    bool is_family;
} Schema;

#define SCHEMA(section, rows) \
    (&(const Schema){.name = (section), .settings = (rows), .setting_count = COUNT_OF(rows)})
#define SCHEMA_WITH_REQUIRED_KEYS(section, rows, ...) \
    (&(const Schema){.name = (section), \
                     .settings = (rows), \
                     .setting_count = COUNT_OF(rows), \
                     .required_keys = (const char *const[]){__VA_ARGS__, nullptr}})

static inline bool setting_is_rule(const Schema *schema, const Setting *setting)
{
    return schema->scope == SCOPE_RULE && setting->scope == SCOPE_RULE;
}

/* Returns nullptr if schema has no setting for key. */
const Setting *schema_find(const Schema *schema, const char *key);

/* Parses value into the setting's field of record. Returns false, with the field unchanged, if
 * value is invalid. */
bool setting_parse(const Setting *setting, const char *value, void *record);
/* Like setting_parse, but stores into *value, which is zero if text is invalid. */
bool setting_parse_value(const Setting *setting, const char *text, SettingValue *value);
/* Returns whether first and second are both valid and parse to the same value. */
bool setting_values_match(const Setting *setting, const char *first, const char *second);
/* Formats the setting's field of record as an INI value. The caller frees the result. */
char *setting_format(const Setting *setting, const void *record);
/* Describes the valid values, such as "a number from 1 to 5 (seconds)". The caller frees the
 * result. */
char *setting_format_expected(const Setting *setting);

#endif
