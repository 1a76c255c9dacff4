/* State and functions shared by the level selection screens of all modes. */
#ifndef TROLLEY_SCREENS_LEVEL_SELECT_H
#define TROLLEY_SCREENS_LEVEL_SELECT_H

#include "screens/menu.h"

/* The state of a level selection screen. Its first rows are the levels. */
typedef struct {
    ModeId mode_id;
    int cursor;
} LevelSelectState;

/* The details of the selected row. */
typedef struct {
    const char *sprite, *name, *description;
    Color name_color;
} Poster;

/* Pushes the screen of a mode, with the cursor on level_index. */
void level_select_open(App *app, ModeId mode_id, int level_index);

/* Call this from ScreenType.open. */
void level_select_init(const App *app, Screen *screen, ModeId mode_id);
void level_select_handle_tuning_reload(const App *app, Screen *screen);
/* For a screen that lists only levels. */
void level_select_handle_input(App *app, Screen *screen, InputEvent event);
void level_select_start_race(App *app, const LevelSelectState *state);

/* Adds a star to note if the player has won on the level. */
ListRow level_select_make_row(const App *app, ModeId mode_id, int level_index, const char *note);
/* Returns the region below the poster, which has at least five rows. */
Canvas level_select_draw_poster(const App *app, const Screen *screen, const Canvas *pane,
                                Poster poster);

#endif
