/* Loads the configuration layers and merges them; a later layer overrides an earlier one. */
#include "config/config.h"

#include "base/alloc.h"
#include "base/rng.h"
#include "config/ini_parser.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char DEFAULTS_NAME[] = "the built-in defaults";
static const char ASSIGNMENT_NAME[] = "--set";
static const char HOST_NAME[] = "the lobby";

bool origin_is_host(Origin origin)
{
    return origin.file == HOST_NAME;
}

bool origin_is_default(Origin origin)
{
    return origin.file == DEFAULTS_NAME;
}

bool origin_is_command_line(Origin origin)
{
    return origin.file == ASSIGNMENT_NAME;
}

static void read_defaults(Config *config)
{
    const AssetStore *assets = config->assets;
    for (const AssetFile *file = assets->files; file < assets->files + assets->file_count; file++)
        if (file->layer == 0 && asset_file_has_extension(file, ".ini"))
            ini_parse_text(&config->defaults, DEFAULTS_NAME, file->bytes, &config->errors);
}

/* A file that overrides an embedded .ini file is merged over it, so every key keeps a default. */
static void add_asset_files(Config *config)
{
    const AssetStore *assets = config->assets;
    IniDocument *layer = &config->layers[config->layer_count++];
    for (const AssetFile *file = assets->files; file < assets->files + assets->file_count; file++) {
        if (file->layer == 0 || file->overridden || !asset_file_has_extension(file, ".ini"))
            continue;
        IniDocument parsed = {};
        char *contents = memcpy(allocate_zeroed(1, file->size + 1), file->bytes, file->size);
        ini_parse_file_contents(&parsed, file->origin_name, contents, file->size, &config->errors);
        ini_merge(layer, &parsed, nullptr);
        ini_free(&parsed);
        free(contents);
    }
    ini_merge(&config->document, layer, nullptr);
}

/* Returns false if path is nullptr or does not exist. */
static bool add_file(Config *config, const char *path, const IniDocument *baseline)
{
    IniDocument parsed = {};
    if (!path || ini_load_file(&parsed, path, &config->errors) == READ_MISSING)
        return false;
    IniDocument *layer = &config->layers[config->layer_count++];
    ini_merge(layer, &parsed, baseline);
    ini_merge(&config->document, layer, nullptr);
    ini_free(&parsed);
    config->files[config->file_count++] = path;
    return true;
}

static void add_text(Config *config, const char *name, const char *text)
{
    if (!text)
        return;
    IniDocument *layer = &config->layers[config->layer_count++];
    ini_parse_text(layer, name, text, &config->errors);
    ini_merge(&config->document, layer, nullptr);
}

static void add_assignment(IniDocument *layer, const char *assignment, ErrorList *errors)
{
    const Origin origin = {ASSIGNMENT_NAME, 0};
    char *name = copy_string(assignment);
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    char *key = strrchr(name, '.');
    if (value && key) {
        text_to_lowercase(name);
        *key++ = '\0';
        ini_set_entry(ini_ensure_section(layer, text_trim(name), origin), text_trim(key),
                      text_trim(value), origin);
    } else {
        error_list_add(errors, origin, "'%s' is not SECTION.KEY=VALUE", assignment);
    }
    free(name);
}

void config_open(Config *config, const ConfigSources *sources, const AssetStore *assets)
{
    *config = (Config){.assets = assets};
    read_defaults(config);
    config->document = ini_create_overlay(&config->defaults);
    add_asset_files(config);
    add_file(config, sources->system_file, nullptr);
    /* The trolley.ini of a checkout lists every default. Those values must not override
     * system_file. */
    add_file(config, sources->portable_file, &config->defaults);
    config->first_user_layer = config->layer_count;
    add_file(config, sources->user_file, nullptr);
    if (sources->explicit_file && !add_file(config, sources->explicit_file, nullptr))
        error_list_add(&config->errors, (Origin){sources->explicit_file, 0}, "no such file");
    add_text(config, "the tuning", sources->local_text);
    add_text(config, HOST_NAME, sources->host_text);

    IniDocument *assignment_layer = &config->layers[config->layer_count++];
    for (int i = 0; i < sources->assignment_count; i++)
        add_assignment(assignment_layer, sources->assignments[i], &config->errors);
    ini_merge(&config->document, assignment_layer, nullptr);
}

void config_close(Config *config)
{
    for (int i = 0; i < config->layer_count; i++)
        ini_free(&config->layers[i]);
    ini_free(&config->defaults);
    ini_free(&config->document);
    error_list_free(&config->errors);
    free(config->schemas);
}

char *config_format_files(const Config *config)
{
    char *files = copy_string(config->file_count > 0 ? config->files[0] : DEFAULTS_NAME);
    for (int i = 1; i < config->file_count; i++)
        append_format(&files, ", %s", config->files[i]);
    return files;
}

const char *config_get_file_value(const Config *config, const char *name, const char *key)
{
    const char *value = nullptr;
    /* Layer 0 holds the added asset files, and layers 1 to file_count hold the other files. */
    for (int layer = config->file_count; layer >= 0 && !value; layer--)
        value = ini_get_value(&config->layers[layer], name, key);
    return value ? value : ini_get_value(&config->defaults, name, key);
}

uint64_t config_hash_file_metadata(const ConfigSources *sources)
{
    const char *const paths[] = {sources->system_file, sources->portable_file, sources->user_file,
                                 sources->explicit_file};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(paths); i++) {
        struct stat status = {};
        /* A FIFO cannot be read twice, so it must never trigger a reload. */
        if (paths[i] && stat(paths[i], &status) == 0 && S_ISFIFO(status.st_mode))
            return 0;
        hash = hash_int(hash_int(hash, (int64_t)status.st_ino), status.st_size);
        hash = hash_int(hash_int(hash, status.st_ctim.tv_sec), status.st_ctim.tv_nsec);
    }
    return hash;
}
