#include "screens/rainbow/aisle_select.h"

#include "modes/rainbow/mode.h"
#include "modes/rainbow/rules.h"
#include "screens/level_select.h"

static void open_screen(App *app, Screen *screen)
{
    level_select_init(app, screen, MODE_RAINBOW);
}

static ListRow get_row(const void *context, int index)
{
    return level_select_make_row(context, MODE_RAINBOW, index, "");
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const LevelSelectState *state = screen->state;
    const RainbowRules *rules = app->tuning->rules[MODE_RAINBOW];
    const Aisle *aisle = &rules->aisles[state->cursor];
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    const ListPage page = {.heading = "RAINBOW AISLE",
                           .emblem = "result.rainbow-win",
                           .hints = menu_make_hints(app, "race"),
                           .get_row = get_row,
                           .context = app,
                           .row_count = rules->aisle_count,
                           .cursor = state->cursor};
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);
    const Canvas fields = level_select_draw_poster(app, screen, &pane,
                                                   (Poster){.sprite = "poster.rainbow",
                                                            .name = aisle->name,
                                                            .description = aisle->description,
                                                            .name_color = PINK});

    const bool tuned = tuning_has_changed_rules(app->tuning, MODE_RAINBOW,
                                                &(RaceSetup){.level_index = state->cursor});
    const Record record = records_get(&app_get_profile(app)->document,
                                      make_record_key(RAINBOW_MODE.id, aisle->id, tuned));
    const Label goal =
        format_label("%d green markers%s", aisle->markers_to_win, aisle->endless ? ", and on" : "");
    const Label pay =
        format_label("%s a marker", format_dollars(aisle->marker_reward_dollars).text);
    menu_draw_field(&fields, 0, "Goal", goal.text, GREEN, elapsed_ms);
    menu_draw_field(&fields, 1, "Pays", pay.text, GOLD, elapsed_ms);
    menu_draw_field(&fields, 2, "Best", format_label("%d", record_get_best_score(record)).text,
                    WHITE, elapsed_ms);
    menu_draw_field(&fields, 3, "Fastest",
                    record.fastest_ticks > 0 ? format_stopwatch(record.fastest_ticks).text
                                             : "no win yet",
                    WHITE, elapsed_ms);
    if (aisle->power_up_percent > 0)
        menu_draw_field(&fields, 4, "Power-ups", "(S) shield, zzz slow, <W> wide", GOLD,
                        elapsed_ms);
}

const ScreenType RAINBOW_AISLE_SELECT_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(LevelSelectState),
    .open = open_screen,
    .handle_tuning_reload = level_select_handle_tuning_reload,
    .handle_input = level_select_handle_input,
    .draw = draw_screen,
};
