/* One race of any mode, at one tick. A Race owns its state, and its world unless it is a clone.
 * The tuning that its Ruleset points into must outlive it. */
#ifndef TROLLEY_RACE_RACE_H
#define TROLLEY_RACE_RACE_H

#include "race/mode.h"

typedef struct {
    const Mode *mode;
    RaceSetup setup;
    void *world, *state;
    bool owns_world;
    int tick;
    /* The seat that the camera, HUD and audio follow. It does not affect the simulation. */
    int displayed_seat;
    /* Events of the latest step. */
    EventList events;
} Race;

void race_start(Race *race, const Ruleset *ruleset, const RaceSetup *setup);
/* Returns a copy that borrows the world of race and has its own state. */
Race race_clone(const Race *race);
void race_free(Race *race);
/* Copies the state and tick between two instances of one race. */
void race_copy_state(Race *destination, const Race *source);

void race_step(Race *race, const Command commands[MAX_SEATS]);
/* Like race_step while the race is running; afterwards only advances the tick. */
void race_step_if_running(Race *race, const Command commands[MAX_SEATS]);
/* Steps with command for seat 0 and autopilot for every other seat. */
void race_step_solo(Race *race, Command command);
/* Sets commands[seat] to command, and every other seat to autopilot. */
void fill_solo_commands(Command commands[MAX_SEATS], int seat, Command command);

VehicleRef race_get_vehicle(const Race *race, int seat);
RaceResult race_get_result(const Race *race, int seat);
RaceStatus race_get_status(const Race *race);
/* Returns whether the race continues for any racer. */
bool race_is_running(const Race *race);
uint64_t race_hash_state(const Race *race);

#endif
