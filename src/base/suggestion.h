/* Finds the valid name closest to a mistyped one, for "did you mean" messages. */
#ifndef TROLLEY_BASE_SUGGESTION_H
#define TROLLEY_BASE_SUGGESTION_H

#include "base/text.h"

/* Initialize only input. The struct borrows input and every candidate. */
typedef struct {
    const char *input, *best_match;
    int edit_distance;
} Suggestion;

void suggestion_add_candidate(Suggestion *suggestion, const char *candidate);
/* Returns whether best_match is close enough to input to be suggested. */
bool suggestion_has_match(const Suggestion *suggestion);
/* Formats the suffix of an error message: "; did you mean 'NAME'?" if there is a match. The caller
 * frees the result. */
char *suggestion_format(const Suggestion *suggestion);

#endif
