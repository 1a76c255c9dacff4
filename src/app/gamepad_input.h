/* Maps the gamepad to a driving Command, and its other buttons to actions. */
#ifndef TROLLEY_APP_GAMEPAD_INPUT_H
#define TROLLEY_APP_GAMEPAD_INPUT_H

#include "media/protocol.h"
#include "session/race_session.h"

Command gamepad_to_command(GamepadState state, const GamepadSettings *settings);
/* Returns the action of a button that is pressed in current but not in previous, or ACTION_NONE.
 * race is the session on the top screen, or nullptr in a menu. */
Action gamepad_find_pressed_action(GamepadState previous, GamepadState current,
                                   const RaceSession *race);

#endif
