#include "app/gamepad_input.h"

constexpr int TILT_DEAD_ZONE_DEGREES = 2;

typedef struct {
    /* The Button flag that is set while this gamepad button is held in a race, or 0. */
    uint16_t button;
    Action race_action, menu_action;
} ButtonMapping;

#define MAPPING(held_button, in_race, in_menu) \
    {.button = (held_button), .race_action = (in_race), .menu_action = (in_menu)}

static const ButtonMapping MAPPINGS[PAD_BUTTON_COUNT] = {
    [PAD_A] = MAPPING(BUTTON_RIDE, ACTION_NONE, ACTION_CONFIRM),
    [PAD_B] = MAPPING(BUTTON_BOOST, ACTION_NONE, ACTION_BACK),
    [PAD_X] = MAPPING(BUTTON_SPRINT, ACTION_NONE, ACTION_NONE),
    [PAD_Y] = MAPPING(BUTTON_ADD_ON, ACTION_NONE, ACTION_NONE),
    [PAD_LEFT_BUMPER] = MAPPING(BUTTON_ADD_ON, ACTION_NONE, ACTION_NONE),
    [PAD_RIGHT_BUMPER] = MAPPING(BUTTON_BOOST, ACTION_NONE, ACTION_NONE),
    [PAD_BACK] = MAPPING(0, ACTION_CAMERA, ACTION_HELP),
    [PAD_START] = MAPPING(0, ACTION_PAUSE, ACTION_CONFIRM),
    [PAD_LEFT_THUMB] = MAPPING(0, ACTION_NONE, ACTION_NONE),
    [PAD_RIGHT_THUMB] = MAPPING(BUTTON_HORN, ACTION_NONE, ACTION_NONE),
    [PAD_UP] = MAPPING(BUTTON_HORN, ACTION_NONE, ACTION_UP),
    [PAD_DOWN] = MAPPING(BUTTON_RESCUE, ACTION_NONE, ACTION_DOWN),
    [PAD_LEFT] = MAPPING(0, ACTION_MAP, ACTION_LEFT),
    [PAD_RIGHT] = MAPPING(0, ACTION_CAMERA, ACTION_RIGHT),
    [PAD_LEFT_TRIGGER] = MAPPING(BUTTON_BRAKE, ACTION_NONE, ACTION_NONE),
    [PAD_RIGHT_TRIGGER] = MAPPING(BUTTON_THROTTLE, ACTION_NONE, ACTION_NONE),
    [PAD_STICK_UP] = MAPPING(0, ACTION_NONE, ACTION_UP),
    [PAD_STICK_DOWN] = MAPPING(0, ACTION_NONE, ACTION_DOWN),
    [PAD_STICK_LEFT] = MAPPING(0, ACTION_NONE, ACTION_LEFT),
    [PAD_STICK_RIGHT] = MAPPING(0, ACTION_NONE, ACTION_RIGHT),
};

/* The stick has priority over the tilt. */
static int get_steering_percent(GamepadState state, const GamepadSettings *settings)
{
    if (state.stick_percent != 0 || !settings->tilt)
        return state.stick_percent;
    const int tilt_degrees =
        state.tilt_degrees -
        clamp_int(state.tilt_degrees, -TILT_DEAD_ZONE_DEGREES, TILT_DEAD_ZONE_DEGREES);
    return 100 * tilt_degrees / (settings->tilt_degrees - TILT_DEAD_ZONE_DEGREES);
}

Command gamepad_to_command(GamepadState state, const GamepadSettings *settings)
{
    const int percent = clamp_int(get_steering_percent(state, settings), -100, 100);
    Command command = {.steer = (int8_t)(STEER_FULL * percent / 100)};
    for (GamepadButton button = 0; button < PAD_BUTTON_COUNT; button++)
        if (gamepad_is_pressed(state, button))
            command.buttons |= MAPPINGS[button].button;
    return command;
}

static Action get_button_action(GamepadButton button, const RaceSession *race)
{
    const bool is_menu =
        !race || race->phase == PHASE_PAUSED || (race->phase == PHASE_FINISHED && button == PAD_A);
    return is_menu ? MAPPINGS[button].menu_action : MAPPINGS[button].race_action;
}

Action gamepad_find_pressed_action(GamepadState previous, GamepadState current,
                                   const RaceSession *race)
{
    for (GamepadButton button = 0; button < PAD_BUTTON_COUNT; button++) {
        const Action action = get_button_action(button, race);
        if (gamepad_is_pressed(current, button) && !gamepad_is_pressed(previous, button) &&
            action != ACTION_NONE)
            return action;
    }
    return ACTION_NONE;
}
