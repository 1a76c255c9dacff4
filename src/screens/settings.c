#include "screens/settings.h"

#include "base/alloc.h"
#include "screens/menu.h"

typedef struct {
    int cursor;
} SettingsState;

typedef enum : uint8_t { ITEM_PREFERENCE, ITEM_KEY_BINDINGS, ITEM_DIAGNOSTICS } SettingsItemKind;

typedef struct {
    /* Its name in trolley.ini, or nullptr. */
    const char *name;
    const char *label;
    /* A format, in which %s is the title of the mode that has a choice of cameras. */
    const char *help;
    /* The increment of an integer. */
    int step;
    SettingsItemKind kind;
} SettingsItem;

static const SettingsItem ITEMS[] = {
    {.name = "controls.steering",
     .label = "Steering",
     .help = "Glide: a tap moves you a little, and holding keeps you going. Latch: you steer until "
             "you press the opposite key or push."},
    {.name = "controls.tap_ms",
     .label = "Tap length",
     .help = "How many milliseconds one tap steers hard for.",
     .step = 17},
    {.name = "controls.glide_ms",
     .label = "Glide length",
     .help = "How many milliseconds a tap glides for. Make it longer if a held key stalls before "
             "it repeats.",
     .step = 40},
    {.name = "controls.key_releases",
     .label = "Key releases",
     .help = "Where the terminal has the kitty keyboard protocol, a key acts for just as long as "
             "it is held."},
    {.name = "controls.mouse",
     .label = "Mouse",
     .help = "Click in a race, and the trolley follows the pointer."},
    {.name = "keys",
     .label = "Keys",
     .help = "Choose the keys for each action.",
     .kind = ITEM_KEY_BINDINGS},
    {.name = "display.glyphs",
     .label = "Characters",
     .help = "Choose ascii if the pictures have gaps or odd symbols."},
    {.name = "display.color",
     .label = "Colours",
     .help = "The most colours to use. If the terminal claims fewer, 256 takes effect at the next "
             "start."},
    {.name = "display.detail",
     .label = "Detail",
     .help = "Lean leaves out the scenery. Auto does so while the link is thin."},
    {.name = "display.fps",
     .label = "Frame rate",
     .help = "The most frames drawn in a second. The race never slows.",
     .step = 5},
    {.name = "display.reduced_motion",
     .label = "Reduced motion",
     .help = "Stops flashes, shakes and fades."},
    {.name = "display.bell",
     .label = "Bell",
     .help = "Rings the terminal's bell for each marker and announcement."},
    {.name = "display.camera",
     .label = "Camera",
     .help = "For %s. Auto is first person, or overhead in lean detail or without colour."},
    {.name = "display.fine_picture",
     .label = "Fine picture",
     .help = "%s fills a very large window with the smallest pixels. It needs a fast link."},
    {.name = "display.units", .label = "Speed in", .help = "For the speedometer."},
    {.name = "sound.mute",
     .label = "Mute",
     .help = "Sound needs trolley-media, and does not come through SSH."},
    {.name = "sound.music", .label = "Music", .help = "Its volume, in percent.", .step = 10},
    {.name = "sound.effects", .label = "Effects", .help = "Their volume, in percent.", .step = 10},
    {.name = "sound.voices",
     .label = "Voices",
     .help = "The announcers' volume, in percent. At 0 they keep to their captions.",
     .step = 10},
    {.name = "gamepad.rumble", .label = "Rumble", .help = "The pad shakes for hits and markers."},
    {.name = "gamepad.tilt",
     .label = "Tilt steering",
     .help = "Turn a pad that has motion sensors like a wheel. Click the left stick to set the "
             "middle."},
    {.label = "Check-up",
     .help = "What this terminal and link can do, with a key test.",
     .kind = ITEM_DIAGNOSTICS},
};

/* Returns the value before (direction -1) or after (direction 1) value. */
static Label get_adjacent_value(const Setting *setting, const char *value, int direction, int step)
{
    if (setting->type == SETTING_BOOL)
        return format_label("%s", text_equals(value, "on") ? "off" : "on");
    int64_t number;
    if (setting->type == SETTING_INT && parse_integer(value, INT32_MIN, INT32_MAX, &number))
        return format_label("%d", clamp_int((int)number + (direction * step), (int)setting->min,
                                            (int)setting->max));

    int choice_count = 1;
    while (setting->choices[choice_count])
        choice_count++;
    const int index = find_string_index(setting->choices, value);
    return format_label("%s", setting->choices[wrap_int(index + direction, choice_count)]);
}

static void change_preference(App *app, const SettingsItem *item, int direction)
{
    const PreferenceKey key = preferences_find(item->name);
    AUTO_FREE char *old_value = preferences_get(&app->preferences, key);
    const Label value = get_adjacent_value(key.setting, old_value, direction, item->step);
    if (preferences_set(&app->preferences, key, value.text))
        preferences_save(&app->preferences, &app->tuning->config, key, app->profile_file);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    SettingsState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    menu_move_cursor(app, screen, &state->cursor, event.action, COUNT_OF(ITEMS));
    const int direction = event.action == ACTION_CONFIRM ? 1 : action_to_direction(event.action);
    const SettingsItem *item = &ITEMS[state->cursor];
    if (direction == 0)
        return;
    if (item->kind == ITEM_PREFERENCE)
        change_preference(app, item, direction);
    else
        app_push_screen(app, item->kind == ITEM_KEY_BINDINGS ? app->screens->key_bindings
                                                             : app->screens->diagnostics);
}

static ListRow get_row(const void *context, int index)
{
    const App *app = context;
    const SettingsItem *item = &ITEMS[index];
    if (item->kind != ITEM_PREFERENCE)
        return make_list_row(item->label, "...", CYAN);
    AUTO_FREE char *value = preferences_get(&app->preferences, preferences_find(item->name));
    return make_list_row(item->label, value, CYAN);
}

static const char *get_camera_mode_title(void)
{
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++)
        if (action_set_contains(MODES[mode_id].mode->actions, ACTION_CAMERA))
            return MODES[mode_id].mode->title;
    return "";
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const SettingsState *state = screen->state;
    const SettingsItem *item = &ITEMS[state->cursor];
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    ListPage page = {.heading = "SETTINGS",
                     .get_row = get_row,
                     .context = app,
                     .row_count = COUNT_OF(ITEMS),
                     .cursor = state->cursor};
    menu_add_hint_pair(app, &page.hints, ACTION_UP, ACTION_DOWN, "move");
    menu_add_hint_pair(app, &page.hints, ACTION_LEFT, ACTION_RIGHT, "change");
    menu_add_hint(app, &page.hints, ACTION_BACK, "back");
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);

    const Canvas details = menu_draw_sprite(app, &pane, "screen.settings", 9);
    const Canvas help_pane = canvas_get_region(
        &details, (Rect){.y = 1, .width = details.width, .height = details.height - 3});
    canvas_draw_text(&details, 0, 0, item->label, make_bold_style(WHITE));
    const int row_count =
        widget_draw_paragraph(&help_pane, format_label(item->help, get_camera_mode_title()).text,
                              make_plain_style(DESCRIPTION_COLOR), elapsed_ms);
    const Canvas name_row = canvas_get_row(&details, row_count + 2);
    if (item->name)
        widget_draw_marquee(&name_row, format_label("In trolley.ini: %s", item->name).text,
                            make_plain_style(GREY), elapsed_ms);
}

const ScreenType SETTINGS_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(SettingsState),
    .handle_input = handle_input,
    .draw = draw_screen,
};
