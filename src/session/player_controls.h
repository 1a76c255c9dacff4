/* Combines the keyboard, mouse and gamepad into one Command per tick. Nothing here allocates. */
#ifndef TROLLEY_SESSION_PLAYER_CONTROLS_H
#define TROLLEY_SESSION_PLAYER_CONTROLS_H

#include "race/key_input.h"
#include "term/input_decoder.h"
#include "view/common/mode_view.h"

typedef struct {
    KeyInput keys;
    Command gamepad_command;
    /* Set by a click, and cleared by a steering key. */
    bool follows_pointer;
    int pointer_column, window_width;
} PlayerControls;

/* Returns CONTROL_NONE for an action that does not drive. */
Control action_to_control(Action action);
/* Applies a key or mouse event. Until has_started, keys without a release can only latch the
 * throttle, because their effect would otherwise be stale by the first tick. */
void player_controls_handle_input(PlayerControls *controls, Control control, Input input,
                                  bool has_started);
Command player_controls_get_command(const PlayerControls *controls, const ModeView *view,
                                    const Race *race);

#endif
