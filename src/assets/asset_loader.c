#include "assets/asset_loader.h"

#include "base/alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool asset_reader_read_line(AssetReader *reader)
{
    const char *start = reader->next_line;
    const char *end = reader->asset->file->bytes + reader->asset->end_offset;
    if (reader->failed || start == end)
        return false;
    const char *newline = memchr(start, '\n', (size_t)(end - start));
    const int length = (int)((newline ? newline : end) - start);
    reader->line =
        (AssetLine){.text = start, .length = length - (length > 0 && start[length - 1] == '\r')};
    reader->next_line = newline ? newline + 1 : end;
    return true;
}

Label asset_reader_copy_line(AssetReader *reader)
{
    Label copy;
    const int max_length = (int)sizeof copy.text - 1;
    if (reader->line.length > max_length)
        asset_reader_report_error(reader, reader->line.text, "the line is longer than %d bytes",
                                  max_length);
    text_copy(copy.text, (size_t)min_int(reader->line.length, max_length) + 1, reader->line.text);
    return copy;
}

void asset_reader_report_error(AssetReader *reader, const char *position, const char *format, ...)
{
    const Asset *asset = reader->asset;
    ErrorList *errors = reader->assets->errors;
    const bool recorded = !reader->failed && error_list_has_capacity(errors);
    reader->failed = true;
    if (!recorded)
        return;
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *message = format_string_va(format, arguments);
    va_end(arguments);
    error_list_add(
        errors, position ? asset_file_get_origin(asset->file, position) : asset_get_origin(asset),
        "%s: %s", asset->name, message);
}

static void parse_asset(const AssetStore *assets, Asset *asset, AssetParser *parse, int depth)
{
    AssetReader reader = {.assets = assets,
                          .asset = asset,
                          .next_line = asset->file->bytes + asset->start_offset,
                          .depth = depth};
    asset->state = ASSET_PARSING;
    /* The first line is the header. */
    void *value = asset_reader_read_line(&reader) ? parse(&reader) : nullptr;
    if (reader.failed)
        free(value);
    else
        asset->value = value;
    asset->state = ASSET_PARSED;
}

const void *asset_load(const AssetStore *assets, Asset *asset, AssetParser *parse)
{
    if (asset && asset->state == ASSET_UNPARSED)
        parse_asset(assets, asset, parse, 0);
    return asset ? asset->value : nullptr;
}

const void *asset_reader_load_dependency(AssetReader *reader, Asset *dependency, AssetParser *parse)
{
    const char *position = reader->line.text;
    if (dependency->state == ASSET_UNPARSED && reader->depth < MAX_DEPENDENCY_DEPTH)
        parse_asset(reader->assets, dependency, parse, reader->depth + 1);
    /* Including the depth below a cached dependency makes the limit independent of load order. */
    const int depth = dependency->dependency_depth + 1;
    if (dependency->state == ASSET_PARSING)
        asset_reader_report_error(reader, position, "circular reference to '%s'", dependency->name);
    else if (reader->depth + depth > MAX_DEPENDENCY_DEPTH)
        asset_reader_report_error(reader, position, "references are nested more than %d deep",
                                  MAX_DEPENDENCY_DEPTH);
    else if (!dependency->value)
        asset_reader_report_error(reader, position, "'%s' is invalid", dependency->name);
    else
        reader->asset->dependency_depth = (uint8_t)max_int(reader->asset->dependency_depth, depth);
    return reader->failed ? nullptr : dependency->value;
}
