/* Parses an asset on first use and caches the value in the store, which owns it. Provides the line
 * reader and error reporting that all asset parsers share. */
#ifndef TROLLEY_ASSETS_ASSET_LOADER_H
#define TROLLEY_ASSETS_ASSET_LOADER_H

#include "assets/asset_store.h"

constexpr int MAX_DEPENDENCY_DEPTH = 8;

/* A line of an asset file, without its line terminator. text is not NUL-terminated. */
typedef struct {
    const char *text;
    int length;
} AssetLine;

typedef struct {
    const AssetStore *assets;
    Asset *asset;
    /* The line that was read last; initially the asset's header. */
    AssetLine line;
    const char *next_line;
    /* The number of unfinished parsers that depend on this asset. */
    int depth;
    bool failed;
} AssetReader;

/* Returns a single allocation or nullptr. If the parser reports an error, the result is freed. */
typedef void *AssetParser(AssetReader *reader);

/* Returns the value of asset, or nullptr if asset is nullptr or invalid. The error of an invalid
 * asset is added to assets->errors. */
const void *asset_load(const AssetStore *assets, Asset *asset, AssetParser *parse);
/* Like asset_load, for an asset that the current line refers to. Reports an error at that line if
 * dependency is invalid, circular or nested deeper than MAX_DEPENDENCY_DEPTH. */
const void *asset_reader_load_dependency(AssetReader *reader, Asset *dependency,
                                         AssetParser *parse);

/* Advances reader->line. Returns false at the end of the asset, or after an error. */
[[nodiscard]] bool asset_reader_read_line(AssetReader *reader);
/* Copies reader->line. Reports an error if the line does not fit in a Label. */
Label asset_reader_copy_line(AssetReader *reader);
/* Reports an error at the line that contains position, or at the header if position is nullptr.
 * Only the first error of an asset is recorded. */
PRINTF_LIKE(3, 4)
void asset_reader_report_error(AssetReader *reader, const char *position, const char *format, ...);

static inline bool asset_line_is_comment_or_empty(AssetLine line)
{
    return line.length == 0 || line.text[0] == '#';
}

#endif
