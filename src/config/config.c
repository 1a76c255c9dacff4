/* Validates INI sections against their schemas and stores their values in structs. */
#include "config/config.h"

#include "base/alloc.h"
#include "base/suggestion.h"
#include "config/lookup.h"

#include <ctype.h>
#include <string.h>

/* Finds the ID in family that is closest to id; defaults_only excludes added sections. */
static Suggestion suggest_section_id(const Config *config, const char *family, const char *id,
                                     bool defaults_only)
{
    Suggestion suggestion = {.input = id};
    for (int s = 0; s < config->document.section_count && error_list_has_capacity(&config->errors);
         s++) {
        const IniSection *section = &config->document.sections[s];
        if (get_section_id(section, family) &&
            (!defaults_only || origin_is_default(section->origin)))
            suggestion_add_candidate(&suggestion, get_section_id(section, family));
    }
    return suggestion;
}

void config_check_reference(Config *config, Origin origin, const char *key, const char *family,
                            const char *id)
{
    if (find_family_section(&config->document, family, id))
        return;
    const Suggestion suggestion = suggest_section_id(config, family, id, false);
    AUTO_FREE char *hint = suggestion_format(&suggestion);
    error_list_add(&config->errors, origin, "%s: unknown %s '%s'%s", key, family, id, hint);
}

static void read_setting(Config *config, const Setting *setting, const IniEntry *entry,
                         void *record)
{
    const void *field = (const char *)record + setting->offset;
    if (!setting_parse(setting, entry->value, record)) {
        AUTO_FREE char *expected = setting_format_expected(setting);
        error_list_add(&config->errors, entry->origin, "%s: '%s' is not %s", entry->key,
                       entry->value, expected);
    } else if (setting->refers_to && setting->type == SETTING_ID) {
        config_check_reference(config, entry->origin, entry->key, setting->refers_to, field);
    } else if (setting->refers_to) {
        const WordList *list = field;
        for (int i = 0; i < list->count; i++)
            config_check_reference(config, entry->origin, entry->key, setting->refers_to,
                                   list->words[i]);
    }
}

static void report_unknown_key(Config *config, const Schema *schema, const IniSection *section,
                               const IniEntry *entry)
{
    Suggestion suggestion = {.input = entry->key};
    for (int s = 0; s < schema->setting_count && error_list_has_capacity(&config->errors); s++)
        suggestion_add_candidate(&suggestion, schema->settings[s].key);
    if (schema->is_family)
        suggestion_add_candidate(&suggestion, "like");
    AUTO_FREE char *hint = suggestion_format(&suggestion);
    error_list_add(&config->errors, entry->origin, "unknown key '%s' in [%s]%s", entry->key,
                   section->name, hint);
}

/* Validates section name in every layer, including values that a later layer overrides. */
static void validate_layers(Config *config, const Schema *schema, const char *name, void *scratch)
{
    for (int layer = 0; layer < config->layer_count; layer++) {
        const IniSection *section = ini_find_section(&config->layers[layer], name);
        for (int e = 0; section && e < section->entry_count; e++) {
            const IniEntry *entry = &section->entries[e];
            const Setting *setting = schema_find(schema, entry->key);
            if (setting && schema->scope == SCOPE_COMMAND && layer < config->first_user_layer &&
                !text_equals(entry->value, ini_get_value(&config->defaults, name, entry->key)))
                error_list_add(
                    &config->errors, entry->origin,
                    "%s: a command is allowed only in the user's file; see trolley config path",
                    entry->key);
            else if (setting)
                read_setting(config, setting, entry, scratch);
            else if (!schema->is_family || !text_equals(entry->key, "like"))
                report_unknown_key(config, schema, section, entry);
        }
    }
}

static bool is_rule_changed(const Config *config, const Schema *schema, const IniSection *section,
                            const Setting *setting, const IniEntry *entry)
{
    if (section->changes_rules || !setting_is_rule(schema, setting) ||
        origin_is_default(entry->origin))
        return false;
    const IniEntry *default_entry =
        find_inherited_entry(&config->defaults, schema->name,
                             ini_find_section(&config->defaults, section->name), setting->key);
    const char *default_value = default_entry ? default_entry->value : "0";
    return !text_equals(entry->value, default_value) &&
           !setting_values_match(setting, entry->value, default_value);
}

