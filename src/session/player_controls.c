#include "session/player_controls.h"

Control action_to_control(Action action)
{
    switch (action) {
    case ACTION_LEFT:
        return CONTROL_LEFT;
    case ACTION_RIGHT:
        return CONTROL_RIGHT;
    case ACTION_UP:
        return CONTROL_THROTTLE;
    case ACTION_DOWN:
        return CONTROL_BRAKE;
    case ACTION_BOOST:
    case ACTION_NITRO:
        return CONTROL_BOOST;
    case ACTION_SPRINT:
        return CONTROL_SPRINT;
    case ACTION_RIDE:
        return CONTROL_RIDE;
    case ACTION_ADD_ON:
        return CONTROL_ADD_ON;
    case ACTION_RESCUE:
        return CONTROL_RESCUE;
    case ACTION_HORN:
        return CONTROL_HORN;
    default:
        return CONTROL_NONE;
    }
}

void player_controls_handle_input(PlayerControls *controls, Control control, Input input,
                                  bool has_started)
{
    KeyInput *keys = &controls->keys;
    if (input.kind == INPUT_MOUSE)
        controls->pointer_column = input.value;
    else if (control == CONTROL_LEFT || control == CONTROL_RIGHT)
        controls->follows_pointer = false;

    if (input.key == CODE_LEFT_CLICK && input.phase == KEY_PHASE_PRESS &&
        !controls->follows_pointer) {
        controls->follows_pointer = true;
        key_input_press(keys, CONTROL_THROTTLE);
    } else if (input.phase == KEY_PHASE_RELEASE) {
        key_input_release(keys, control);
    } else if (input.phase != KEY_PHASE_TYPED) {
        key_input_press_with_release(keys, control);
    } else if (has_started) {
        key_input_press(keys, control);
    } else if (control == CONTROL_THROTTLE || control == CONTROL_BOOST) {
        key_input_press(keys, CONTROL_THROTTLE);
    }
}

Command player_controls_get_command(const PlayerControls *controls, const ModeView *view,
                                    const Race *race)
{
    Command command = key_input_get_command(&controls->keys);
    if (controls->follows_pointer)
        command.steer =
            view->steer_by_pointer(race, controls->pointer_column, controls->window_width);
    if (controls->gamepad_command.steer != 0)
        command.steer = controls->gamepad_command.steer;
    command.buttons |= controls->gamepad_command.buttons & race->mode->buttons;
    return command;
}
