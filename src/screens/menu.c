#include "screens/menu.h"

#include "base/alloc.h"

constexpr int MS_PER_DAY = 86'400'000;

void menu_open_console(App *app)
{
    if (app->lobby)
        app_show_notice(app, ORANGE, "The console is unavailable in multiplayer.");
    else if (app->profile_file->status == PROFILE_DAMAGED)
        app_show_notice(app, ORANGE, "The console is unavailable: the profile is damaged.");
    else
        app_push_screen(app, app->screens->console);
}

int action_to_direction(Action action)
{
    return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
}

bool menu_filter_input(App *app, InputEvent event)
{
    const Input input = event.input;
    const Action action = event.action;
    const bool is_direction =
        action == ACTION_UP || action == ACTION_DOWN || action_to_direction(action) != 0;
    if (input.kind != INPUT_KEY || input.key == CODE_SHIFT || input.phase == KEY_PHASE_RELEASE ||
        (input.phase == KEY_PHASE_REPEAT && !is_direction))
        return false;

    app_clear_notice(app);
    if (action == ACTION_BACK || action == ACTION_LEAVE) {
        audio_play_effect(&app->audio, "back");
        app_pop_screen(app);
        return false;
    }
    if (action == ACTION_HELP && app->stack.top->type != app->screens->help) {
        app_push_screen(app, app->screens->help);
        return false;
    }
    if (action == ACTION_CONSOLE) {
        menu_open_console(app);
        return false;
    }
    if (action == ACTION_CONFIRM || is_direction)
        audio_play_effect(&app->audio, is_direction ? "move" : "choose");
    return true;
}

void menu_move_cursor(const App *app, Screen *screen, int *cursor, Action action, int row_count)
{
    if ((action != ACTION_UP && action != ACTION_DOWN) || row_count == 0)
        return;
    *cursor = wrap_int(*cursor + (action == ACTION_UP ? -1 : 1), row_count);
    screen->animation_start_time = app->now;
}

/* Wraps around daily, so that the result fits an int. */
static int get_animation_ms(const App *app, int64_t start_time)
{
    return (int)(max_int64(app->animation_time - start_time, 0) / MILLISECONDS % MS_PER_DAY);
}

int menu_get_elapsed_ms(const App *app, const Screen *screen)
{
    return get_animation_ms(app, screen->animation_start_time);
}

Label menu_format_key(const App *app, Action action)
{
    return key_format_caption(bindings_get_primary_key(&app->preferences.keys, action),
                              app->display.ascii);
}

void menu_add_hint(const App *app, Hints *hints, Action action, const char *description)
{
    hints_add(hints, menu_format_key(app, action).text, description);
}

void menu_add_hint_pair(const App *app, Hints *hints, Action first, Action second,
                        const char *description)
{
    const Label first_key = menu_format_key(app, first);
    const Label second_key = menu_format_key(app, second);
    const bool are_symbols =
        (unsigned char)first_key.text[0] >= 0x80 && (unsigned char)second_key.text[0] >= 0x80;
    hints_add(hints,
              format_label("%s%s%s", first_key.text, are_symbols ? "" : "/", second_key.text).text,
              description);
}

Hints menu_make_hints(const App *app, const char *confirm_description)
{
    Hints hints = {};
    menu_add_hint_pair(app, &hints, ACTION_UP, ACTION_DOWN, "move");
    if (confirm_description)
        menu_add_hint(app, &hints, ACTION_CONFIRM, confirm_description);
    menu_add_hint(app, &hints, ACTION_BACK, app->stack.top->below ? "back" : "quit");
    menu_add_hint(app, &hints, ACTION_HELP, "help");
    return hints;
}

Hints menu_make_text_hints(const char *enter_description, const char *escape_description)
{
    Hints hints = {};
    hints_add(&hints, "Enter", enter_description);
    hints_add(&hints, "Esc", escape_description);
    return hints;
}

Notice menu_copy_notice(const App *app)
{
    const ProfileFile *file = app->profile_file;
    if (file->pending_count > 0 && file->error.message)
        return (Notice){
            .text = format_string("NOT SAVED: %s", error_strip_directory(file->error.message)),
            .color = RED};
    Notice notice = app->notice.text ? app->notice : app->tuning_error;
    notice.text = copy_string(notice.text ? notice.text : "");
    return notice;
}

Canvas menu_draw_page(const App *app, const Canvas *canvas, const char *heading, const Hints *hints)
{
    const Catalogue *catalogue = app_get_catalogue(app);
    const int vehicle = app_get_selected_vehicle(app);
    Label status = format_money(catalogue->currency, app_get_balance(app));
    if (vehicle >= 0)
        status = format_label("%s · %s", catalogue->vehicles[vehicle].item.name, status.text);

    Notice notice = menu_copy_notice(app);
    const MenuFrame frame = {.heading = heading,
                             .status_text = status.text,
                             .notice = notice.text,
                             .notice_color = notice.color,
                             .notice_ms = get_animation_ms(app, notice.start_time),
                             .hints = hints};
    const Canvas body = menu_frame_draw(canvas, app->assets, &frame);
    free_string(&notice.text);
    return body;
}

Canvas menu_draw_list_page(const App *app, const Screen *screen, const Canvas *canvas,
                           const ListPage *page)
{
    const Canvas body = menu_draw_page(app, canvas, page->heading, &page->hints);
    const Sprite *emblem = assets_get_sprite(app->assets, page->emblem ? page->emblem : "");
    const MenuPanes panes = menu_frame_split(&body, emblem, page->row_count);
    widget_draw_list(&panes.list, page->get_row, page->context, page->row_count, page->cursor,
                     menu_get_elapsed_ms(app, screen));
    return panes.detail;
}

void menu_draw_field(const Canvas *pane, int y, const char *name, const char *value, Color color,
                     int elapsed_ms)
{
    const Canvas row = canvas_get_row(pane, y);
    widget_draw_field(&row, FIELD_NAME_COLUMNS, name, value, color, elapsed_ms);
}

Canvas menu_draw_sprite(const App *app, const Canvas *pane, const char *name, int reserved_rows)
{
    return menu_frame_draw_sprite(pane, assets_get_sprite(app->assets, name), reserved_rows);
}
