#include "config/lookup.h"

#include "base/alloc.h"

#include <string.h>

IniSection *find_family_section(const IniDocument *document, const char *family, const char *id)
{
    /* Avoids printf and allocation, because start-up calls this function for every reference. */
    Label buffer;
    const size_t size = strlen(family) + (id ? 1 + strlen(id) : 0) + 1;
    AUTO_FREE char *long_name = size > sizeof buffer.text ? allocate_zeroed(1, size) : nullptr;
    char *name = long_name ? long_name : buffer.text;
    char *end = stpcpy(name, family);
    if (id) {
        *end++ = '.';
        stpcpy(end, id);
    }
    text_to_lowercase(name);
    return ini_find_section(document, name);
}

const IniSection *find_parent_section(const IniDocument *document, const char *family,
                                      const IniSection *section)
{
    const IniEntry *like = ini_find_entry(section, "like");
    return like ? find_family_section(document, family, like->value) : nullptr;
}

const IniEntry *find_inherited_entry(const IniDocument *document, const char *family,
                                     const IniSection *section, const char *key)
{
    for (int depth = 0; section && depth <= MAX_LIKE_DEPTH; depth++) {
        const IniEntry *entry = ini_find_entry(section, key);
        if (entry)
            return entry;
        section = find_parent_section(document, family, section);
    }
    return nullptr;
}

const char *get_section_id(const IniSection *section, const char *family)
{
    const char *rest =
        *section->name == *family ? text_skip_prefix(section->name, family) : nullptr;
    return rest && *rest == '.' ? rest + 1 : nullptr;
}

const IniSection *find_first_family_section(const IniDocument *document, const char *family)
{
    for (int i = 0; i < document->section_count; i++)
        if (get_section_id(&document->sections[i], family))
            return &document->sections[i];
    return nullptr;
}

bool schema_matches_section(const Schema *schema, const IniSection *section)
{
    return schema->is_family ? get_section_id(section, schema->name) != nullptr
                             : text_equals(section->name, schema->name);
}
