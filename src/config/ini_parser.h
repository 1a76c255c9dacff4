/* A lenient INI parser: section names and keys are case-insensitive, and indentation, quotes and
 * comments after ';' or '#' are allowed. name and path must outlive document, whose origins point
 * to them. */
#ifndef TROLLEY_CONFIG_INI_PARSER_H
#define TROLLEY_CONFIG_INI_PARSER_H

#include "config/ini_document.h"

typedef enum : uint8_t { READ_OK, READ_MISSING, READ_UNREADABLE, READ_INVALID } ReadStatus;

void ini_parse_text(IniDocument *document, const char *name, const char *text, ErrorList *errors);
/* Like ini_parse_text, for size bytes from a file followed by a NUL. Rejects binary data, and
 * replaces no-break spaces in contents. */
void ini_parse_file_contents(IniDocument *document, const char *path, char *contents, size_t size,
                             ErrorList *errors);
/* Returns READ_MISSING without adding an error if path does not exist. */
ReadStatus ini_load_file(IniDocument *document, const char *path, ErrorList *errors);

#endif
