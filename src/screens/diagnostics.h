/* The screen of "trolley doctor": the diagnostics report, with a live key test. */
#ifndef TROLLEY_SCREENS_DIAGNOSTICS_H
#define TROLLEY_SCREENS_DIAGNOSTICS_H

#include "screens/diagnostics_report.h"
#include "screens/navigation.h"

extern const ScreenType DIAGNOSTICS_SCREEN;

/* Returns the report as it was when the screen closed. The caller frees it with
 * diagnostics_free_report. */
DiagnosticsReport diagnostics_get_last_report(const App *app);

#endif
