/* Maps paths to file contents, and names to the sprites, models and dialogue in those files. A
 * store starts with the embedded files, and files added later override them. It owns the added
 * files and every parsed asset. docs/art.md specifies the formats. */
#ifndef TROLLEY_ASSETS_ASSET_STORE_H
#define TROLLEY_ASSETS_ASSET_STORE_H

#include "assets/asset_index.h"

constexpr int MAX_ASSET_FILES = 1000;
constexpr int MAX_ASSET_FILE_BYTES = 1 << 20;

typedef struct {
    /* In order of addition, including overridden files. */
    AssetFile *files;
    int file_count;
    AssetIndex index;
    /* Errors from indexing and from every asset parsed so far. Parsing is lazy, so it updates this
     * list and the index through a const store. */
    ErrorList *errors;
} AssetStore;

AssetStore asset_store_open(void);
void asset_store_close(AssetStore *assets);

/* Both functions rebuild the index and assets->errors, which invalidates all pointers to AssetFile
 * structs, assets and parsed values; the strings and bytes of files stay valid. For each file that
 * cannot be added, they add an error to errors and return false. */

/* Adds a copy of bytes as path. */
[[nodiscard]] bool asset_store_add_file(AssetStore *assets, const char *path, const void *bytes,
                                        size_t size, ErrorList *errors);
/* Adds each file below directory, recursively and sorted by name, as prefix/RELATIVE_PATH. Skips
 * names that start with '.', and rejects symbolic links and special files. */
[[nodiscard]] bool asset_store_add_directory(AssetStore *assets, const char *prefix,
                                             const char *directory, ErrorList *errors);

/* Returns the most recently added file with that path, or nullptr. */
const AssetFile *assets_find_file(const AssetStore *assets, const char *path);
/* Returns nullptr if no asset of that kind has that name. */
Asset *assets_find(const AssetStore *assets, AssetKind kind, const char *name);

#endif
