#include "base/suggestion.h"

#include "base/alloc.h"

#include <string.h>

constexpr int MAX_LENGTH = 80;

/* Returns the Levenshtein distance between the first MAX_LENGTH bytes of a and b. */
static int compute_edit_distance(const char *a, const char *b)
{
    const int length = (int)strnlen(b, MAX_LENGTH);
    int row[MAX_LENGTH + 1];
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; a[i] && i < MAX_LENGTH; i++) {
        int diagonal = row[0]++;
        for (int j = 0; j < length; j++) {
            const int substitution_cost = diagonal + (a[i] != b[j]);
            diagonal = row[j + 1];
            row[j + 1] = min_int(substitution_cost, min_int(row[j], row[j + 1]) + 1);
        }
    }
    return row[length];
}

void suggestion_add_candidate(Suggestion *suggestion, const char *candidate)
{
    /* A substring counts as close: "top_speed" for "speed", or "obstacles" for "max_obstacles". */
    const bool is_substring =
        strstr(suggestion->input, candidate) ||
        (strlen(suggestion->input) > 3 && strstr(candidate, suggestion->input));
    const int distance =
        min_int(compute_edit_distance(suggestion->input, candidate), is_substring ? 2 : MAX_LENGTH);
    if (!suggestion->best_match || distance < suggestion->edit_distance) {
        suggestion->best_match = candidate;
        suggestion->edit_distance = distance;
    }
}

bool suggestion_has_match(const Suggestion *suggestion)
{
    return suggestion->best_match &&
           suggestion->edit_distance <= 2 + (int)strlen(suggestion->input) / 5;
}

char *suggestion_format(const Suggestion *suggestion)
{
    return suggestion_has_match(suggestion)
               ? format_string("; did you mean '%s'?", suggestion->best_match)
               : copy_string("");
}
