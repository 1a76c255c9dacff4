/* Reads and writes integers from 0 to MAX_MONEY in a profile document, which owns the stored text.
 * Private to src/profile. */
#ifndef TROLLEY_PROFILE_INTEGER_FIELDS_H
#define TROLLEY_PROFILE_INTEGER_FIELDS_H

#include "garage/inventory.h"

#include <inttypes.h>

static inline void set_number(IniDocument *document, const char *section, const char *key,
                              int64_t number)
{
    ini_set_value(document, section, key,
                  format_label("%" PRId64, number < MAX_MONEY ? number : MAX_MONEY).text);
}

/* Returns 0 for a missing or invalid key, and adds an invalid one to errors, which may be nullptr.
 */
static inline int64_t get_number(const IniSection *section, const char *key, ErrorList *errors)
{
    const IniEntry *entry = ini_find_entry(section, key);
    int64_t number = 0;
    if (entry && !parse_integer(entry->value, 0, MAX_MONEY, &number) && errors)
        error_list_add(errors, entry->origin, "%s: '%s' is not an integer from 0 to %" PRId64, key,
                       entry->value, MAX_MONEY);
    return number;
}

#endif
