#include "assets/asset_store.h"

#include "base/alloc.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* The state of one call that adds files. */
typedef struct {
    AssetStore *assets;
    int layer;
    /* The caller's path or directory, which outlives errors. */
    Origin origin;
    ErrorList *errors;
    bool failed;
} FileImport;

static void rebuild_index(AssetStore *assets)
{
    asset_index_free(&assets->index);
    error_list_free(assets->errors);
    assets->index = asset_index_build(assets->files, assets->file_count, assets->errors);
}

static void append_file(AssetStore *assets, AssetFile file)
{
    assets->files = grow_array(assets->files, assets->file_count, sizeof file);
    assets->files[assets->file_count++] = file;
}

AssetStore asset_store_open(void)
{
    AssetStore assets = {.errors = allocate_zeroed(1, sizeof(ErrorList))};
    for (int i = 0; i < EMBEDDED_FILE_COUNT; i++)
        append_file(&assets, EMBEDDED_FILES[i]);
    rebuild_index(&assets);
    return assets;
}

void asset_store_close(AssetStore *assets)
{
    for (int i = 0; i < assets->file_count; i++)
        free(assets->files[i].allocation);
    free(assets->files);
    asset_index_free(&assets->index);
    error_list_free(assets->errors);
    free(assets->errors);
    *assets = (AssetStore){};
}

static FileImport begin_import(AssetStore *assets, const char *name, ErrorList *errors)
{
    return (FileImport){.assets = assets,
                        .layer = assets->files[assets->file_count - 1].layer + 1,
                        .origin = {.file = name},
                        .errors = errors};
}

static void reject_file(FileImport *import, const char *path, const char *reason)
{
    error_list_add(import->errors, import->origin, "cannot add %s: %s", path, reason);
    import->failed = true;
}

static void import_bytes(FileImport *import, const char *path, const char *origin_name,
                         const void *bytes, size_t size)
{
    AssetStore *assets = import->assets;
    if (size > MAX_ASSET_FILE_BYTES) {
        reject_file(import, path, "the file is larger than 1 MiB");
        return;
    }
    if (assets->file_count == MAX_ASSET_FILES) {
        reject_file(import, path, format_label("more than %d files", MAX_ASSET_FILES).text);
        return;
    }
    for (int i = 0; i < assets->file_count; i++)
        assets->files[i].overridden |= text_equals(assets->files[i].path, path);
    const size_t path_size = strlen(path) + 1;
    const size_t name_size = strlen(origin_name) + 1;
    char *allocation = allocate_zeroed(1, path_size + name_size + size + 1);
    append_file(assets,
                (AssetFile){.path = memcpy(allocation, path, path_size),
                            .origin_name = memcpy(allocation + path_size, origin_name, name_size),
                            .bytes = memcpy(allocation + path_size + name_size, bytes, size),
                            .size = size,
                            .layer = import->layer,
                            .allocation = allocation});
}

bool asset_store_add_file(AssetStore *assets, const char *path, const void *bytes, size_t size,
                          ErrorList *errors)
{
    FileImport import = begin_import(assets, path, errors);
    import_bytes(&import, path, path, bytes, size);
    rebuild_index(assets);
    return !import.failed;
}

static void import_regular_file(FileImport *import, const char *path, const char *source_path,
                                off_t file_size)
{
    FILE *stream = fopen(source_path, "r");
    if (!stream) {
        reject_file(import, path, strerror(errno));
        return;
    }
    /* One byte beyond the limit is enough for import_bytes to reject the file. */
    const int capacity = (int)(file_size < MAX_ASSET_FILE_BYTES ? file_size : MAX_ASSET_FILE_BYTES);
    char *bytes = allocate_zeroed(capacity + 1, 1);
    const size_t size = fread(bytes, 1, (size_t)capacity + 1, stream);
    if (ferror(stream))
        reject_file(import, path, strerror(errno));
    else
        import_bytes(import, path, source_path, bytes, size);
    free(bytes);
    fclose(stream);
}

static int is_visible_entry(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* NOLINTNEXTLINE(misc-no-recursion): symbolic links are not followed, so PATH_MAX bounds depth. */
static void import_directory(FileImport *import, const char *prefix, const char *directory)
{
    struct dirent **entries;
    /* LC_COLLATE is never set, so alphasort compares bytes. */
    const int entry_count = scandir(directory, &entries, is_visible_entry, alphasort);
    if (entry_count < 0) {
        reject_file(import, prefix, strerror(errno));
        return;
    }
    for (int i = 0; i < entry_count; i++) {
        char *path = format_string("%s/%s", prefix, entries[i]->d_name);
        char *source_path = format_string("%s/%s", directory, entries[i]->d_name);
        struct stat status;
        if (lstat(source_path, &status) != 0)
            reject_file(import, path, strerror(errno));
        else if (S_ISDIR(status.st_mode))
            import_directory(import, path, source_path);
        else if (S_ISREG(status.st_mode))
            import_regular_file(import, path, source_path, status.st_size);
        else
            reject_file(import, path, "not a regular file or directory");
        free(source_path);
        free(path);
        free(entries[i]);
    }
    free((void *)entries);
}

bool asset_store_add_directory(AssetStore *assets, const char *prefix, const char *directory,
                               ErrorList *errors)
{
    FileImport import = begin_import(assets, directory, errors);
    import_directory(&import, prefix, directory);
    rebuild_index(assets);
    return !import.failed;
}

const AssetFile *assets_find_file(const AssetStore *assets, const char *path)
{
    for (int i = assets->file_count - 1; i >= 0; i--)
        if (text_equals(assets->files[i].path, path))
            return &assets->files[i];
    return nullptr;
}

Asset *assets_find(const AssetStore *assets, AssetKind kind, const char *name)
{
    Asset *asset = asset_index_find(&assets->index, name);
    return asset && asset->kind == kind ? asset : nullptr;
}
