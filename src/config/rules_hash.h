/* Hashes that identify a set of race rules by their parsed values. Nothing here allocates. */
#ifndef TROLLEY_CONFIG_RULES_HASH_H
#define TROLLEY_CONFIG_RULES_HASH_H

#include "config/config.h"

typedef bool (*SectionFilter)(const void *context, const IniSection *section);

/* Hashes the effective value of every SCOPE_RULE setting in the schemas read so far, with the IDs
 * and order of the sections in each family. The result does not depend on comments, key order,
 * white space, number spelling, inheritance through 'like', other scopes or the platform. */
uint64_t config_hash_rules(const Config *config);
/* Like config_hash_rules, for the sections for which filter(context, section) returns true. */
uint64_t config_hash_filtered_rules(const Config *config, SectionFilter filter,
                                    const void *context);
/* Like config_hash_rules, for the embedded defaults alone: no layer affects the result. */
uint64_t config_hash_default_rules(const Config *config);

#endif
