#include "base/error.h"

#include "base/alloc.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...)
{
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    char *message = format_string_va(format, arguments);
    va_end(arguments);
    free(error->message);
    error->message = message;
    return false;
}

bool error_set_from_errno(Error *error)
{
    const int saved_errno = errno;
    error_set(error, "%s", strerror(saved_errno));
    errno = saved_errno;
    return false;
}

void error_clear(Error *error)
{
    if (error)
        free_string(&error->message);
}
