#include "config/ini_document.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

static uint32_t hash_name(const char *name)
{
    uint32_t hash = 0;
    for (; *name; name++)
        hash = 33 * hash + (unsigned char)*name;
    return hash;
}

IniSection *ini_find_section(const IniDocument *document, const char *name)
{
    const uint32_t hash = hash_name(name);
    for (int i = 0; i < document->section_count; i++)
        if (document->sections[i].name_hash == hash &&
            text_equals(document->sections[i].name, name))
            return &document->sections[i];
    return nullptr;
}

IniEntry *ini_find_entry(const IniSection *section, const char *key)
{
    const uint32_t hash = hash_name(key);
    for (int i = 0; section && i < section->entry_count; i++)
        if (section->entries[i].key_hash == hash && text_equals(section->entries[i].key, key))
            return &section->entries[i];
    return nullptr;
}

const char *ini_get_value(const IniDocument *document, const char *section, const char *key)
{
    const IniEntry *entry = ini_find_entry(ini_find_section(document, section), key);
    return entry ? entry->value : nullptr;
}

IniSection *ini_ensure_section(IniDocument *document, const char *name, Origin origin)
{
    IniSection *section = ini_find_section(document, name);
    if (section)
        return section;
    document->sections = grow_array(document->sections, document->section_count, sizeof *section);
    section = &document->sections[document->section_count++];
    *section =
        (IniSection){.name = copy_string(name), .origin = origin, .name_hash = hash_name(name)};
    return section;
}

static IniEntry make_entry(const char *key, const char *value, Origin origin)
{
    const size_t key_size = strlen(key) + 1;
    const size_t value_size = strlen(value) + 1;
    char *text = check_allocation(malloc(key_size + value_size));
    return (IniEntry){.key = memcpy(text, key, key_size),
                      .value = memcpy(text + key_size, value, value_size),
                      .origin = origin,
                      .key_hash = hash_name(key)};
}

static void append_entry(IniSection *section, IniEntry entry)
{
    section->entries = grow_array(section->entries, section->entry_count, sizeof entry);
    section->entries[section->entry_count++] = entry;
}

static void copy_borrowed_entries(IniSection *section)
{
    if (!section->borrowed)
        return;
    const IniSection original = *section;
    section->entries = nullptr;
    section->entry_count = 0;
    section->borrowed = false;
    for (int e = 0; e < original.entry_count; e++)
        append_entry(section, make_entry(original.entries[e].key, original.entries[e].value,
                                         original.entries[e].origin));
}

void ini_set_entry(IniSection *section, const char *key, const char *value, Origin origin)
{
    const IniEntry new_entry = make_entry(key, value, origin);
    copy_borrowed_entries(section);
    IniEntry *entry = ini_find_entry(section, key);
    if (!entry) {
        append_entry(section, new_entry);
        return;
    }
    free(entry->key);
    *entry = new_entry;
}

void ini_set_value(IniDocument *document, const char *section, const char *key, const char *value)
{
    const Origin origin = {"the game", 0};
    ini_set_entry(ini_ensure_section(document, section, origin), key, value, origin);
}

IniDocument ini_create_overlay(const IniDocument *original)
{
    IniDocument copy = {};
    for (int s = 0; s < original->section_count; s++) {
        IniSection section = original->sections[s];
        section.name = copy_string(section.name);
        section.borrowed = true;
        copy.sections = grow_array(copy.sections, copy.section_count, sizeof section);
        copy.sections[copy.section_count++] = section;
    }
    return copy;
}

void ini_merge(IniDocument *destination, const IniDocument *overrides, const IniDocument *baseline)
{
    for (int s = 0; s < overrides->section_count; s++) {
        const IniSection *source = &overrides->sections[s];
        const IniSection *baseline_section =
            baseline ? ini_find_section(baseline, source->name) : nullptr;
        IniSection *target = ini_ensure_section(destination, source->name, source->origin);
        for (int e = 0; e < source->entry_count; e++) {
            const IniEntry *entry = &source->entries[e];
            const IniEntry *baseline_entry = ini_find_entry(baseline_section, entry->key);
            if (!baseline_entry || !text_equals(baseline_entry->value, entry->value))
                ini_set_entry(target, entry->key, entry->value, entry->origin);
        }
    }
}

void ini_move_to_end(IniDocument *document, const char *section, const char *key)
{
    IniSection *target = ini_find_section(document, section);
    copy_borrowed_entries(target);
    IniEntry *entry = ini_find_entry(target, key);
    const IniEntry moved_entry = *entry;
    for (; entry + 1 < target->entries + target->entry_count; entry++)
        entry[0] = entry[1];
    *entry = moved_entry;

    const IniSection moved_section = *target;
    for (; target + 1 < document->sections + document->section_count; target++)
        target[0] = target[1];
    *target = moved_section;
}

char *ini_format_entry(const IniEntry *entry)
{
    const char *value = entry->value;
    const size_t length = strlen(value);
    const bool needs_quotes = length > 0 && (strpbrk(value, ";#") || strchr(" \t\"'", value[0]) ||
                                             strchr(" \t", value[length - 1]));
    const char *quote = strchr(value, '"') ? "'" : "\"";
    /* A value that contains both quote characters was parsed unquoted. */
    if (!needs_quotes || strchr(value, *quote))
        quote = "";
    return format_string("%s = %s%s%s", entry->key, quote, value, quote);
}

void ini_write(const IniDocument *document, FILE *stream)
{
    for (int s = 0; s < document->section_count; s++) {
        const IniSection *section = &document->sections[s];
        fprintf(stream, "%s[%s]\n", s > 0 ? "\n" : "", section->name);
        for (int e = 0; e < section->entry_count; e++) {
            AUTO_FREE char *line = ini_format_entry(&section->entries[e]);
            fprintf(stream, "%s\n", line);
        }
    }
}

static void free_section(IniSection *section)
{
    free(section->name);
    if (section->borrowed)
        return;
    for (int e = 0; e < section->entry_count; e++)
        free(section->entries[e].key);
    free(section->entries);
}

void ini_remove_section(IniDocument *document, const char *section)
{
    IniSection *target = ini_find_section(document, section);
    if (!target)
        return;
    free_section(target);
    const IniSection *last = &document->sections[--document->section_count];
    memmove(target, target + 1, (size_t)(last - target) * sizeof *target);
}

void ini_free(IniDocument *document)
{
    for (int s = 0; s < document->section_count; s++)
        free_section(&document->sections[s]);
    free(document->sections);
    *document = (IniDocument){};
}