static void read_section(Config *config, const Schema *schema, IniSection *section, void *record)
{
    AUTO_FREE char *missing_keys = nullptr;
    section->changes_rules = !origin_is_default(section->origin);
    validate_layers(config, schema, section->name, record);
    for (int s = 0; s < schema->setting_count; s++) {
        const Setting *setting = &schema->settings[s];
        const IniEntry *entry =
            find_inherited_entry(&config->document, schema->name, section, setting->key);
        if (entry) {
            read_setting(config, setting, entry, record);
            section->changes_rules |= is_rule_changed(config, schema, section, setting, entry);
        } else if (!setting->optional) {
            append_format(&missing_keys, " %s", setting->key);
        }
    }
    if (!missing_keys)
        return;
    const char *id = get_section_id(section, schema->name);
    const Suggestion suggestion = suggest_section_id(config, schema->name, id ? id : "", true);
    AUTO_FREE char *hint = suggestion_has_match(&suggestion)
                               ? suggestion_format(&suggestion)
                               : format_string(" or these keys:%s", missing_keys);
    error_list_add(&config->errors, section->origin, "new section [%s] requires 'like = ID'%s",
                   section->name, hint);
}

static const Schema *register_schema(Config *config, const Schema *schema, bool is_family)
{
    config->schemas = grow_array(config->schemas, config->schema_count, sizeof *schema);
    Schema *registered = &config->schemas[config->schema_count++];
    *registered = *schema;
    registered->is_family = is_family;
    return registered;
}

void config_read(Config *config, const Schema *schema, void *record)
{
    read_section(config, register_schema(config, schema, false),
                 ini_ensure_section(&config->document, schema->name, (Origin){"trolley.ini", 0}),
                 record);
}

/* Returns whether the 'like' chain from section ends at a section without a parent. Reports an
 * error otherwise. */
static bool validate_inheritance(Config *config, const char *family, const IniSection *section)
{
    const IniEntry *own_like = ini_find_entry(section, "like");
    const IniSection *default_section = ini_find_section(&config->defaults, section->name);
    if (own_like && default_section && !ini_find_entry(default_section, "like")) {
        error_list_add(
            &config->errors, own_like->origin,
            "like: built-in section [%s] cannot inherit; give the new section another ID",
            section->name);
        return false;
    }
    const IniSection *ancestor = section;
    for (int depth = 0; depth <= MAX_LIKE_DEPTH; depth++) {
        const IniEntry *like = ini_find_entry(ancestor, "like");
        if (!like)
            return true;
        ancestor = find_parent_section(&config->document, family, ancestor);
        if (!ancestor) {
            config_check_reference(config, like->origin, like->key, family, like->value);
            return false;
        }
    }
    error_list_add(&config->errors, own_like ? own_like->origin : section->origin,
                   "like: inheritance is circular or more than %d levels deep", MAX_LIKE_DEPTH);
    return false;
}

/* Converts "lunch-break" to "Lunch Break". */
static Label format_name_from_id(const char *id)
{
    Label name = format_label("%s", id);
    for (char *cursor = name.text; *cursor; cursor++) {
        if (*cursor == '-')
            *cursor = ' ';
        else if (cursor == name.text || cursor[-1] == ' ')
            *cursor = (char)toupper((unsigned char)*cursor);
    }
    return name;
}

/* Gives an added section without 'like' a name, and the first default section's value for each key
 * that is neither optional nor in required_keys. An ID that is close to a default ID is probably a
 * typo, so that section stays incomplete and fails validation. */
