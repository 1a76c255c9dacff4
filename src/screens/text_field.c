#include "screens/text_field.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

void text_field_handle_input(TextField *field, Input input, int max_columns)
{
    const size_t length = strlen(field->text);
    if (input.phase == KEY_PHASE_RELEASE)
        return;
    if (input.key == CODE_BACKSPACE) {
        /* Passing length as the buffer size truncates the last character. */
        if (length > 0)
            text_copy_utf8(field->text, length, field->text);
    } else if (input.glyph && text_get_width(field->text) < max_columns &&
               length < TEXT_FIELD_MAX_BYTES) {
        snprintf(field->text + length, sizeof field->text - length, "%lc", (wint_t)input.glyph);
    }
}

TextField text_field_trim(TextField field)
{
    text_copy(field.text, sizeof field.text, text_trim(field.text));
    return field;
}
