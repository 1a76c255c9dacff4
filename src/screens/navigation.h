/* The tables through which screens reach each other and the screens of each mode. registry.c fills
 * them and App.screens points to the result, so screens can open each other without an include
 * cycle. */
#ifndef TROLLEY_SCREENS_NAVIGATION_H
#define TROLLEY_SCREENS_NAVIGATION_H

#include "app/app.h"
#include "screens/console_command.h"

constexpr int MAX_HELP_PARAGRAPHS = 4;

typedef struct {
    const char *title;
    const char *paragraphs[MAX_HELP_PARAGRAPHS];
    /* If not nullptr, the topic lists the keys of these actions, up to ACTION_NONE. */
    const Action *actions;
} HelpTopic;

/* What a mode contributes to the screens. */
typedef struct {
    const ScreenType *level_select, *results;
    const char *menu_description;
    /* For a multiplayer mode: the sprite on the multiplayer screen, and the text of an empty seat.
     */
    const char *poster, *empty_seat_text;

    /* The remaining fields are optional. This gives the key hints outside PHASE_PAUSED. */
    Hints (*make_race_hints)(const App *app);
    /* Whether the standings occupy the top of the screen after the finish. */
    bool shows_standings_after_finish;
    /* The topic that help opens at during a race. */
    const HelpTopic *keys_topic;
    /* These are available while racing in the mode. */
    ConsoleCommandList console_commands;
} ModeScreens;

typedef struct ScreenRegistry {
    const ScreenType *title, *main_menu, *shop, *upgrades, *garage, *records, *race, *multiplayer,
        *lobby, *leaderboard, *nickname, *profile_select, *profile_recovery, *settings,
        *key_bindings, *diagnostics, *help, *console;
    const ModeScreens *modes[MODE_COUNT];
    const HelpTopic *const *help_topics;
    int help_topic_count;
} ScreenRegistry;

#endif
