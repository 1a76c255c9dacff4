/* Section and key lookup with 'like' inheritance, internal to config/. Results point into the
 * document. */
#ifndef TROLLEY_CONFIG_LOOKUP_H
#define TROLLEY_CONFIG_LOOKUP_H

#include "config/ini_document.h"
#include "config/schema.h"

constexpr int MAX_LIKE_DEPTH = 8;

/* Returns [family.id], or [family] if id is nullptr; nullptr if that section does not exist. */
IniSection *find_family_section(const IniDocument *document, const char *family, const char *id);
/* Returns the section that the 'like' key of section names, or nullptr. */
const IniSection *find_parent_section(const IniDocument *document, const char *family,
                                      const IniSection *section);
/* Searches section and then its ancestors for key. Returns nullptr if none has it. */
const IniEntry *find_inherited_entry(const IniDocument *document, const char *family,
                                     const IniSection *section, const char *key);
/* Returns the first [family.ID] section, or nullptr. */
const IniSection *find_first_family_section(const IniDocument *document, const char *family);
/* Returns ID if the name of section is family.ID, else nullptr. */
const char *get_section_id(const IniSection *section, const char *family);
/* Returns whether section is [schema->name] or, for a family, [schema->name.ID]. */
bool schema_matches_section(const Schema *schema, const IniSection *section);

#endif