static void complete_new_section(const Config *config, const Schema *schema, IniSection *section)
{
    if (!schema->required_keys || origin_is_default(section->origin))
        return;
    const char *id = get_section_id(section, schema->name);
    if (!id || !text_is_id(id) || ini_find_entry(section, "like"))
        return;
    const Suggestion suggestion = suggest_section_id(config, schema->name, id, true);
    if (suggestion_has_match(&suggestion))
        return;
    const IniSection *first_default = find_first_family_section(&config->defaults, schema->name);
    if (!ini_find_entry(section, "name"))
        ini_set_entry(section, "name", format_name_from_id(id).text, section->origin);
    for (const IniEntry *entry = first_default->entries;
         entry < first_default->entries + first_default->entry_count; entry++)
        if (!ini_find_entry(section, entry->key) && !schema_find(schema, entry->key)->optional &&
            find_string_index(schema->required_keys, entry->key) < 0)
            ini_set_entry(section, entry->key, entry->value, entry->origin);
}

int config_count_family(const Config *config, const char *name)
{
    int count = 0;
    for (int s = 0; s < config->document.section_count; s++)
        count += get_section_id(&config->document.sections[s], name) != nullptr;
    return count;
}

int config_read_family(Config *config, const Schema *schema, void *records, size_t record_size,
                       int capacity)
{
    schema = register_schema(config, schema, true);
    /* Complete all sections before reading any, because a section may inherit from a later one. */
    for (int s = 0; s < config->document.section_count; s++)
        complete_new_section(config, schema, &config->document.sections[s]);
    int count = 0;
    for (int s = 0; s < config->document.section_count; s++) {
        IniSection *section = &config->document.sections[s];
        const char *id = get_section_id(section, schema->name);
        if (!id)
            continue;
        if (count == capacity) {
            error_list_add(&config->errors, section->origin, "more than %d [%s.ID] sections",
                           capacity, schema->name);
            break;
        }
        char *record = (char *)records + (size_t)count * record_size;
        memset(record, 0, record_size);
        if (!text_is_id(id))
            error_list_add(&config->errors, section->origin,
                           "'%s' is not an ID: up to %d of a-z, 0-9 and -", id, ID_SIZE - 1);
        if (text_is_id(id) && validate_inheritance(config, schema->name, section)) {
            text_copy(record, ID_SIZE, id);
            read_section(config, schema, section, record);
            count++;
        } else {
            validate_layers(config, schema, section->name, record);
        }
    }
    return count;
}

void *config_load_family(Config *config, const Schema *schema, size_t record_size, int max_count,
                         int *count)
{
    const int capacity = clamp_int(config_count_family(config, schema->name), 1, max_count);
    void *records = allocate_zeroed(capacity, record_size);
    *count = config_read_family(config, schema, records, record_size, capacity);
    return records;
}

Origin config_get_origin(const Config *config, const char *name, const char *id, const char *key)
{
    const IniDocument *document = &config->document;
    const IniEntry *entry =
        find_inherited_entry(document, name, find_family_section(document, name, id), key);
    return entry ? entry->origin : (Origin){"trolley.ini", 0};
}

const Schema *config_find_schema(const Config *config, const IniSection *section)
{
    for (int i = 0; i < config->schema_count; i++)
        if (schema_matches_section(&config->schemas[i], section))
            return &config->schemas[i];
    return nullptr;
}

void config_report_unknown_sections(Config *config)
{
    const IniDocument *defaults = &config->defaults;
    for (int s = 0; s < config->document.section_count; s++) {
        const IniSection *section = &config->document.sections[s];
        if (config_find_schema(config, section))
            continue;
        Suggestion suggestion = {.input = section->name};
        for (int d = 0; d < defaults->section_count && error_list_has_capacity(&config->errors);
             d++)
            suggestion_add_candidate(&suggestion, defaults->sections[d].name);
        AUTO_FREE char *hint = suggestion_format(&suggestion);
        error_list_add(&config->errors, section->origin, "unknown section [%s]%s", section->name,
                       hint);
    }
}

int find_record_index(const void *records, size_t record_size, int count, const char *id)
{
    for (int i = 0; i < count; i++)
        if (text_equals((const char *)records + (size_t)i * record_size, id))
            return i;
    return -1;
}
