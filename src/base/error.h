/* The error out-parameter of functions that return false or nullptr on failure. An Error is
 * zero-initialized and owns its message. */
#ifndef TROLLEY_BASE_ERROR_H
#define TROLLEY_BASE_ERROR_H

#include "base/util.h"

typedef struct {
    /* nullptr if no error is set. */
    char *message;
} Error;

/* Replaces the message; the arguments may refer to the old one. Does nothing if error is nullptr.
 * Always returns false, so that a function can fail with "return error_set(...)". */
PRINTF_LIKE(2, 3) bool error_set(Error *error, const char *format, ...);
/* Like error_set with the text of errno, which it preserves. */
bool error_set_from_errno(Error *error);
/* Does nothing if error is nullptr. */
void error_clear(Error *error);

/* Declares an Error that is cleared when it goes out of scope. */
#define AUTO_ERROR [[gnu::cleanup(error_clear)]] Error

#endif
