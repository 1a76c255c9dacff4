#include "race/mode.h"

Level ruleset_get_level(const Ruleset *ruleset, int index)
{
    return ruleset->mode->get_level(ruleset->rules, index);
}

int ruleset_count_levels(const Ruleset *ruleset)
{
    int level_count = 0;
    while (ruleset_get_level(ruleset, level_count).id)
        level_count++;
    return level_count;
}

int ruleset_find_level(const Ruleset *ruleset, const char *id)
{
    for (int index = 0; ruleset_get_level(ruleset, index).id; index++)
        if (text_equals(ruleset_get_level(ruleset, index).id, id))
            return index;
    return -1;
}
