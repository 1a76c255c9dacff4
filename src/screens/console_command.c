#include "screens/console_command.h"

bool parse_console_number(const char *argument, int max, int *value, Error *error)
{
    int64_t number;
    if (!parse_integer(argument, 0, max, &number))
        return error_set(error, "'%s' is not an integer from 0 to %d.", argument, max);
    *value = (int)number;
    return true;
}
