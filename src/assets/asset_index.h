/* Indexes the named entries ("@ NAME" blocks) of asset files without parsing their contents. An
 * AssetIndex owns its assets, their names and their parsed values, and points into the files. */
#ifndef TROLLEY_ASSETS_ASSET_INDEX_H
#define TROLLEY_ASSETS_ASSET_INDEX_H

#include "assets/asset_file.h"
#include "base/error_list.h"

/* Determined by the file's extension: .art, .model or .lines. */
typedef enum : uint8_t { ASSET_SPRITE, ASSET_MODEL, ASSET_DIALOGUE, ASSET_KIND_COUNT } AssetKind;

typedef enum : uint8_t { ASSET_UNPARSED, ASSET_PARSING, ASSET_PARSED } AssetState;

typedef struct {
    const char *name;
    const AssetFile *file;
    /* A single allocation. nullptr unless the asset has been parsed and is valid. */
    void *value;
    /* The byte range in file, from the '@' up to the next header. */
    uint32_t start_offset, end_offset;
    AssetKind kind;
    AssetState state;
    /* Length of the longest chain of dependencies below this asset. Set by parsing. */
    uint8_t dependency_depth;
} Asset;

typedef struct {
    /* Sorted by name, which is unique. */
    Asset *assets;
    int count;
    char *name_pool;
} AssetIndex;

/* Skips overridden files. If a name is defined more than once, the last definition is indexed; two
 * definitions in the same layer are an error. */
AssetIndex asset_index_build(const AssetFile *files, int file_count, ErrorList *errors);
void asset_index_free(AssetIndex *index);
/* Returns nullptr if no asset has that name. */
Asset *asset_index_find(const AssetIndex *index, const char *name);
/* These return the line of position, which points into file->bytes, and of the header of asset.
 * They count lines, so they are meant for error messages. */
Origin asset_file_get_origin(const AssetFile *file, const char *position);
Origin asset_get_origin(const Asset *asset);

#endif
