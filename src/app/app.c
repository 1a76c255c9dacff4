#include "app/app.h"

#include "base/alloc.h"
#include "profile/profile_names.h"

#include <pwd.h>
#include <unistd.h>

void app_free(App *app)
{
    app_close_race(app);
    helper_client_close(&app->audio.helper);
    screen_stack_free(&app->stack);
    free_string(&app->notice.text);
    free_string(&app->tuning_error.text);
}

bool app_is_screen_available(const App *app, const ScreenType *type)
{
    return type->availability !=
           (app->arcade ? AVAILABLE_OUTSIDE_ARCADE : AVAILABLE_IN_ARCADE_ONLY);
}

Screen *app_push_screen(App *app, const ScreenType *type)
{
    if (!app_is_screen_available(app, type)) {
        app_show_notice(app, ORANGE, "That screen is unavailable in the arcade.");
        return nullptr;
    }
    Screen *screen = screen_stack_push(&app->stack, type);
    screen->animation_start_time = app->now;
    if (type->open)
        type->open(app, screen);
    return screen;
}

void app_pop_to_screen(App *app, const Screen *screen)
{
    if (app->stack.top == screen)
        return;
    while (app->stack.top != screen) {
        Screen *popped = screen_stack_pop(&app->stack);
        if (popped->type->close)
            popped->type->close(app, popped);
    }
    if (screen && screen->type->resume)
        screen->type->resume(app, app->stack.top);
}

void app_pop_screen(App *app)
{
    app_pop_to_screen(app, app->stack.top->below);
}

void app_replace_screen(App *app, const ScreenType *type)
{
    app_pop_screen(app);
    app_push_screen(app, type);
}

void app_show_notice(App *app, Color color, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = format_string_va(format, arguments);
    va_end(arguments);
    app_clear_notice(app);
    app->notice = (Notice){.text = text, .color = color, .start_time = app->now};
}

void app_clear_notice(App *app)
{
    free_string(&app->notice.text);
}

void app_start_race(App *app, const RaceOptions *options, const Tuning *tuning)
{
    const RacePresenter presenter = race_presenter_create(
        MODES[options->mode_id].view, app->race ? &app->race->presenter : nullptr);
    /* Closing first lets the new race reuse the old one's memory. */
    app_close_race(app);
    app->race = race_session_create(options, tuning, &app->preferences.controls, app->profile_file,
                                    presenter);
}

void app_close_race(App *app)
{
    race_session_close(app->race);
    app->race = nullptr;
}

void app_load_preferences(App *app)
{
    AUTO_ERROR conflict = {};
    app->preferences = app->tuning->preferences;
    if (!preferences_restore(&app->preferences, &app->tuning->config, app->profile_file,
                             !app->overrides->uses_custom_files, &conflict))
        app_show_notice(app, ORANGE, "Reset a key binding that conflicts with trolley.ini: %s.",
                        conflict.message);
    preferences_apply_overrides(&app->preferences, app->overrides);
}

static void replace_tuning(App *app, Tuning *tuning)
{
    app_close_race(app);
    profile_file_set_rules(app->profile_file, &tuning->catalogues, &tuning->career);
    tuning_free(app->tuning);
    app->tuning = tuning;
    app_show_notice(app, GREEN, "The new tuning is in force.");
    app_load_preferences(app);
    for (Screen *screen = app->stack.top; screen; screen = screen->below)
        if (screen->type->handle_tuning_reload)
            screen->type->handle_tuning_reload(app, screen);
}

void app_reload_files(App *app)
{
    profile_file_refresh(app->profile_file);
    free_string(&app->tuning_error.text);
    if (config_hash_file_metadata(app->sources) == app->tuning->metadata_hash)
        return;

    Tuning *tuning = tuning_load(app->sources, app->assets);
    const ErrorList *errors = &tuning->config.errors;
    if (errors->count == 0) {
        replace_tuning(app, tuning);
        return;
    }
    if (!app->arcade)
        app->tuning_error =
            (Notice){.text = format_string("Configuration not reloaded: %s",
                                           error_strip_directory(errors->messages[0])),
                     .color = ORANGE,
                     .start_time = app->now};
    tuning_free(tuning);
}

/* Returns "" if the player has no name of their own. */
static const char *get_player_name(const App *app)
{
    if (app->arcade)
        return profile_get_nickname(app_get_profile(app));
    if (!text_equals(app->profile_file->name, DEFAULT_PROFILE))
        return app->profile_file->name;
    const struct passwd *user = app->lobby ? getpwuid(getuid()) : nullptr;
    return user && profile_name_is_valid(user->pw_name) ? user->pw_name : "";
}

Player app_make_player(const App *app, ModeId mode_id)
{
    const Inventory *inventory = app_get_inventory(app);
    const Rewards *rewards = &app->tuning->career.rewards;
    const int64_t xp = progression_get_xp(&app_get_profile(app)->document);
    const char *name = get_player_name(app);
    Player player = {.loadout = inventory_get_selected_loadout(
                         inventory, tuning_get_catalogue(app->tuning, mode_id)),
                     .cosmetics = inventory_get_cosmetics(inventory)};
    text_copy_utf8(player.name, sizeof player.name,
                   *name ? name : rewards->ranks[rewards_get_career_rank(rewards, xp)].name);
    return player;
}
