#include "base/error_list.h"

#include "base/alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void error_list_add(ErrorList *errors, Origin origin, const char *format, ...)
{
    if (!error_list_has_capacity(errors)) {
        errors->count++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *message = format_string_va(format, arguments);
    va_end(arguments);

    char *line = origin.line > 0 ? format_string("%s:%d: %s", origin.file, origin.line, message)
                                 : format_string("%s: %s", origin.file, message);
    text_make_printable(line);
    for (int i = 0; i < errors->count; i++) {
        if (text_equals(errors->messages[i], line)) {
            free(line);
            return;
        }
    }
    int index = errors->count++;
    for (; index > 0 && origin.line > 0 && errors->origins[index - 1].file == origin.file &&
           errors->origins[index - 1].line > origin.line;
         index--) {
        errors->messages[index] = errors->messages[index - 1];
        errors->origins[index] = errors->origins[index - 1];
    }
    errors->messages[index] = line;
    errors->origins[index] = origin;
}

const char *error_list_get_text(const ErrorList *errors, int index)
{
    const char *after_file = errors->messages[index] + strlen(errors->origins[index].file);
    return strchr(after_file, ' ') + 1;
}

const char *error_strip_directory(const char *line)
{
    const char *start = line;
    for (; *line && *line != ':'; line++)
        start = *line == '/' ? line + 1 : start;
    return start;
}

void error_list_print(const ErrorList *errors)
{
    for (int i = 0; i < min_int(errors->count, MAX_STORED_ERRORS); i++)
        fprintf(stderr, "trolley: %s\n", errors->messages[i]);
    if (errors->count > MAX_STORED_ERRORS)
        fprintf(stderr, "trolley: errors after the first %d are not shown\n", MAX_STORED_ERRORS);
}

void error_list_free(ErrorList *errors)
{
    for (int i = 0; i < min_int(errors->count, MAX_STORED_ERRORS); i++)
        free(errors->messages[i]);
    *errors = (ErrorList){};
}
