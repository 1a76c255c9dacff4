/* The state that all screens share, and navigation between them. Times are in microseconds. An App
 * owns its screens, race, notices and media helper, which app_free frees, and borrows the rest. */
#ifndef TROLLEY_APP_APP_H
#define TROLLEY_APP_APP_H

#include "app/audio.h"
#include "app/screen_stack.h"
#include "session/arcade_session.h"

constexpr int MIN_WIDTH = 60;
constexpr int MIN_HEIGHT = 20;

/* A one-line message to the player. */
typedef struct {
    /* Allocated; nullptr if there is no message. */
    char *text;
    Color color;
    int64_t start_time;
} Notice;

struct App {
    /* Replaced when its files change. The creator of the App frees the last one. */
    Tuning *tuning;
    const ConfigSources *sources;
    const Overrides *overrides;
    const AssetStore *assets;
    ProfileFile *profile_file;
    /* The tuning's preferences, with the profile's and then overrides applied. */
    Preferences preferences;
    TerminalInfo terminal;
    DisplayMode display;

    /* The game ends when the stack is empty. */
    ScreenStack stack;
    /* The table through which screens open each other. Opaque to the app layer. */
    const struct ScreenRegistry *screens;
    /* The current or most recent race, or nullptr. */
    RaceSession *race;
    /* nullptr outside a lobby. The lobby screen owns it. */
    LobbySession *lobby;
    /* nullptr outside the arcade. */
    ArcadeSession *arcade;
    uint64_t next_seed;
    Audio audio;

    /* notice lasts until the next key, and tuning_error until the tuning files are valid. */
    Notice notice, tuning_error;
    /* Whether the game is ending with an error, whose message is in notice. */
    bool failed;
    /* Whether input has changed the frame, which is then drawn as early as possible. */
    bool redraw_requested;
    int64_t now;
    /* Equal to now, except that it stops while the player is idle. */
    int64_t animation_time;
};

/* The screen stack must be empty. */
void app_free(App *app);

bool app_is_screen_available(const App *app, const ScreenType *type);
/* Returns the new screen; or, with a notice, nullptr if it is not available. */
Screen *app_push_screen(App *app, const ScreenType *type);
void app_pop_screen(App *app);
/* Pops every screen above screen, or all of them if it is nullptr. */
void app_pop_to_screen(App *app, const Screen *screen);
void app_replace_screen(App *app, const ScreenType *type);

PRINTF_LIKE(3, 4) void app_show_notice(App *app, Color color, const char *format, ...);
void app_clear_notice(App *app);

/* Replaces app->race with a new session under tuning. options must not point into app->race. */
void app_start_race(App *app, const RaceOptions *options, const Tuning *tuning);
void app_close_race(App *app);

/* Recomputes app->preferences, at the start and after a change of profile or tuning. */
void app_load_preferences(App *app);
/* Reloads the profile and the tuning if their files have changed. A new tuning closes app->race;
 * an invalid one sets tuning_error, and the old one stays in use. */
void app_reload_files(App *app);

/* Returns the catalogue of the top screen. */
static inline const Catalogue *app_get_catalogue(const App *app)
{
    return &app->tuning->catalogues.items[app->stack.top ? app->stack.top->catalogue_index : 0];
}

static inline const Profile *app_get_profile(const App *app)
{
    return &app->profile_file->profile;
}

static inline const Inventory *app_get_inventory(const App *app)
{
    return &app->profile_file->profile.inventory;
}

/* Returns the balance in the currency of the top screen's catalogue. */
static inline int64_t app_get_balance(const App *app)
{
    return app_get_inventory(app)->wallet.balances[app_get_catalogue(app)->currency];
}

/* Returns the selected vehicle of the top screen's catalogue, or -1. */
static inline int app_get_selected_vehicle(const App *app)
{
    return inventory_get_selected_vehicle(app_get_inventory(app), app_get_catalogue(app));
}

static inline bool app_has_race_screen(const App *app)
{
    return screen_stack_find_kind(&app->stack, SCREEN_KIND_RACE);
}

/* Returns the profile as a racer in a mode. The default profile is named after its career rank, or
 * in a lobby after the login. */
Player app_make_player(const App *app, ModeId mode_id);

#endif
