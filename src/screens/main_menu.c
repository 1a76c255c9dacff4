#include "screens/main_menu.h"

#include "screens/menu.h"
#include "screens/shop.h"

constexpr int MAX_ITEMS = MODE_COUNT + 12;

typedef struct {
    int cursor;
} MainMenuState;

typedef struct {
    const char *label, *description;
    /* nullptr quits. */
    const ScreenType *screen;
    /* The mode from whose catalogue the player must own a vehicle, if requires_vehicle is set. */
    ModeId mode_id;
    bool requires_vehicle;
    /* Whether the shop continues to screen after the first vehicle is bought. */
    bool follows_shop;
} MenuItem;

typedef struct {
    MenuItem items[MAX_ITEMS];
    int item_count;
} MenuItemList;

static MenuItemList list_available_items(const App *app)
{
    const ScreenRegistry *screens = app->screens;
    const MenuItem fixed_items[] = {
        {.label = "Multiplayer",
         .description = "Race your friends, on this machine or over the network.",
         .screen = screens->multiplayer},
        {.label = "Leaderboard",
         .description = "The best shoppers in this arcade.",
         .screen = screens->leaderboard},
        {.label = "Trolley shop",
         .description = "Low mileage, one careless owner.",
         .screen = screens->shop},
        {.label = "Upgrades",
         .description = "Motorsport parts that no trolley needs.",
         .screen = screens->upgrades,
         .requires_vehicle = true},
        {.label = "Garage",
         .description = "Pick the trolley to race; fit and remove parts.",
         .screen = screens->garage,
         .requires_vehicle = true},
        {.label = "Records",
         .description = "Your loyalty card, in full.",
         .screen = screens->records},
        {.label = "Profiles",
         .description = "One loyalty card for each shopper.",
         .screen = screens->profile_select},
        {.label = "Nickname",
         .description = "What the other guests call you.",
         .screen = screens->nickname},
        {.label = "Settings",
         .description = "Steering, colours and keys.",
         .screen = screens->settings},
        {.label = "Help", .description = "Customer services.", .screen = screens->help},
        {.label = "Quit", .description = "Please return your trolley to the bay."},
    };
    static_assert(MODE_COUNT + COUNT_OF(fixed_items) <= MAX_ITEMS);

    MenuItemList list = {};
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++)
        list.items[list.item_count++] =
            (MenuItem){.label = MODES[mode_id].mode->title,
                       .description = screens->modes[mode_id]->menu_description,
                       .screen = screens->modes[mode_id]->level_select,
                       .mode_id = mode_id,
                       .requires_vehicle = mode_has_catalogue(MODES[mode_id].mode),
                       .follows_shop = true};
    for (int i = 0; i < COUNT_OF(fixed_items); i++)
        if (!fixed_items[i].screen || app_is_screen_available(app, fixed_items[i].screen))
            list.items[list.item_count++] = fixed_items[i];
    return list;
}

static void open_item(App *app, const MenuItem *item)
{
    app_reload_files(app);
    const Catalogue *catalogue = tuning_get_catalogue(app->tuning, item->mode_id);
    if (!item->screen)
        app_pop_screen(app);
    else if (item->requires_vehicle &&
             inventory_get_selected_vehicle(app_get_inventory(app), catalogue) < 0)
        shop_open_for_first_vehicle(app, catalogue, item->follows_shop ? item->screen : nullptr);
    else
        app_push_screen(app, item->screen);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    MainMenuState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    const MenuItemList list = list_available_items(app);
    menu_move_cursor(app, screen, &state->cursor, event.action, list.item_count);
    if (event.action == ACTION_CONFIRM)
        open_item(app, &list.items[state->cursor]);
}

static ListRow get_row(const void *context, int index)
{
    const MenuItemList *list = context;
    return make_list_row(list->items[index].label, "", GREY);
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const MainMenuState *state = screen->state;
    const MenuItemList list = list_available_items(app);
    const int vehicle = app_get_selected_vehicle(app);
    const Label emblem =
        vehicle < 0
            ? format_label("title-rider.1")
            : format_label("vehicle.%s", app_get_catalogue(app)->vehicles[vehicle].item.art);
    const ListPage page = {.heading = "TROLLEY",
                           .emblem = emblem.text,
                           .hints = menu_make_hints(app, "choose"),
                           .get_row = get_row,
                           .context = &list,
                           .row_count = list.item_count,
                           .cursor = state->cursor};
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);
    const Canvas text_pane = menu_draw_sprite(app, &pane, "screen.menu", 2);
    widget_draw_paragraph(&text_pane, list.items[state->cursor].description,
                          make_plain_style(DESCRIPTION_COLOR), menu_get_elapsed_ms(app, screen));
}

const ScreenType MAIN_MENU_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(MainMenuState),
    .handle_input = handle_input,
    .draw = draw_screen,
};
