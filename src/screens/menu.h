/* The input handling, key hints and page layout that the menu screens share. */
#ifndef TROLLEY_SCREENS_MENU_H
#define TROLLEY_SCREENS_MENU_H

#include "screens/navigation.h"
#include "ui/menu_frame.h"

/* The colour of descriptive paragraphs. */
constexpr Color DESCRIPTION_COLOR = 182;
constexpr int FIELD_NAME_COLUMNS = 11;

/* Handles the keys that every menu has: back, leave, help and the console. Ignores releases, and
 * repeats of keys that are not directions. Returns whether the screen should handle event. */
bool menu_filter_input(App *app, InputEvent event);
void menu_open_console(App *app);
/* Moves *cursor for ACTION_UP or ACTION_DOWN, wrapping around, and restarts screen's animations. */
void menu_move_cursor(const App *app, Screen *screen, int *cursor, Action action, int row_count);
/* Returns -1 for ACTION_LEFT, 1 for ACTION_RIGHT, and otherwise 0. */
int action_to_direction(Action action);
int menu_get_elapsed_ms(const App *app, const Screen *screen);

/* Returns the caption of the first key of action. */
Label menu_format_key(const App *app, Action action);
void menu_add_hint(const App *app, Hints *hints, Action action, const char *description);
void menu_add_hint_pair(const App *app, Hints *hints, Action first, Action second,
                        const char *description);
/* Returns the hints for moving, confirming (unless confirm_description is nullptr), back and help.
 */
Hints menu_make_hints(const App *app, const char *confirm_description);
/* Returns the hints for a TextField. */
Hints menu_make_text_hints(const char *enter_description, const char *escape_description);

/* Returns a save error, app->notice or app->tuning_error, in that order of priority; or empty text.
 * The caller frees the text. */
Notice menu_copy_notice(const App *app);
/* Draws the frame, with the player's vehicle and balance, and returns the region inside it. */
Canvas menu_draw_page(const App *app, const Canvas *canvas, const char *heading,
                      const Hints *hints);

typedef struct {
    const char *heading;
    /* The sprite below the list, or nullptr. */
    const char *emblem;
    Hints hints;
    ListRowGetter get_row;
    /* Passed to get_row. */
    const void *context;
    int row_count, cursor;
} ListPage;

/* Draws a page with a list, and returns the pane for the details of the selected row. */
Canvas menu_draw_list_page(const App *app, const Screen *screen, const Canvas *canvas,
                           const ListPage *page);
/* Draws name and value on row y of pane. */
void menu_draw_field(const Canvas *pane, int y, const char *name, const char *value, Color color,
                     int elapsed_ms);
/* Draws as much of a sprite as leaves reserved_rows of pane, and returns the region below it. */
Canvas menu_draw_sprite(const App *app, const Canvas *pane, const char *name, int reserved_rows);

#endif
