#include "screens/solo_race.h"

#include "screens/shopping.h"

void start_solo_race(App *app, RaceOptions options)
{
    AUTO_ERROR error = {};
    const RaceOptionIds ids = race_options_to_ids(&options, app->tuning);
    app_reload_files(app);
    if (!race_options_from_ids(&options, &ids, app->tuning, &error)) {
        app_show_notice(app, ORANGE, "%s", error.message);
        return;
    }

    Player *player = &options.setup.players[0];
    if (options.simulated_skill) {
        text_copy(player->name, sizeof player->name, "The Stand-In");
    } else {
        if (mode_has_catalogue(MODES[options.mode_id].mode))
            ensure_vehicle_owned(app);
        *player = app_make_player(app, options.mode_id);
    }
    options.setup.seed = app->next_seed++;
    app_start_race(app, &options, app->tuning);
    app_push_screen(app, app->screens->race);
}
