/* A line of text that the player is typing. A TextField is zero-initialized and needs no freeing.
 */
#ifndef TROLLEY_SCREENS_TEXT_FIELD_H
#define TROLLEY_SCREENS_TEXT_FIELD_H

#include "term/input_decoder.h"

/* Input is ignored once the text has this many bytes. */
constexpr int TEXT_FIELD_MAX_BYTES = 128;

typedef struct {
    /* The last character may take four bytes. */
    char text[TEXT_FIELD_MAX_BYTES + 4];
} TextField;

/* Appends the character of input, up to max_columns, or deletes the last one for Backspace. */
void text_field_handle_input(TextField *field, Input input, int max_columns);
/* Returns a copy without leading and trailing blanks. */
TextField text_field_trim(TextField field);

#endif
