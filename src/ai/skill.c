#include "ai/skill.h"

static const Setting SKILL_SETTINGS[] = {
    {FIELD_AS("effort", Skill, behavior), AS_CHOICE("idle", "throttle", "race")},
    {FIELD(Skill, reaction_ms), AS_INT(0, MAX_REACTION_MS, "ms")},
    {FIELD(Skill, look_ahead), AS_REAL(1, 20, "metres")},
    {FIELD(Skill, aim_error), AS_REAL(0, 5, "metres")},
    {FIELD(Skill, lapses_per_minute), AS_REAL(0, 60, "per minute")},
    {FIELD_AS("nerve", Skill, boost_probability), AS_REAL(0, 1, "share")},
    {FIELD(Skill, taps_per_second), AS_REAL(1, 15, "per second")},
};

void skill_table_load(SkillTable *skills, Config *config)
{
    skills->count = CONFIG_READ_FAMILY(config, SCHEMA("driver", SKILL_SETTINGS), skills->items);
}

const Skill *skill_table_find(const SkillTable *skills, const char *id)
{
    const int index = FIND_RECORD_INDEX(skills->items, skills->count, id);
    return index < 0 ? nullptr : &skills->items[index];
}
