/* Selects the racers and their equipment. Entrants borrow pointers into the rules and the
 * catalogue. */
#ifndef TROLLEY_MODES_SWEEP_ENTRANTS_H
#define TROLLEY_MODES_SWEEP_ENTRANTS_H

#include "modes/sweep/sweep.h"

/* Initializes all entrants, with a random rival in each seat that has no player. */
void entrants_init(SweepWorld *world, const SkillTable *skills, const RaceSetup *setup, Rng rng);
void entrant_equip(SweepWorld *world, int seat, const Loadout *loadout);

#endif
