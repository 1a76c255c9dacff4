/* Validates, lists, renames and deletes profiles by name. Validate a name before using it in a
 * path. */
#ifndef TROLLEY_PROFILE_PROFILE_NAMES_H
#define TROLLEY_PROFILE_PROFILE_NAMES_H

#include "base/error.h"
#include "base/text.h"

constexpr int PROFILE_NAME_MAX_CHARACTERS = 32;

#define DEFAULT_PROFILE "default"
#define PROFILE_NAME_RULE \
    "up to 32 letters, digits, spaces and - _ . ', starting with a letter or digit"
/* A shorter form of PROFILE_NAME_RULE for screens. */
#define PROFILE_NAME_HINT "Start with a letter or digit. Spaces and - _ . ' may follow."

bool profile_name_is_valid(const char *name);
/* The caller frees the returned path. */
char *profile_name_to_path(const char *directory, const char *name);

typedef struct {
    Label *items;
    int count;
} ProfileNames;

/* Returns the names in alphabetical order. The caller frees items. */
ProfileNames profile_list_names(const char *directory);

/* Never overwrites a profile. */
[[nodiscard]] bool profile_rename(const char *directory, const char *old_name, const char *new_name,
                                  Error *error);
/* Keeps a copy, and sets *copy_name to its base name, which the caller frees; or to nullptr on
 * failure. */
[[nodiscard]] bool profile_delete(const char *directory, const char *name, char **copy_name,
                                  Error *error);

#endif
