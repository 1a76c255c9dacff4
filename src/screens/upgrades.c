#include "screens/upgrades.h"

#include "screens/shopping.h"

typedef struct {
    int cursor;
    Slot slot;
} UpgradesState;

/* The catalogue indices of the parts in one slot. */
typedef struct {
    const App *app;
    int parts[MAX_PARTS];
    int part_count;
} PartList;

static PartList list_parts(const App *app, Slot slot)
{
    const Catalogue *catalogue = app_get_catalogue(app);
    PartList list = {.app = app};
    for (int part = 0; part < catalogue->part_count; part++)
        if (catalogue->parts[part].slot == slot)
            list.parts[list.part_count++] = part;
    return list;
}

/* The tabs are the slots of each catalogue in turn. Skips those that have no parts, and the
 * catalogues in which the player has no vehicle. */
static void move_to_adjacent_tab(const App *app, Screen *screen, int direction)
{
    UpgradesState *state = screen->state;
    const int tab_count = app->tuning->catalogues.count * SLOT_COUNT;
    int tab = (screen->catalogue_index * SLOT_COUNT) + state->slot;
    for (int i = 0; i < tab_count; i++) {
        tab = wrap_int(tab + direction, tab_count);
        screen->catalogue_index = tab / SLOT_COUNT;
        *state = (UpgradesState){.slot = (Slot)(tab % SLOT_COUNT)};
        if (app_get_selected_vehicle(app) >= 0 && list_parts(app, state->slot).part_count > 0)
            break;
    }
    screen->animation_start_time = app->now;
}

/* Starts at the first exclusive slot that has parts, or else at SLOT_UPGRADE. */
static void open_screen(App *app, Screen *screen)
{
    UpgradesState *state = screen->state;
    for (Slot slot = SLOT_COUNT - 1; slot > SLOT_UPGRADE; slot--)
        if (list_parts(app, slot).part_count > 0)
            state->slot = slot;
}

static int get_vehicle(const App *app)
{
    return max_int(app_get_selected_vehicle(app), 0);
}

static int get_part_level(const App *app, int part)
{
    return inventory_get_part_level(app_get_inventory(app), app_get_catalogue(app),
                                    get_vehicle(app), part);
}

static bool is_at_max_level(const App *app, int part)
{
    return get_part_level(app, part) == item_get_max_level(&app_get_catalogue(app)->parts[part]);
}

/* Equips a PART_UNEQUIPPED part; otherwise buys the part's next level. */
static Purchase make_purchase(const App *app, int part)
{
    const bool is_unequipped =
        inventory_get_part_state(app_get_inventory(app), app_get_catalogue(app), get_vehicle(app),
                                 part) == PART_UNEQUIPPED;
    return (Purchase){.kind = is_unequipped ? PURCHASE_EQUIP_PART : PURCHASE_PART,
                      .vehicle = get_vehicle(app),
                      .part = part};
}

static void buy_part(App *app, int part)
{
    const Item *item = &app_get_catalogue(app)->parts[part];
    const Purchase purchase = make_purchase(app, part);
    if (!try_purchase(app, purchase))
        return;
    if (item->level_count > 1)
        app_show_notice(app, GREEN, "%s is at level %d.", item->name, get_part_level(app, part));
    else
        app_show_notice(app, GREEN, "%s the %s.",
                        purchase.kind == PURCHASE_EQUIP_PART ? "Fitted" : "Bought and fitted",
                        item->name);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    UpgradesState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    const PartList list = list_parts(app, state->slot);
    menu_move_cursor(app, screen, &state->cursor, event.action, list.part_count);
    if (action_to_direction(event.action) != 0)
        move_to_adjacent_tab(app, screen, action_to_direction(event.action));
    else if (event.action == ACTION_CONFIRM)
        buy_part(app, list.parts[state->cursor]);
}

static ListRow get_row(const void *context, int index)
{
    const PartList *list = context;
    const App *app = list->app;
    const int part = list->parts[index];
    const Item *item = &app_get_catalogue(app)->parts[part];
    const Purchase purchase = make_purchase(app, part);
    const bool is_unequipped = purchase.kind == PURCHASE_EQUIP_PART;
    const Label name =
        item->level_count > 1
            ? format_label("%s %d/%d", item->name, get_part_level(app, part), item->level_count)
            : format_label("%s", item->name);
    if (!is_unequipped && !is_at_max_level(app, part))
        return make_price_row(app, name.text, purchase);
    ListRow row = make_list_row(name.text, is_unequipped ? "spare" : "fitted", GREEN);
    row.short_note = is_unequipped ? nullptr : "✓";
    return row;
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    static const char *const HEADINGS[SLOT_COUNT] = {
        [SLOT_UPGRADE] = "UPGRADES", [SLOT_WHEELS] = "WHEELS", [SLOT_ADD_ON] = "ADD-ONS",
        [SLOT_ENGINE] = "ENGINES",   [SLOT_HAT] = "HATS",      [SLOT_PAINT] = "PAINTS",
        [SLOT_HORN] = "HORNS"};
    const UpgradesState *state = screen->state;
    const PartList list = list_parts(app, state->slot);
    const int part = list.parts[state->cursor];
    const bool is_unequipped = make_purchase(app, part).kind == PURCHASE_EQUIP_PART;
    const bool can_buy = !is_unequipped && !is_at_max_level(app, part);
    const char *buy_description = can_buy ? "buy" : nullptr;
    ListPage page = {.heading = HEADINGS[state->slot],
                     .emblem = "screen.upgrades",
                     .hints = menu_make_hints(app, is_unequipped ? "fit" : buy_description),
                     .get_row = get_row,
                     .context = &list,
                     .row_count = list.part_count,
                     .cursor = state->cursor};
    menu_add_hint_pair(app, &page.hints, ACTION_LEFT, ACTION_RIGHT, "other counters");
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);

    const Catalogue *catalogue = app_get_catalogue(app);
    const Loadout loadout = inventory_get_selected_loadout(app_get_inventory(app), catalogue);
    ItemPreview preview = {.item = &catalogue->parts[part], .before = loadout, .after = loadout};
    loadout_equip_part(&preview.after, catalogue, part, get_part_level(app, part) + can_buy);
    draw_item_preview(app, screen, &pane, &preview);
}

const ScreenType UPGRADES_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(UpgradesState),
    .open = open_screen,
    .handle_input = handle_input,
    .draw = draw_screen,
};
