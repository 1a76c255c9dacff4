/* Maintains each racer's route to the next list item or the checkout. Allocates no memory. */
#ifndef TROLLEY_MODES_SWEEP_NAVIGATION_H
#define TROLLEY_MODES_SWEEP_NAVIGATION_H

#include "modes/sweep/sweep.h"

/* A bot starts stall recovery after this many ticks without progress. */
constexpr int STALL_TICKS = 160;

typedef struct {
    /* Fixture index, or NO_FIXTURE for a dropped item. */
    int fixture;
    Vec position;
    /* Straight-line distance in metres, or HUGE_VAL if there is no source. */
    double distance;
} ItemSource;

/* For each list entry that seat still needs, finds the nearest source that its cart can use. */
void navigation_find_sources(const SweepWorld *world, const SweepState *state, int seat,
                             ItemSource sources[MAX_LIST_ENTRIES]);
void navigation_plan_route(const SweepWorld *world, SweepState *state, int seat);
/* Updates stall detection and replans at most one route, which bounds the cost of a tick. */
void navigation_step(const SweepWorld *world, SweepState *state);

#endif
