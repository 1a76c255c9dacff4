/* The sections, keys and values of an INI file, in file order. Zero-initialize a document before
 * use. It owns its strings, except the file names in its origins. */
#ifndef TROLLEY_CONFIG_INI_DOCUMENT_H
#define TROLLEY_CONFIG_INI_DOCUMENT_H

#include "base/error_list.h"

#include <stdio.h>

typedef struct {
    /* value points into the allocation of key. */
    char *key, *value;
    Origin origin;
    uint32_t key_hash;
} IniEntry;

typedef struct {
    char *name;
    Origin origin;
    IniEntry *entries;
    int entry_count;
    /* Compared before name, because names share long prefixes. */
    uint32_t name_hash;
    /* entries belongs to another document, and is copied on the first write. */
    bool borrowed;
    /* Set when a Config reads the section: the section is added, or a rule differs from its
     * default. */
    bool changes_rules;
} IniSection;

typedef struct {
    IniSection *sections;
    int section_count;
} IniDocument;

/* These return nullptr if there is no match. Adding to a document invalidates the returned
 * pointers. */
IniSection *ini_find_section(const IniDocument *document, const char *name);
IniEntry *ini_find_entry(const IniSection *section, const char *key);
const char *ini_get_value(const IniDocument *document, const char *section, const char *key);

/* Returns the section called name, which is appended if it does not exist. */
IniSection *ini_ensure_section(IniDocument *document, const char *name, Origin origin);
void ini_set_entry(IniSection *section, const char *key, const char *value, Origin origin);
void ini_set_value(IniDocument *document, const char *section, const char *key, const char *value);
void ini_remove_section(IniDocument *document, const char *section);
/* Returns a copy-on-write copy of original, which must outlive the copy and stay unmodified. */
IniDocument ini_create_overlay(const IniDocument *original);
/* Sets every entry of overrides in destination, except those that have the same value in baseline.
 * baseline may be nullptr. */
void ini_merge(IniDocument *destination, const IniDocument *overrides, const IniDocument *baseline);

/* Moves key to the end of section, and section to the end of document. Both must exist. */
void ini_move_to_end(IniDocument *document, const char *section, const char *key);

/* Formats "key = value", with quotes if the parser would otherwise strip part of the value. The
 * caller frees the result. */
char *ini_format_entry(const IniEntry *entry);
void ini_write(const IniDocument *document, FILE *stream);
void ini_free(IniDocument *document);

#endif
