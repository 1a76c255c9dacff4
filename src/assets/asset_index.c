#include "assets/asset_index.h"

#include "base/alloc.h"

#include <stdlib.h>

constexpr int MAX_NAME_BYTES = 63;

static const char *const EXTENSIONS[ASSET_KIND_COUNT] = {
    [ASSET_SPRITE] = ".art", [ASSET_MODEL] = ".model", [ASSET_DIALOGUE] = ".lines"};

Origin asset_file_get_origin(const AssetFile *file, const char *position)
{
    Origin origin = {.file = file->origin_name, .line = 1};
    for (const char *byte = file->bytes; byte < position; byte++)
        origin.line += *byte == '\n';
    return origin;
}

Origin asset_get_origin(const Asset *asset)
{
    return asset_file_get_origin(asset->file, asset->file->bytes + asset->start_offset);
}

/* Returns the first line at or after line that starts with "@ ", or end. */
static const char *find_header(const char *line, const char *end)
{
    for (const char *match = line; (match = memchr(match, '@', (size_t)(end - match))); match++)
        if (match[1] == ' ' && (match == line || match[-1] == '\n'))
            return match;
    return end;
}

static size_t get_name_length(const char *name)
{
    size_t length = 0;
    while ((name[length] >= 'a' && name[length] <= 'z') || name[length] == '.' ||
           name[length] == '-' || (name[length] >= '0' && name[length] <= '9'))
        length++;
    return length;
}

static bool is_rest_of_line_blank(const char *text)
{
    while (*text == ' ' || *text == '\t' || *text == '\r')
        text++;
    return *text == '\n' || *text == '\0';
}

static void validate_preamble(const AssetFile *file, const char *line, const char *end,
                              ErrorList *errors)
{
    for (; line < end; line += strcspn(line, "\n") + 1) {
        if (*line != '#' && !is_rest_of_line_blank(line)) {
            error_list_add(errors, asset_file_get_origin(file, line),
                           "expected '@ NAME' or a comment");
            return;
        }
    }
}

/* Appends the assets of file, with each name pointing into the file and not yet terminated.
 * Returns the number of bytes needed for copies of the names. */
static size_t scan_file(AssetIndex *index, const AssetFile *file, AssetKind kind, ErrorList *errors)
{
    const char *end = file->bytes + file->size;
    const char *nul = memchr(file->bytes, '\0', file->size);
    if (nul) {
        error_list_add(errors, asset_file_get_origin(file, nul),
                       "NUL byte; the file must be UTF-8 text");
        return 0;
    }
    const char *after_bom = text_skip_prefix(file->bytes, "\xef\xbb\xbf");
    const char *start = after_bom ? after_bom : file->bytes;
    const char *header = find_header(start, end);
    validate_preamble(file, start, header, errors);

    size_t name_bytes = 0;
    while (header < end) {
        const char *name = header + strlen("@ ");
        const char *next_header = find_header(name - 1, end);
        const size_t length = get_name_length(name);
        if (length > 0 && length <= MAX_NAME_BYTES && is_rest_of_line_blank(name + length)) {
            index->assets = grow_array(index->assets, index->count, sizeof(Asset));
            index->assets[index->count++] =
                (Asset){.name = name,
                        .file = file,
                        .start_offset = (uint32_t)(header - file->bytes),
                        .end_offset = (uint32_t)(next_header - file->bytes),
                        .kind = kind};
            name_bytes += length + 1;
        } else if (error_list_has_capacity(errors)) {
            error_list_add(errors, asset_file_get_origin(file, header),
                           "an asset name must have 1 to %d of a-z, 0-9, '-' and '.'",
                           MAX_NAME_BYTES);
        }
        header = next_header;
    }
    return name_bytes;
}

static void copy_names(AssetIndex *index, size_t name_bytes)
{
    index->name_pool = allocate_zeroed(1, name_bytes + 1);
    char *copy = index->name_pool;
    for (Asset *asset = index->assets; asset < index->assets + index->count; asset++) {
        const size_t length = get_name_length(asset->name);
        asset->name = memcpy(copy, asset->name, length);
        copy += length + 1;
    }
}

/* Sorts by name and then by order of definition, which is the order of the name pool. */
static int compare_assets(const void *first_data, const void *second_data)
{
    const char *first = ((const Asset *)first_data)->name;
    const char *second = ((const Asset *)second_data)->name;
    const int order = strcmp(first, second);
    return order != 0 ? order : (first > second) - (first < second);
}

static void remove_duplicates(AssetIndex *index, ErrorList *errors)
{
    int unique_count = 1;
    for (const Asset *asset = index->assets + 1; asset < index->assets + index->count; asset++) {
        const Asset *previous = &index->assets[unique_count - 1];
        if (!text_equals(previous->name, asset->name)) {
            unique_count++;
        } else if (previous->file->layer == asset->file->layer && error_list_has_capacity(errors)) {
            const Origin origin = asset_get_origin(previous);
            error_list_add(errors, asset_get_origin(asset), "'%s' is already defined at %s:%d",
                           asset->name, origin.file, origin.line);
        }
        index->assets[unique_count - 1] = *asset;
    }
    index->count = unique_count;
}

AssetIndex asset_index_build(const AssetFile *files, int file_count, ErrorList *errors)
{
    AssetIndex index = {};
    size_t name_bytes = 0;
    for (const AssetFile *file = files; file < files + file_count; file++)
        for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
            if (!file->overridden && asset_file_has_extension(file, EXTENSIONS[kind]))
                name_bytes += scan_file(&index, file, kind, errors);
    if (index.count > 0) {
        copy_names(&index, name_bytes);
        qsort(index.assets, (size_t)index.count, sizeof(Asset), compare_assets);
        remove_duplicates(&index, errors);
    }
    return index;
}

void asset_index_free(AssetIndex *index)
{
    for (int i = 0; i < index->count; i++)
        free(index->assets[i].value);
    free(index->assets);
    free(index->name_pool);
    *index = (AssetIndex){};
}

static int compare_name_to_asset(const void *name, const void *asset)
{
    return strcmp(name, ((const Asset *)asset)->name);
}

Asset *asset_index_find(const AssetIndex *index, const char *name)
{
    return index->count > 0 ? bsearch(name, index->assets, (size_t)index->count, sizeof(Asset),
                                      compare_name_to_asset)
                            : nullptr;
}
