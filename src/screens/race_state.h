/* The state of the race screen, which race.c updates and race_overlay.c draws. */
#ifndef TROLLEY_SCREENS_RACE_STATE_H
#define TROLLEY_SCREENS_RACE_STATE_H

#include "screens/navigation.h"

typedef struct {
    int pause_cursor;
    /* Whether the game paused itself, so that the player may still be pressing driving keys. */
    bool paused_automatically;
    bool shows_map;
    /* Latched when CAMERA_AUTO first resolves to CAMERA_OVERHEAD, so that the camera does not
     * alternate. */
    bool auto_camera_is_overhead;
} RaceScreenState;

typedef struct {
    const char *label;
    Action action;
} PauseItem;

typedef struct {
    PauseItem items[4];
    int item_count;
} PauseMenu;

static inline PauseMenu make_pause_menu(const RaceSession *session)
{
    PauseMenu menu = {};
    menu.items[menu.item_count++] = (PauseItem){.label = "Resume", .action = ACTION_PAUSE};
    if (!session->multiplayer)
        menu.items[menu.item_count++] = (PauseItem){.label = "Restart", .action = ACTION_REMATCH};
    menu.items[menu.item_count++] = (PauseItem){.label = "Help", .action = ACTION_HELP};
    menu.items[menu.item_count++] = (PauseItem){.label = "Leave the race", .action = ACTION_LEAVE};
    return menu;
}

/* Never returns CAMERA_AUTO. */
static inline CameraMode resolve_camera_mode(const App *app, const RaceScreenState *state)
{
    if (app->preferences.display.camera != CAMERA_AUTO)
        return app->preferences.display.camera;
    return state->auto_camera_is_overhead ? CAMERA_OVERHEAD : CAMERA_FIRST_PERSON;
}

#endif
