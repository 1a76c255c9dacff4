#include "base/alloc.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *check_allocation(void *memory)
{
    if (!memory) {
        fputs("trolley: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate_zeroed(int count, size_t element_size)
{
    return check_allocation(calloc((size_t)max_int(count, 1), element_size));
}

void *grow_array(void *array, int count, size_t element_size)
{
    /* The capacity is implicit: the lowest power of two that is at least count. */
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? check_allocation(realloc(array, (size_t)max_int(2 * count, 1) * element_size))
                   : array;
}

char *copy_string(const char *text)
{
    return check_allocation(strdup(text));
}

char *format_string_va(const char *format, va_list arguments)
{
    char *text;
    return check_allocation(vasprintf(&text, format, arguments) < 0 ? nullptr : text);
}

char *format_string(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = format_string_va(format, arguments);
    va_end(arguments);
    return text;
}

void append_format(char **text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *suffix = format_string_va(format, arguments);
    va_end(arguments);

    char *joined = format_string("%s%s", *text ? *text : "", suffix);
    free(suffix);
    free(*text);
    *text = joined;
}

void free_string(char **text)
{
    free(*text);
    *text = nullptr;
}
