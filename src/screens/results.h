/* The default results screen, and the parts of it that a mode's own results screen reuses. */
#ifndef TROLLEY_SCREENS_RESULTS_H
#define TROLLEY_SCREENS_RESULTS_H

#include "screens/navigation.h"

extern const ScreenType RESULTS_SCREEN;

/* Leaves the screen for ACTION_CONFIRM, and starts a rematch for ACTION_REMATCH. */
void results_handle_action(App *app, Action action);
Hints results_make_hints(const App *app);

#endif
