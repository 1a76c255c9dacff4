#include "config/diff.h"

#include "base/alloc.h"
#include "config/lookup.h"

#include <string.h>

static char *serialize_and_free(IniDocument *document)
{
    char *text = nullptr;
    size_t size = 0;
    FILE *stream = check_allocation(open_memstream(&text, &size));
    ini_write(document, stream);
    fclose(stream);
    ini_free(document);
    return text;
}

static const char *find_default_ancestor_id(const Config *config, const char *family,
                                            const IniSection *section)
{
    while (section && !origin_is_default(section->origin))
        section = find_parent_section(&config->document, family, section);
    return get_section_id(section ? section : find_first_family_section(&config->defaults, family),
                          family);
}

static void write_rules(IniDocument *diff, const Config *config, const IniSection *section,
                        const Schema *schema)
{
    if (!origin_is_default(section->origin))
        ini_set_value(diff, section->name, "like",
                      find_default_ancestor_id(config, schema->name, section));
    for (const Setting *setting = schema->settings;
         setting < schema->settings + schema->setting_count; setting++) {
        const IniEntry *entry =
            find_inherited_entry(&config->document, schema->name, section, setting->key);
        const char *zero_value = setting->choices ? setting->choices[0] : "0";
        if (setting_is_rule(schema, setting))
            ini_set_value(diff, section->name, setting->key, entry ? entry->value : zero_value);
    }
}

char *config_diff_rules(const Config *config)
{
    IniDocument diff = {};
    for (const IniSection *section = config->document.sections;
         section < config->document.sections + config->document.section_count; section++) {
        const Schema *schema = config_find_schema(config, section);
        const IniEntry *like = ini_find_entry(section, "like");
        if (schema->scope == SCOPE_RULE &&
            (section->changes_rules || (like && !origin_is_default(like->origin))))
            write_rules(&diff, config, section, schema);
    }
    return serialize_and_free(&diff);
}

char *config_diff_non_rules(const Config *config)
{
    IniDocument diff = {};
    for (const IniSection *section = config->document.sections;
         section < config->document.sections + config->document.section_count; section++) {
        const Schema *schema = config_find_schema(config, section);
        for (const IniEntry *entry = section->entries;
             entry < section->entries + section->entry_count; entry++) {
            const Setting *setting = schema_find(schema, entry->key);
            if (origin_is_default(section->origin) && !origin_is_default(entry->origin) &&
                setting && !setting_is_rule(schema, setting))
                ini_set_value(&diff, section->name, entry->key, entry->value);
        }
    }
    return serialize_and_free(&diff);
}

void config_validate_host_layer(Config *config)
{
    for (const IniSection *section = config->document.sections;
         section < config->document.sections + config->document.section_count; section++) {
        const Schema *schema = config_find_schema(config, section);
        for (const IniEntry *entry = section->entries;
             schema && entry < section->entries + section->entry_count; entry++) {
            const Setting *setting = schema_find(schema, entry->key);
            const bool allowed =
                setting ? setting_is_rule(schema, setting)
                        : schema->scope == SCOPE_RULE && !origin_is_default(section->origin);
            if (origin_is_host(entry->origin) && !allowed)
                error_list_add(&config->errors, entry->origin,
                               "%s: not a rule, so a host cannot set it", entry->key);
        }
    }
}

/* Returns the section that contains the host's entry at origin, or nullptr. */
static const IniSection *find_host_section(const IniDocument *document, Origin origin)
{
    for (int s = 0; s < document->section_count && origin_is_host(origin); s++) {
        const IniSection *section = &document->sections[s];
        for (int e = 0; e < section->entry_count; e++)
            if (origin_is_host(section->entries[e].origin) &&
                section->entries[e].origin.line == origin.line)
                return section;
    }
    return nullptr;
}

char *config_format_host_error(const Config *config)
{
    const char *text = error_list_get_text(&config->errors, 0);
    const IniSection *section = find_host_section(&config->document, config->errors.origins[0]);
    const bool starts_with_key = text[strcspn(text, ": ")] == ':';
    char *message = section && starts_with_key ? format_string("%s.%s", section->name, text)
                                               : copy_string(text);
    text_make_printable(message);
    return message;
}
