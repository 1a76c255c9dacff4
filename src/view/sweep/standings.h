/* Racer names and colours, the standings table and the awards. Returned names are borrowed from the
 * Race or its rules. */
#ifndef TROLLEY_VIEW_SWEEP_STANDINGS_H
#define TROLLEY_VIEW_SWEEP_STANDINGS_H

#include "base/canvas.h"
#include "modes/sweep/sweep.h"
#include "race/race.h"

const char *standings_get_name(const Race *race, int seat);
Color standings_get_color(const SweepWorld *world, int seat);
/* Draws one row per racer, in rank order. */
void standings_draw(const Canvas *pane, const Race *race);
void standings_draw_awards(const Canvas *pane, const Race *race);

#endif
