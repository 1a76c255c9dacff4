/* The report of "trolley doctor": the capabilities of the terminal and link, with advice. */
#ifndef TROLLEY_SCREENS_DIAGNOSTICS_REPORT_H
#define TROLLEY_SCREENS_DIAGNOSTICS_REPORT_H

#include "session/preferences.h"

constexpr int KEY_TEST_HISTORY_SIZE = 6;
constexpr int MAX_FINDINGS = 10;

/* Measurements from the player's key and mouse input. Zero-initialize it. */
typedef struct {
    /* Newest first; times are in microseconds. */
    Input events[KEY_TEST_HISTORY_SIZE];
    int64_t event_times[KEY_TEST_HISTORY_SIZE];
    /* 0 until auto-repeat has been observed. */
    int repeat_delay_ms, repeat_interval_ms;
    bool saw_mouse;
    int mouse_column;
} KeyTest;

void key_test_handle_input(KeyTest *test, Input input, int64_t now);

typedef struct {
    const char *name;
    char *value;
    /* nullptr if no action is needed. */
    char *advice;
} Finding;

typedef struct {
    Finding findings[MAX_FINDINGS];
    int count;
} DiagnosticsReport;

/* The caller frees the result with diagnostics_free_report. */
DiagnosticsReport diagnostics_create_report(const TerminalInfo *terminal,
                                            const Preferences *preferences, const KeyTest *key_test,
                                            bool has_helper);
void diagnostics_free_report(DiagnosticsReport *report);

#endif
