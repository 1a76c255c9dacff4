#include "screens/diagnostics_report.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

/* Auto-repeat is recognized by an interval below MAX_REPEAT_INTERVAL after a delay between these
 * two values. */
constexpr int64_t MAX_REPEAT_INTERVAL = 100 * MILLISECONDS;
constexpr int64_t MAX_REPEAT_DELAY = 1500 * MILLISECONDS;

void key_test_handle_input(KeyTest *test, Input input, int64_t now)
{
    if (input.kind == INPUT_MOUSE) {
        test->saw_mouse = true;
        test->mouse_column = input.value;
    }
    if (!input.key)
        return;
    memmove(&test->events[1], test->events, sizeof test->events - sizeof input);
    memmove(&test->event_times[1], test->event_times, sizeof test->event_times - sizeof now);
    test->events[0] = input;
    test->event_times[0] = now;

    /* Requires four events of one key: the press and three repeats. */
    for (int i = 0; i < 4; i++)
        if (test->events[i].key != input.key || test->events[i].phase == KEY_PHASE_RELEASE)
            return;
    const int64_t interval = (now - test->event_times[2]) / 2;
    const int64_t delay = test->event_times[2] - test->event_times[3];
    if (interval < MAX_REPEAT_INTERVAL && delay > MAX_REPEAT_INTERVAL && delay < MAX_REPEAT_DELAY) {
        test->repeat_delay_ms = (int)(delay / MILLISECONDS);
        test->repeat_interval_ms = (int)(interval / MILLISECONDS);
    }
}

static Finding make_finding(const char *name, const char *value, const char *advice)
{
    return (Finding){.name = name,
                     .value = copy_string(value),
                     .advice = advice ? copy_string(advice) : nullptr};
}

static Finding check_terminal(const TerminalInfo *terminal)
{
    const char *term = getenv("TERM");
    const bool uses_term_entry = term && text_equals(term, terminal->terminfo_name.text);
    const bool is_small = terminal->width < 80 || terminal->height < 24;
    AUTO_FREE char *value = format_string(
        "%s%s%s, %dx%d", uses_term_entry || !term ? "" : term, uses_term_entry ? "" : " drawn as ",
        terminal->terminfo_name.text, terminal->width, terminal->height);
    return make_finding("Terminal", value,
                        is_small ? "The game looks best from 80x24 up." : nullptr);
}

static Finding check_colors(const TerminalInfo *terminal, DisplayMode display_mode,
                            ColorSetting color_setting)
{
    const Label value =
        format_label("%d of %d in use", color_depth_to_count(display_mode.color_depth),
                     color_depth_to_count(terminal->color_depth));
    const char *automatic_cause =
        display_mode.color_depth == COLOR_DEPTH_NONE ? "NO_COLOR" : "Lean detail";
    const char *cause = color_setting >= COLOR_SETTING_16 ? "The colour setting" : automatic_cause;
    if (display_mode.color_depth < terminal->color_depth)
        return make_finding("Colours", value.text, format_label("%s holds some back.", cause).text);
    return make_finding("Colours", value.text,
                        display_mode.color_depth < COLOR_DEPTH_256
                            ? "If the terminal has 256 colours, try --color 256."
                            : nullptr);
}

static Finding check_unicode(const TerminalInfo *terminal, DisplayMode display_mode)
{
    if (!terminal->unicode)
        return make_finding("Unicode", "no", "If the terminal shows UTF-8, set LANG=C.UTF-8.");
    return make_finding(
        "Unicode", display_mode.ascii ? "yes, but turned off" : "yes: ▀▄█ ╭─╮ ● ★ ←↑→", nullptr);
}

static Finding check_key_releases(const TerminalInfo *terminal, const ControlSettings *controls)
{
    if (terminal->reports_releases)
        return make_finding("Key releases", "yes, by the kitty protocol", nullptr);
    if (terminal->has_kitty && !controls->key_releases)
        return make_finding("Key releases", "offered, but turned off", nullptr);
    return make_finding("Key releases", "no: a tap steers, and the throttle latches", nullptr);
}

static Finding check_key_repeat(const TerminalInfo *terminal, const ControlSettings *controls,
                                const KeyTest *key_test)
{
    if (key_test->repeat_delay_ms == 0)
        return make_finding("Key repeat", "not measured yet: hold a key", nullptr);
    const int gap_ms = key_test->repeat_delay_ms - controls->tap_ms;
    const Label advice = format_label("A held key will stall. Set controls.glide_ms to %d.",
                                      (gap_ms + 49) / 10 * 10);
    return make_finding("Key repeat",
                        format_label("after %d ms, then every %d ms", key_test->repeat_delay_ms,
                                     key_test->repeat_interval_ms)
                            .text,
                        gap_ms > controls->glide_ms && !terminal->reports_releases ? advice.text
                                                                                   : nullptr);
}

static Finding check_mouse(const TerminalInfo *terminal, const ControlSettings *controls,
                           const KeyTest *key_test)
{
    if (!controls->mouse)
        return make_finding("Mouse", "turned off", nullptr);
    if (key_test->saw_mouse)
        return make_finding(
            "Mouse", format_label("yes, at column %d", key_test->mouse_column + 1).text, nullptr);
    return make_finding("Mouse", terminal->has_mouse ? "not seen yet: move it here" : "no",
                        nullptr);
}

static Finding check_link(const LinkState *link)
{
    if (!link->replies_to_probes)
        return make_finding(
            "Round trip", "no answer",
            "Frames cannot be paced. If the picture lags, try --detail lean --fps 15.");
    const Label value =
        format_label("%d ms; a full screen takes %d ms", link->round_trip_ms, link->screenful_ms);
    if (link->slow)
        return make_finding("Round trip", value.text,
                            "The link is thin. ssh -C makes it go further.");
    const bool is_multiplexed = getenv("TMUX") || getenv("STY");
    return make_finding(
        "Round trip", value.text,
        is_multiplexed ? "tmux and screen hide the link. If it lags, try --detail lean." : nullptr);
}

static Finding check_media_helper(bool has_helper)
{
    const char *missing_text =
        getenv("SSH_CONNECTION") ? "not through SSH" : "no: they need trolley-media";
    return make_finding("Sound, pads", has_helper ? "yes, by trolley-media" : missing_text,
                        nullptr);
}

DiagnosticsReport diagnostics_create_report(const TerminalInfo *terminal,
                                            const Preferences *preferences, const KeyTest *key_test,
                                            bool has_helper)
{
    const DisplayMode display_mode = preferences_get_display_mode(&preferences->display, *terminal);
    const ControlSettings *controls = &preferences->controls;
    const Finding findings[] = {
        check_terminal(terminal),
        check_colors(terminal, display_mode, preferences->display.color),
        check_unicode(terminal, display_mode),
        check_key_releases(terminal, controls),
        check_key_repeat(terminal, controls, key_test),
        check_mouse(terminal, controls, key_test),
        check_link(&terminal->link),
        make_finding("Sync output", terminal->has_sync ? "yes" : "no", nullptr),
        check_media_helper(has_helper),
    };
    DiagnosticsReport report = {.count = COUNT_OF(findings)};
    memcpy(report.findings, findings, sizeof findings);
    return report;
}

void diagnostics_free_report(DiagnosticsReport *report)
{
    for (int i = 0; i < report->count; i++) {
        free(report->findings[i].value);
        free(report->findings[i].advice);
    }
    report->count = 0;
}
