/* Allocation that exits the program when memory is exhausted. The caller frees every result. */
#ifndef TROLLEY_BASE_ALLOC_H
#define TROLLEY_BASE_ALLOC_H

#include "base/util.h"

#include <stdarg.h>

/* Returns memory, which a library has allocated, or exits if it is nullptr. */
void *check_allocation(void *memory);
void *allocate_zeroed(int count, size_t element_size);
/* Returns array, reallocated if necessary to hold count + 1 elements. */
void *grow_array(void *array, int count, size_t element_size);

char *copy_string(const char *text);
PRINTF_LIKE(1, 2) char *format_string(const char *format, ...);
PRINTF_LIKE(1, 0) char *format_string_va(const char *format, va_list arguments);
/* Appends to the allocated string *text, which may be nullptr. */
PRINTF_LIKE(2, 3) void append_format(char **text, const char *format, ...);
/* Frees *text and sets it to nullptr. */
void free_string(char **text);

/* Marks a char * variable whose string is freed when it goes out of scope. */
#define AUTO_FREE [[gnu::cleanup(free_string)]]

#endif
