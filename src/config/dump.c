/* Writes the effective configuration as INI text. */
#include "config/config.h"

#include "base/alloc.h"
#include "config/lookup.h"

constexpr int ORIGIN_COLUMN = 40;

static void write_entry(const IniEntry *entry, FILE *stream)
{
    AUTO_FREE char *line = ini_format_entry(entry);
    AUTO_FREE char *origin = entry->origin.line > 0 && !origin_is_default(entry->origin)
                                 ? format_string("%s:%d", entry->origin.file, entry->origin.line)
                                 : copy_string(entry->origin.file);
    text_make_printable(line);
    text_make_printable(origin);
    fprintf(stream, "%s%*s ; %s\n", line, max_int(ORIGIN_COLUMN - text_get_width(line), 0), "",
            origin);
}

void config_dump(const Config *config, FILE *stream)
{
    for (int s = 0; s < config->document.section_count; s++) {
        const IniSection *section = &config->document.sections[s];
        const Schema *schema = config_find_schema(config, section);
        fprintf(stream, "%s[%s]\n", s > 0 ? "\n" : "", section->name);
        for (int i = 0; schema && i < schema->setting_count; i++) {
            const IniEntry *entry = find_inherited_entry(&config->document, schema->name, section,
                                                         schema->settings[i].key);
            if (entry)
                write_entry(entry, stream);
        }
    }
}
