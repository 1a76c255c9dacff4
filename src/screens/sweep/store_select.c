#include "screens/sweep/store_select.h"

#include "modes/sweep/rules.h"
#include "screens/level_select.h"
#include "view/sweep/progression_panel.h"

#include <time.h>

/* The rows after the stores. */
typedef enum : uint8_t { LINK_SHOP, LINK_UPGRADES, LINK_GARAGE, LINK_COUNT } LinkId;

static const struct {
    const char *label, *description;
} LINKS[LINK_COUNT] = {
    [LINK_SHOP] = {.label = "Cart shop",
                   .description = "Ten ways to carry the shopping. Looking is free."},
    [LINK_UPGRADES] = {.label = "Gear",
                       .description =
                           "Wheels, add-ons, engines, upgrades, hats, paints and horns."},
    [LINK_GARAGE] = {.label = "Garage",
                     .description = "Pick the cart to race; fit and remove gear."},
};

static const SweepRules *get_rules(const App *app)
{
    return app->tuning->rules[MODE_SWEEP];
}

static void open_screen(App *app, Screen *screen)
{
    level_select_init(app, screen, MODE_SWEEP);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    const ScreenType *const linked_screens[LINK_COUNT] = {[LINK_SHOP] = app->screens->shop,
                                                          [LINK_UPGRADES] = app->screens->upgrades,
                                                          [LINK_GARAGE] = app->screens->garage};
    LevelSelectState *state = screen->state;
    const int store_count = get_rules(app)->store_count;
    if (!menu_filter_input(app, event))
        return;
    menu_move_cursor(app, screen, &state->cursor, event.action, store_count + LINK_COUNT);
    if (event.action != ACTION_CONFIRM)
        return;
    if (state->cursor < store_count)
        level_select_start_race(app, state);
    else
        app_push_screen(app, linked_screens[state->cursor - store_count]);
}

static ListRow get_row(const void *context, int index)
{
    const int store_count = get_rules(context)->store_count;
    return index < store_count ? level_select_make_row(context, MODE_SWEEP, index, "")
                               : make_list_row(LINKS[index - store_count].label, "...", CYAN);
}

static Canvas draw_poster(const App *app, const Screen *screen, const Canvas *pane, int cursor)
{
    const SweepRules *rules = get_rules(app);
    if (cursor >= rules->store_count)
        return level_select_draw_poster(
            app, screen, pane,
            (Poster){.sprite = "screen.challenges",
                     .name = LINKS[cursor - rules->store_count].label,
                     .description = LINKS[cursor - rules->store_count].description,
                     .name_color = CYAN});
    const StoreDef *store = &rules->stores[cursor];
    const Label sprite = format_label("poster.%s", store->poster);
    return level_select_draw_poster(app, screen, pane,
                                    (Poster){.sprite = sprite.text,
                                             .name = store->name,
                                             .description = store->description,
                                             .name_color = GOLD});
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const LevelSelectState *state = screen->state;
    const int store_count = get_rules(app)->store_count;
    const ListPage page = {
        .heading = "STORE SWEEP",
        .emblem = "screen.sweep",
        .hints = menu_make_hints(app, state->cursor < store_count ? "race" : "choose"),
        .get_row = get_row,
        .context = app,
        .row_count = store_count + LINK_COUNT,
        .cursor = state->cursor};
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);
    const Canvas panel = draw_poster(app, screen, &pane, state->cursor);
    progression_panel_draw(&panel, &app->tuning->career.rewards, &app_get_profile(app)->document,
                           day_from_unix_time(time(nullptr)), menu_get_elapsed_ms(app, screen));
}

const ScreenType SWEEP_STORE_SELECT_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(LevelSelectState),
    .open = open_screen,
    .handle_tuning_reload = level_select_handle_tuning_reload,
    .handle_input = handle_input,
    .draw = draw_screen,
};
