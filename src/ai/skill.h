/* Bot skill parameters, loaded from the [driver.ID] sections of the tuning. The caller owns the
 * SkillTable. */
#ifndef TROLLEY_AI_SKILL_H
#define TROLLEY_AI_SKILL_H

#include "config/config.h"

constexpr int MAX_SKILLS = 32;
constexpr int MAX_REACTION_MS = 1000;

typedef enum : uint8_t { BEHAVIOR_IDLE, BEHAVIOR_THROTTLE, BEHAVIOR_RACE } DriverBehavior;

typedef struct {
    Id id;
    DriverBehavior behavior;
    int reaction_ms;
    /* In metres. */
    double look_ahead, aim_error;
    double lapses_per_minute;
    /* Probability of using an opportunity to boost. */
    double boost_probability;
    /* Used only by a driver that simulates key presses. */
    double taps_per_second;
} Skill;

typedef struct {
    Skill items[MAX_SKILLS];
    int count;
} SkillTable;

void skill_table_load(SkillTable *skills, Config *config);
/* Returns a pointer into skills, or nullptr if id is unknown. */
const Skill *skill_table_find(const SkillTable *skills, const char *id);

#endif
