#include "screens/mall/track_select.h"

#include "modes/mall/vehicles.h"
#include "screens/level_select.h"

#include <string.h>

/* A player whose top speed is below this fraction of the rival's is warned. */
constexpr double MIN_COMPETITIVE_SPEED_RATIO = 0.85;
/* The max_obstacles that fills the clutter meter. */
constexpr double FULL_METER_OBSTACLES = 18;

static const MallRules *get_rules(const App *app)
{
    return app->tuning->rules[MODE_MALL];
}

static void open_screen(App *app, Screen *screen)
{
    level_select_init(app, screen, MODE_MALL);
}

static ListRow get_row(const void *context, int index)
{
    return level_select_make_row(context, MODE_MALL, index,
                                 get_rules(context)->tracks[index].is_bonus ? "bonus" : "");
}

static Label format_rival(const Catalogue *catalogue, const Track *track)
{
    const Loadout rival = mall_get_rival_loadout(track, catalogue);
    int part_count = 0;
    for (int part = 0; part < catalogue->part_count; part++)
        part_count += rival.part_levels[part];
    const Label parts = format_label("%d part%s", part_count, part_count == 1 ? "" : "s");
    return format_label("%s, %s%s", catalogue->vehicles[rival.vehicle].item.name,
                        part_count == 0 ? "stock" : parts.text,
                        track->rival_aggression == AGGRESSION_AGGRESSIVE ? ", aggressive" : "");
}

static void draw_speed_comparison(const App *app, const Track *track, const Canvas *pane, int y,
                                  int elapsed_ms)
{
    const Catalogue *catalogue = app_get_catalogue(app);
    const MallScales *scales = &get_rules(app)->scales;
    const Loadout player = inventory_get_selected_loadout(app_get_inventory(app), catalogue);
    const Loadout rival = mall_get_rival_loadout(track, catalogue);
    const double player_speed = mall_compute_handling(scales, catalogue, &player).top_speed;
    const double rival_speed = mall_compute_handling(scales, catalogue, &rival).top_speed;
    const bool is_too_slow = player_speed < MIN_COMPETITIVE_SPEED_RATIO * rival_speed;

    const Units units = app->preferences.display.units;
    const Label rival_text = format_speed(rival_speed, units);
    const Label comparison =
        format_label("%.*s to your %s%s", (int)strcspn(rival_text.text, " "), rival_text.text,
                     format_speed(player_speed, units).text, is_too_slow ? ": a long shot" : "");
    menu_draw_field(pane, y, "", comparison.text, is_too_slow ? ORANGE : GREY, elapsed_ms);
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    static const char *const LAYOUT_NAMES[] = {[LAYOUT_OPEN] = "open floor",
                                               [LAYOUT_NARROWING] = "narrowing",
                                               [LAYOUT_SPLIT] = "split aisles",
                                               [LAYOUT_WINDING] = "winding"};
    const LevelSelectState *state = screen->state;
    const Track *track = &get_rules(app)->tracks[state->cursor];
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    const ListPage page = {.heading = "MALL RACE",
                           .emblem = "screen.tracks",
                           .hints = menu_make_hints(app, "race"),
                           .get_row = get_row,
                           .context = app,
                           .row_count = get_rules(app)->track_count,
                           .cursor = state->cursor};
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);
    const Label sprite = format_label("poster.%s", track->scenery);
    const Canvas fields =
        level_select_draw_poster(app, screen, &pane,
                                 (Poster){.sprite = sprite.text,
                                          .name = track->name,
                                          .description = track->description,
                                          .name_color = (Color)track->neon_color});

    const Label course = format_label("%s, %s", format_clock(track->duration_seconds).text,
                                      LAYOUT_NAMES[track->layout]);
    menu_draw_field(&fields, 0, "Prize", format_dollars(track->prize_dollars).text, GOLD,
                    elapsed_ms);
    menu_draw_field(&fields, 1, "Course", course.text, WHITE, elapsed_ms);
    menu_draw_field(&fields, 2, "Clutter", "", WHITE, elapsed_ms);
    widget_draw_meter(&fields, FIELD_NAME_COLUMNS, 2, 10,
                      track->max_obstacles / FULL_METER_OBSTACLES, ORANGE);
    menu_draw_field(&fields, 3, "Rival", format_rival(app_get_catalogue(app), track).text, WHITE,
                    elapsed_ms);
    draw_speed_comparison(app, track, &fields, 4, elapsed_ms);
}

const ScreenType MALL_TRACK_SELECT_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(LevelSelectState),
    .open = open_screen,
    .handle_tuning_reload = level_select_handle_tuning_reload,
    .handle_input = level_select_handle_input,
    .draw = draw_screen,
};
