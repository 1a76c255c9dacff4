/* The overlay drawn on a mode's view: key hints, countdown, prompts and the pause menu. */
#ifndef TROLLEY_SCREENS_RACE_OVERLAY_H
#define TROLLEY_SCREENS_RACE_OVERLAY_H

#include "screens/race_state.h"

Hints race_overlay_make_hints(const App *app, const RaceScreenState *state);
void race_overlay_draw(const App *app, const RaceScreenState *state, const Canvas *canvas);

#endif
