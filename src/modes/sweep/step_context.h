/* The context that the modules of a Store Sweep step share. It borrows all of its pointers. */
#ifndef TROLLEY_MODES_SWEEP_STEP_CONTEXT_H
#define TROLLEY_MODES_SWEEP_STEP_CONTEXT_H

#include "modes/sweep/sweep.h"

/* The data for one racer's part of a step. For updates of the store itself, seat is NO_SEAT and
 * racer, handling and stats are null. */
typedef struct {
    const SweepWorld *world;
    const SweepRules *rules;
    SweepState *state;
    EventList *events;
    int seat;
    SweepRacer *racer;
    const Handling *handling;
    const double *stats;
} StepContext;

static inline StepContext make_step_context(const SweepWorld *world, SweepState *state,
                                            EventList *events, int seat)
{
    const SweepEntrant *entrant = &world->entrants[seat];
    return (StepContext){.world = world,
                         .rules = world->rules,
                         .state = state,
                         .events = events,
                         .seat = seat,
                         .racer = &state->racers[seat],
                         .handling = &entrant->handling,
                         .stats = entrant->stats.values};
}

static inline void emit_sweep_event(const StepContext *context, EventKind kind, Vec position,
                                    int amount)
{
    event_list_add(context->events, (Event){.kind = kind,
                                            .tick = context->state->tick,
                                            .seat = context->seat,
                                            .position = position,
                                            .amount = amount});
}

/* Charges cents of damage to the racer. Returns false, with no effect, if the racer has checked
 * out. */
bool record_damage(const StepContext *context, Vec position, int cents);

#endif
