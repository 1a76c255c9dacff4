#include "config/rules_hash.h"

#include "base/rng.h"
#include "config/lookup.h"

/* An omitted or invalid entry has the value zero, like its field. */
static uint64_t hash_value(uint64_t hash, const Setting *setting, const IniEntry *entry)
{
    SettingValue value;
    setting_parse_value(setting, entry ? entry->value : "", &value);
    switch (setting->type) {
    case SETTING_INT:
    case SETTING_CHOICE:
        return hash_int(hash, value.integer);
    case SETTING_REAL:
        return hash_real(hash, value.real);
    case SETTING_BOOL:
        return hash_int(hash, value.boolean);
    case SETTING_TEXT:
    case SETTING_ID:
        return hash_string(hash, value.text);
    case SETTING_LIST:
        break;
    }
    for (int i = 0; i < value.list.count; i++)
        hash = hash_string(hash, value.list.words[i]);
    return hash_int(hash, value.list.count);
}

static uint64_t hash_section(uint64_t hash, const IniDocument *document, const Schema *schema,
                             const IniSection *section)
{
    for (int i = 0; i < schema->setting_count; i++) {
        const Setting *setting = &schema->settings[i];
        if (setting_is_rule(schema, setting))
            hash = hash_value(hash_string(hash_string(hash, section->name), setting->key), setting,
                              find_inherited_entry(document, schema->name, section, setting->key));
    }
    return hash;
}

/* filter may be nullptr, to hash every section. */
static uint64_t hash_document(const Config *config, const IniDocument *document,
                              SectionFilter filter, const void *context)
{
    uint64_t hash = 0;
    for (int i = 0; i < config->schema_count; i++)
        for (int s = 0; s < document->section_count; s++)
            if (schema_matches_section(&config->schemas[i], &document->sections[s]) &&
                (!filter || filter(context, &document->sections[s])))
                hash = hash_section(hash, document, &config->schemas[i], &document->sections[s]);
    return hash;
}

uint64_t config_hash_rules(const Config *config)
{
    return hash_document(config, &config->document, nullptr, nullptr);
}

uint64_t config_hash_filtered_rules(const Config *config, SectionFilter filter, const void *context)
{
    return hash_document(config, &config->document, filter, context);
}

uint64_t config_hash_default_rules(const Config *config)
{
    return hash_document(config, &config->defaults, nullptr, nullptr);
}
