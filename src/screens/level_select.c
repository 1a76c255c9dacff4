#include "screens/level_select.h"

#include "screens/solo_race.h"

void level_select_open(App *app, ModeId mode_id, int level_index)
{
    LevelSelectState *state =
        app_push_screen(app, app->screens->modes[mode_id]->level_select)->state;
    state->cursor = level_index;
}

void level_select_init(const App *app, Screen *screen, ModeId mode_id)
{
    LevelSelectState *state = screen->state;
    state->mode_id = mode_id;
    screen->catalogue_index = tuning_get_catalogue(app->tuning, mode_id)->index;
}

static int count_levels(const App *app, const LevelSelectState *state)
{
    return ruleset_count_levels(&app->tuning->rulesets[state->mode_id]);
}

void level_select_handle_tuning_reload(const App *app, Screen *screen)
{
    LevelSelectState *state = screen->state;
    state->cursor = min_int(state->cursor, count_levels(app, state) - 1);
}

void level_select_start_race(App *app, const LevelSelectState *state)
{
    start_solo_race(
        app, (RaceOptions){.mode_id = state->mode_id, .setup = {.level_index = state->cursor}});
}

void level_select_handle_input(App *app, Screen *screen, InputEvent event)
{
    LevelSelectState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    menu_move_cursor(app, screen, &state->cursor, event.action, count_levels(app, state));
    if (event.action == ACTION_CONFIRM)
        level_select_start_race(app, state);
}

ListRow level_select_make_row(const App *app, ModeId mode_id, int level_index, const char *note)
{
    const Ruleset *ruleset = &app->tuning->rulesets[mode_id];
    const Level level = ruleset_get_level(ruleset, level_index);
    const bool has_win =
        records_has_win(&app_get_profile(app)->document, ruleset->mode->id, level.id);
    ListRow row = make_list_row(level.name, format_label("%s%s", note, has_win ? " ★" : "").text,
                                has_win ? GOLD : GREY);
    row.short_note = has_win ? "★" : "";
    return row;
}

Canvas level_select_draw_poster(const App *app, const Screen *screen, const Canvas *pane,
                                Poster poster)
{
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    const Canvas details = menu_draw_sprite(app, pane, poster.sprite, 9);
    const Canvas name_row = canvas_get_row(&details, 0);
    const Canvas description_pane =
        canvas_get_region(&details, (Rect){.y = 1, .width = details.width, .height = 3});
    widget_draw_marquee(&name_row, poster.name, make_bold_style(poster.name_color), elapsed_ms);
    widget_draw_paragraph(&description_pane, poster.description,
                          make_plain_style(DESCRIPTION_COLOR), elapsed_ms);
    return canvas_get_region(&details,
                             (Rect){.y = 4, .width = details.width, .height = details.height});
}
