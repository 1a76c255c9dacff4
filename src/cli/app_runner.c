#include "cli/app_runner.h"

#include "app/main_loop.h"
#include "base/alloc.h"
#include "screens/diagnostics.h"
#include "screens/level_select.h"
#include "screens/lobby.h"
#include "screens/registry.h"
#include "screens/solo_race.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void open_race(App *app, const RaceOptions *race_options)
{
    if (!race_options->simulated_skill) {
        app_push_screen(app, app->screens->main_menu);
        level_select_open(app, race_options->mode_id, race_options->setup.level_index);
    }
    start_solo_race(app, *race_options);
}

static uint64_t get_initial_seed(const Options *options)
{
    return options->has_seed ? options->seed : hash_int((uint64_t)time(nullptr), getpid()) >> 32;
}

static void print_line(const char *name, const char *value)
{
    AUTO_FREE char *line = format_string("%-14s%s", name, value);
    text_make_printable(line);
    puts(line);
}

/* Prints the report after the terminal is restored, so that it can be copied from the scrollback.
 */
static void print_diagnostics(const App *app)
{
    DiagnosticsReport report = diagnostics_get_last_report(app);
    for (int i = 0; i < report.count; i++) {
        print_line(report.findings[i].name, report.findings[i].value);
        if (report.findings[i].advice)
            print_line("", report.findings[i].advice);
    }
    diagnostics_free_report(&report);
    print_line("Profile", app->profile_file->path);
    AUTO_FREE char *files = config_format_files(&app->tuning->config);
    print_line("Tuning", files);
}

static bool should_use_profile(StartTarget target)
{
    return target.race_options ? !target.race_options->simulated_skill
                               : target.screen != &DIAGNOSTICS_SCREEN;
}

static void open_screens(App *app, const Options *options, StartTarget target)
{
    if (app->profile_file->status == PROFILE_DAMAGED && should_use_profile(target))
        app_push_screen(app, app->screens->profile_recovery);
    else if (target.lobby_address)
        app->failed = !lobby_screen_join(app, target.lobby_address);
    else if (target.is_host)
        app->failed =
            !lobby_screen_host(app, target.race_options->mode_id,
                               target.race_options->setup.level_index, options->listen_address);
    else if (target.race_options)
        open_race(app, target.race_options);
    else
        app_push_screen(app, target.screen);
}

/* Saves the profile, and reports that or any error that ended the game. Returns an exit status. */
static int finish_app(const App *app, int signal_number)
{
    ProfileFile *file = app->profile_file;
    if (!profile_file_flush(file))
        return report_error(
            EXIT_FAILURE, "cannot save %s: %s", app->arcade ? "your profile" : file->path,
            app->arcade ? error_strip_directory(file->error.message) : file->error.message);
    if (app->failed)
        return report_error(EXIT_FAILURE, "%s", app->notice.text);
    return signal_number ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int run_in_terminal(App *app, const Startup *startup, StartTarget target)
{
    AUTO_ERROR error = {};
    Terminal *terminal = terminal_open(app->preferences.display.color == COLOR_SETTING_256, &error);
    if (!terminal)
        return report_error(EXIT_FAILURE, "%s", error.message);
    open_screens(app, startup->options, target);
    AUTO_FREE char *helper_path = app->arcade ? nullptr : startup_find_helper(startup);
    const int signal_number = main_loop_run(app, terminal, helper_path);
    terminal_close(terminal);

    if (target.screen == &DIAGNOSTICS_SCREEN)
        print_diagnostics(app);
    return finish_app(app, signal_number);
}

int run_app(Startup *startup, ProfileFile *file, StartTarget target)
{
    App app = {.tuning = startup->tuning,
               .sources = &startup->sources,
               .overrides = &startup->options->overrides,
               .assets = &startup->assets,
               .profile_file = file,
               .screens = &SCREEN_REGISTRY,
               .arcade = target.arcade,
               .next_seed = get_initial_seed(startup->options),
               .audio = {.settings = &app.preferences.sound},
               .now = clock_get_time()};
    app_load_preferences(&app);
    const int status = run_in_terminal(&app, startup, target);
    startup->tuning = app.tuning;
    app_free(&app);
    return status;
}

int open_profile_and_run_app(Startup *startup, StartTarget target)
{
    ProfileFile file;
    int status = startup_open_profile(startup, startup->options->profile, &file);
    if (status == EXIT_SUCCESS)
        status = run_app(startup, &file, target);
    if (file.status == PROFILE_DAMAGED && should_use_profile(target))
        status = report_error(EXIT_FAILURE, "the profile is damaged and was not modified: %s",
                              file.error.message);
    profile_file_close(&file);
    return status;
}
