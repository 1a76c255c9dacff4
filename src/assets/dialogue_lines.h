/* Dialogue assets: lists of utterances with placeholders; docs/art.md specifies the format. The
 * AssetStore owns the parsed lists. */
#ifndef TROLLEY_ASSETS_DIALOGUE_LINES_H
#define TROLLEY_ASSETS_DIALOGUE_LINES_H

#include "assets/asset_store.h"

typedef enum : uint8_t {
    PLACEHOLDER_WHO,
    PLACEHOLDER_OTHER,
    PLACEHOLDER_WHERE,
    PLACEHOLDER_ITEM,
    PLACEHOLDER_COUNT
} DialoguePlaceholder;

/* Returns 0 if the asset is missing or invalid. */
int dialogue_count_lines(const AssetStore *assets, const char *name);
/* index wraps around. Returns an empty label if the asset is missing or invalid. */
Label dialogue_get_line(const AssetStore *assets, const char *name, int index);
/* Replaces each placeholder in line with its element of values, which are not expanded further. */
Label dialogue_expand_placeholders(const char *line, const char *const values[PLACEHOLDER_COUNT]);

#endif
