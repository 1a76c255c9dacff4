/* Differences between a configuration and the defaults, exchanged for a network race. The caller
 * frees the returned INI text. */
#ifndef TROLLEY_CONFIG_DIFF_H
#define TROLLEY_CONFIG_DIFF_H

#include "config/config.h"

/* Returns all rules of each section that is added or has a changed rule. An added section gets a
 * 'like' key that names a default section, from which it inherits its other settings. */
char *config_diff_rules(const Config *config);
/* Returns the overridden settings that are not rules, in default sections only. */
char *config_diff_non_rules(const Config *config);
/* Reports an error for each key in host_text that is not a rule. Call it after all schemas are
 * read. */
void config_validate_host_layer(Config *config);

/* Formats the first of config->errors, which must not be empty, as printable text without a file
 * name. An error about a host's value starts with SECTION.KEY. The caller frees the result. */
char *config_format_host_error(const Config *config);

#endif
