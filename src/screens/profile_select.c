#include "screens/profile_select.h"

#include "profile/profile_names.h"
#include "screens/menu.h"
#include "screens/text_field.h"

#include <stdlib.h>

typedef struct {
    /* The row after the last name creates a profile. */
    int cursor;
    ProfileNames names;
    bool is_naming;
    TextField new_name;
} ProfileSelectState;

/* Returns names->count if name is not listed. */
static int find_name(const ProfileNames *names, const char *name)
{
    int index = 0;
    while (index < names->count && !text_equals(names->items[index].text, name))
        index++;
    return index;
}

/* The current profile is not listed if it has never been saved. */
static void open_screen(App *app, Screen *screen)
{
    ProfileSelectState *state = screen->state;
    state->names = profile_list_names(app->profile_file->directory);
    state->cursor = find_name(&state->names, app->profile_file->name);
}

static void free_state(void *state)
{
    free(((ProfileSelectState *)state)->names.items);
}

static void switch_profile(App *app, const char *name)
{
    if (!profile_file_flush(app->profile_file) && app->profile_file->pending_count > 0)
        return;
    ProfileFile file = profile_file_open(app->profile_file->directory, name,
                                         &app->tuning->catalogues, &app->tuning->career);
    if (file.status == PROFILE_UNUSABLE) {
        app_show_notice(app, ORANGE, "%s", file.error.message);
        profile_file_close(&file);
        return;
    }
    app_close_race(app);
    profile_file_close(app->profile_file);
    *app->profile_file = file;
    /* A CHANGE_GRANT of 0 creates the file of a new profile. */
    if (file.status == PROFILE_MISSING)
        profile_file_commit(app->profile_file, &(ProfileChange){.kind = CHANGE_GRANT});

    app_pop_screen(app);
    if (file.status == PROFILE_DAMAGED)
        app_replace_screen(app, app->screens->profile_recovery);
    else if (app->stack.top->type == app->screens->profile_recovery)
        app_replace_screen(app, app->screens->main_menu);
    app_show_notice(app, GREEN, "Now playing as %s.", name);
    app_load_preferences(app);
}

static void submit_name(App *app, const ProfileSelectState *state)
{
    const TextField name = text_field_trim(state->new_name);
    if (!profile_name_is_valid(name.text))
        app_show_notice(app, ORANGE, PROFILE_NAME_HINT);
    else if (find_name(&state->names, name.text) < state->names.count)
        app_show_notice(app, ORANGE, "Profile '%s' already exists.", name.text);
    else
        switch_profile(app, name.text);
}

static void handle_name_input(App *app, ProfileSelectState *state, Input input)
{
    if (input.key == CODE_ESC && input.phase != KEY_PHASE_RELEASE)
        state->is_naming = false;
    else if (input.key == CODE_ENTER && input_is_press(input))
        submit_name(app, state);
    else
        text_field_handle_input(&state->new_name, input, PROFILE_NAME_MAX_CHARACTERS);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    ProfileSelectState *state = screen->state;
    if (state->is_naming) {
        handle_name_input(app, state, event.input);
        return;
    }
    if (!menu_filter_input(app, event))
        return;
    menu_move_cursor(app, screen, &state->cursor, event.action, state->names.count + 1);
    if (event.action != ACTION_CONFIRM)
        return;
    state->new_name = (TextField){};
    if (state->cursor < state->names.count)
        switch_profile(app, state->names.items[state->cursor].text);
    else
        state->is_naming = true;
}

static InputMode get_input_mode(const App *, const Screen *screen)
{
    const ProfileSelectState *state = screen->state;
    return state->is_naming ? INPUT_MODE_TEXT : INPUT_MODE_KEYS;
}

typedef struct {
    const ProfileNames *names;
    const char *current_name;
} RowContext;

static ListRow get_row(const void *context, int index)
{
    const RowContext *rows = context;
    if (index == rows->names->count)
        return make_list_row("New profile", "+", GREEN);
    const char *name = rows->names->items[index].text;
    return make_list_row(name, text_equals(name, rows->current_name) ? "playing" : "", GOLD);
}

/* Draws name above a barcode that is derived from it. */
static void draw_card(const Canvas *pane, const char *name, Color color)
{
    const Canvas area = canvas_get_region(pane, (Rect){.width = pane->width, .height = 7});
    const Canvas card =
        widget_draw_dialog(&area, min_int(pane->width - 4, 36), 5, "LOYALTY CARD", color);
    const Canvas name_row = canvas_get_row(&card, 1);
    canvas_draw_text(&name_row, min_int(name_row.width - text_get_width(name), 0), 0, name,
                     make_bold_style(WHITE));

    Rng rng = rng_create_stream(0, 0);
    for (; *name; name++)
        rng.state = hash_int(rng.state, *name);
    for (int x = 0; x < card.width; x++)
        canvas_fill(&card, (Rect){.x = x, .y = 3, .width = 1, .height = 2},
                    U"█│║ █"[rng_generate_int(&rng, 0, 4)], make_plain_style(SILVER));
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const ProfileSelectState *state = screen->state;
    const bool is_new = state->cursor == state->names.count;
    const RowContext rows = {.names = &state->names, .current_name = app->profile_file->name};
    const char *confirm_description = is_new ? "name it" : "play as";
    const ListPage page = {.heading = "PROFILES",
                           .hints = state->is_naming ? menu_make_text_hints("start", "cancel")
                                                     : menu_make_hints(app, confirm_description),
                           .get_row = get_row,
                           .context = &rows,
                           .row_count = state->names.count + 1,
                           .cursor = state->cursor};
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);

    if (state->is_naming)
        draw_card(&pane, format_label("%s_", state->new_name.text).text, GOLD);
    else
        draw_card(&pane, is_new ? "" : state->names.items[state->cursor].text, PINK);
    const Canvas help_pane =
        canvas_get_region(&pane, (Rect){.y = 8, .width = pane.width, .height = pane.height});
    widget_draw_paragraph(&help_pane,
                          state->is_naming
                              ? "Type a name."
                              : "Each profile has its own money, garage, records and settings. "
                                "Start as one with trolley --profile NAME; trolley profile renames "
                                "and deletes them.",
                          make_plain_style(DESCRIPTION_COLOR), menu_get_elapsed_ms(app, screen));
}

const ScreenType PROFILE_SELECT_SCREEN = {
    .state_size = sizeof(ProfileSelectState),
    .open = open_screen,
    .free_state = free_state,
    .handle_input = handle_input,
    .draw = draw_screen,
    .get_input_mode = get_input_mode,
};
