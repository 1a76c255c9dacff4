#include "screens/profile_recovery.h"

#include "base/alloc.h"
#include "screens/menu.h"

typedef enum : uint8_t {
    CHOICE_RESTORE,
    CHOICE_QUIT,
    CHOICE_OTHER_PROFILE,
    CHOICE_RESET,
    CHOICE_COUNT
} RecoveryChoice;

typedef struct {
    /* A RecoveryChoice. */
    int cursor;
    bool has_backup;
    int64_t backup_dollars;
} RecoveryState;

static void open_screen(App *app, Screen *screen)
{
    RecoveryState *state = screen->state;
    Profile backup;
    state->has_backup = profile_file_read_backup(app->profile_file, &backup);
    state->backup_dollars = backup.inventory.wallet.balances[CURRENCY_DOLLARS];
    state->cursor = state->has_backup ? CHOICE_RESTORE : CHOICE_QUIT;
    profile_free(&backup);
}

static void recover_profile(App *app, bool from_backup)
{
    AUTO_FREE char *copy_name = nullptr;
    if (!profile_file_recover(app->profile_file, from_backup, &copy_name))
        return;
    app_replace_screen(app, app->screens->main_menu);
    if (copy_name)
        app_show_notice(app, GREEN, "The damaged file is kept as %s.", copy_name);
    else
        app_show_notice(app, GREEN, "It is whole again.");
    app_load_preferences(app);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    RecoveryState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    menu_move_cursor(app, screen, &state->cursor, event.action, CHOICE_COUNT);
    if (event.action != ACTION_CONFIRM)
        return;
    if (state->cursor == CHOICE_QUIT)
        app_pop_screen(app);
    else if (state->cursor == CHOICE_OTHER_PROFILE)
        app_push_screen(app, app->screens->profile_select);
    else if (state->cursor == CHOICE_RESET || state->has_backup)
        recover_profile(app, state->cursor == CHOICE_RESTORE);
}

static ListRow get_row(const void *context, int index)
{
    static const char *const LABELS[CHOICE_COUNT] = {[CHOICE_RESTORE] = "Restore backup",
                                                     [CHOICE_QUIT] = "Quit, and leave it be",
                                                     [CHOICE_OTHER_PROFILE] = "Another profile",
                                                     [CHOICE_RESET] = "Start afresh"};
    const RecoveryState *state = context;
    if (index != CHOICE_RESTORE)
        return make_list_row(LABELS[index], "", GREY);
    ListRow row = make_list_row(
        LABELS[index], state->has_backup ? format_dollars(state->backup_dollars).text : "none",
        GOLD);
    row.dimmed = !state->has_backup;
    return row;
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const RecoveryState *state = screen->state;
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    const Hints hints = menu_make_hints(app, "choose");
    const MenuFrame frame = {.heading = "DAMAGED PROFILE",
                             .status_text = app->profile_file->name,
                             .notice = "",
                             .hints = &hints};
    const Canvas body = menu_frame_draw(canvas, app->assets, &frame);
    const MenuPanes panes =
        menu_frame_split(&body, assets_get_sprite(app->assets, "screen.help"), CHOICE_COUNT);
    widget_draw_list(&panes.list, get_row, state, CHOICE_COUNT, state->cursor, elapsed_ms);

    const int row_count = widget_draw_paragraph(
        &panes.detail,
        "This profile cannot be read. Whatever you choose, the damaged file is kept. The backup is "
        "the profile as it was before its last save.",
        make_plain_style(SILVER), elapsed_ms);
    const Canvas error_pane = canvas_get_region(
        &panes.detail, (Rect){.y = row_count + 1, .width = body.width, .height = body.height});
    if (app->profile_file->error.message)
        widget_draw_paragraph(&error_pane, app->profile_file->error.message,
                              make_plain_style(ORANGE), elapsed_ms);
}

const ScreenType PROFILE_RECOVERY_SCREEN = {
    .state_size = sizeof(RecoveryState),
    .open = open_screen,
    .handle_input = handle_input,
    .draw = draw_screen,
};
