#include "race/race.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

void race_start(Race *race, const Ruleset *ruleset, const RaceSetup *setup)
{
    const Mode *mode = ruleset->mode;
    *race = (Race){.mode = mode,
                   .setup = *setup,
                   .world = allocate_zeroed(1, mode->world_size),
                   .state = allocate_zeroed(1, mode->state_size),
                   .owns_world = true};
    mode->start(race->world, race->state, ruleset, setup);
}

Race race_clone(const Race *race)
{
    Race clone = *race;
    clone.owns_world = false;
    clone.state = allocate_zeroed(1, race->mode->state_size);
    race_copy_state(&clone, race);
    return clone;
}

void race_free(Race *race)
{
    if (race->owns_world) {
        if (race->mode->free_world)
            race->mode->free_world(race->world);
        free(race->world);
    }
    free(race->state);
    *race = (Race){};
}

void race_copy_state(Race *destination, const Race *source)
{
    memcpy(destination->state, source->state, source->mode->state_size);
    destination->tick = source->tick;
}

void race_step(Race *race, const Command commands[MAX_SEATS])
{
    race->events.count = 0;
    race->mode->step(race->world, race->state, commands, &race->events);
    race->tick++;
}

void race_step_if_running(Race *race, const Command commands[MAX_SEATS])
{
    if (race_is_running(race)) {
        race_step(race, commands);
    } else {
        race->events.count = 0;
        race->tick++;
    }
}

void fill_solo_commands(Command commands[MAX_SEATS], int seat, Command command)
{
    for (int i = 0; i < MAX_SEATS; i++)
        commands[i] = i == seat ? command : AUTOPILOT_COMMAND;
}

void race_step_solo(Race *race, Command command)
{
    Command commands[MAX_SEATS];
    fill_solo_commands(commands, 0, command);
    race_step(race, commands);
}

VehicleRef race_get_vehicle(const Race *race, int seat)
{
    return race->mode->get_vehicle(race->world, race->state, seat);
}

RaceResult race_get_result(const Race *race, int seat)
{
    return race->mode->get_result(race->world, race->state, seat);
}

RaceStatus race_get_status(const Race *race)
{
    return race->mode->get_status ? race->mode->get_status(race->world, race->state)
                                  : (RaceStatus){};
}

bool race_is_running(const Race *race)
{
    return race->mode->get_status ? race_get_status(race).running
                                  : race_get_result(race, 0).outcome == OUTCOME_RACING;
}

uint64_t race_hash_state(const Race *race)
{
    return race->mode->hash_state(race->state);
}
