/* Collects errors in input files so that all can be reported together. An ErrorList owns its
 * messages. */
#ifndef TROLLEY_BASE_ERROR_LIST_H
#define TROLLEY_BASE_ERROR_LIST_H

#include "base/text.h"

constexpr int MAX_STORED_ERRORS = 50;

/* A source location. Line 0 means the whole file. */
typedef struct {
    const char *file;
    int line;
} Origin;

/* Zero-initialize before use. */
typedef struct {
    /* Consecutive messages about one file are sorted by line. */
    char *messages[MAX_STORED_ERRORS];
    Origin origins[MAX_STORED_ERRORS];
    /* Includes the errors beyond MAX_STORED_ERRORS, whose messages are not stored. */
    int count;
} ErrorList;

static inline bool error_list_has_capacity(const ErrorList *errors)
{
    return errors->count < MAX_STORED_ERRORS;
}

/* Adds "FILE:LINE: message" with unprintable characters replaced, unless the list contains that
 * text. */
PRINTF_LIKE(3, 4) void error_list_add(ErrorList *errors, Origin origin, const char *format, ...);
/* Returns the stored message at index without its "FILE:LINE: " prefix. */
const char *error_list_get_text(const ErrorList *errors, int index);
/* Returns the message in line without the directory part of its leading path. */
const char *error_strip_directory(const char *line);
void error_list_print(const ErrorList *errors);
void error_list_free(ErrorList *errors);

#endif
