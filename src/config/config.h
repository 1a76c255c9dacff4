/* Layered INI configuration, from which each module reads its own structs. A Config owns its
 * documents, errors and schema copies; config_close frees them. */
#ifndef TROLLEY_CONFIG_CONFIG_H
#define TROLLEY_CONFIG_CONFIG_H

#include "assets/asset_store.h"
#include "config/ini_document.h"
#include "config/schema.h"

/* The layers over the embedded defaults. The paths must outlive the Config. */
typedef struct {
    /* Each is skipped if it is nullptr or the file does not exist. */
    const char *system_file, *portable_file, *user_file;
    /* Skipped if nullptr; otherwise the file must exist. */
    const char *explicit_file;
    /* Each has the form SECTION.KEY=VALUE. */
    const char *const *assignments;
    int assignment_count;
    /* INI text from config/diff.h, or nullptr. A network race uses these instead of the files. */
    const char *local_text, *host_text;
} ConfigSources;

constexpr int CONFIG_MAX_FILES = 4;

typedef struct {
    /* The defaults merged with every layer. */
    IniDocument document;
    ErrorList errors;

    const AssetStore *assets;
    IniDocument defaults;
    /* The added asset files as one layer, then the files that exist, then local_text and host_text,
     * then the assignments. */
    IniDocument layers[CONFIG_MAX_FILES + 2];
    const char *files[CONFIG_MAX_FILES];
    int layer_count, file_count;
    /* Layers with a lower index are the added asset files, system_file and portable_file. */
    int first_user_layer;
    /* Copies of the schemas passed to config_read and config_read_family. */
    Schema *schemas;
    int schema_count;
} Config;

/* Returns a hash that changes whenever one of the files changes, or 0 if one is a FIFO. */
uint64_t config_hash_file_metadata(const ConfigSources *sources);
/* The embedded .ini files of assets are the defaults, and the .ini files added to assets are the
 * lowest layer above them. assets must outlive config. */
void config_open(Config *config, const ConfigSources *sources, const AssetStore *assets);
void config_close(Config *config);
/* Formats the paths of the loaded files, separated by commas. The caller frees the result. */
char *config_format_files(const Config *config);

/* Fills record from the section [schema->name]. */
void config_read(Config *config, const Schema *schema, void *record);
/* Returns the number of [name.ID] sections, which is a sufficient capacity for config_read_family.
 */
int config_count_family(const Config *config, const char *name);
/* Fills one element of records from each [schema->name.ID] section, and returns their count. Each
 * record must start with an Id. */
int config_read_family(Config *config, const Schema *schema, void *records, size_t record_size,
                       int capacity);
#define CONFIG_READ_FAMILY(config, schema, array) \
    config_read_family(config, schema, array, sizeof(array)[0], COUNT_OF(array))
/* Like config_read_family, but returns an array that is allocated to fit at most max_count records,
 * and stores their number in *count. The caller frees the array. */
[[nodiscard]] void *config_load_family(Config *config, const Schema *schema, size_t record_size,
                                       int max_count, int *count);

/* Returns where key of [name.id] was set, for validation that a schema cannot express. A null id
 * selects [name]. */
Origin config_get_origin(const Config *config, const char *name, const char *id, const char *key);
/* Returns the value that key of [name] has without --set. The key must have a default. */
const char *config_get_file_value(const Config *config, const char *name, const char *key);
bool origin_is_default(Origin origin);
/* Returns whether origin is a --set option. */
bool origin_is_command_line(Origin origin);
bool origin_is_host(Origin origin);
/* Reports an error about key at origin if the section [family.id] does not exist. */
void config_check_reference(Config *config, Origin origin, const char *key, const char *family,
                            const char *id);
/* Reports an error for each section that no module has read. */
void config_report_unknown_sections(Config *config);
/* Returns nullptr if no module has read section. */
const Schema *config_find_schema(const Config *config, const IniSection *section);
/* Writes every effective value as INI text, with its origin in a comment. */
void config_dump(const Config *config, FILE *stream);

/* Returns the index of the record whose leading Id equals id, or -1. */
int find_record_index(const void *records, size_t record_size, int count, const char *id);
#define FIND_RECORD_INDEX(array, count, id) find_record_index(array, sizeof(array)[0], count, id)

#endif
