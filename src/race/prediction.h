/* Client-side prediction of a network race. The timeline's log holds the commands that the server
 * has confirmed, followed by predicted ones, so the local player's input has immediate effect. When
 * more ticks are confirmed the rest is resimulated, and the correction is smoothed for display.
 *
 * A Prediction borrows its timeline, and owns the states of confirmed and displayed. */
#ifndef TROLLEY_RACE_PREDICTION_H
#define TROLLEY_RACE_PREDICTION_H

#include "race/timeline.h"

typedef struct {
    /* Its race is the predicted one. */
    Timeline *timeline;
    int local_seat;
    /* The race at the last confirmed tick. */
    Race confirmed;
    /* The predicted race with the offsets applied. */
    Race displayed;
    Command last_confirmed_commands[MAX_SEATS];
    /* The displayed pose of each vehicle minus its predicted pose, in metres and turns. */
    Vec position_offsets[MAX_SEATS];
    double heading_offsets[MAX_SEATS];
    /* Other seats' events, which are displayed only once they are confirmed. */
    EventList confirmed_events;
} Prediction;

/* timeline is at tick 0. */
void prediction_start(Prediction *prediction, Timeline *timeline, int local_seat);
void prediction_free(Prediction *prediction);
/* Applies the server's commands for the next unconfirmed tick. */
void prediction_confirm_tick(Prediction *prediction, const Command commands[MAX_SEATS]);
/* Predicts the unconfirmed ticks again, after one or more calls of prediction_confirm_tick. */
void prediction_resimulate(Prediction *prediction);
/* Predicts one more tick, and updates displayed and its events. */
void prediction_step(Prediction *prediction, Command local_command);
/* Returns the local seat's command at a logged tick. */
Command prediction_get_local_command(const Prediction *prediction, int tick);

#endif
