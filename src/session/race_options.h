/* The parameters of a race that is about to start. Nothing here allocates, except errors. */
#ifndef TROLLEY_SESSION_RACE_OPTIONS_H
#define TROLLEY_SESSION_RACE_OPTIONS_H

#include "base/error.h"
#include "session/tuning.h"

/* Its indices and pointers refer to one loaded Tuning. */
typedef struct {
    ModeId mode_id;
    RaceSetup setup;
    /* If not nullptr, a simulated player with this skill and latency_ms drives seat 0. */
    const Skill *simulated_skill;
    int latency_ms;
} RaceOptions;

/* RaceOptions as IDs, which stay valid when the tuning is reloaded. The skill, vehicle and parts
 * are those of a simulated player, and otherwise "". */
typedef struct {
    Id level, skill, vehicle, parts[MAX_PARTS];
} RaceOptionIds;

RaceOptionIds race_options_to_ids(const RaceOptions *options, const Tuning *tuning);
/* Updates options to refer to tuning. Fails if it lacks the level, skill or vehicle. */
[[nodiscard]] bool race_options_from_ids(RaceOptions *options, const RaceOptionIds *ids,
                                         const Tuning *tuning, Error *error);

#endif
