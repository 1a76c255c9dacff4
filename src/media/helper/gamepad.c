#include "media/helper/gamepad.h"

#include "base/clock.h"

/* Hysteresis: an axis counts as pressed from PRESSED_PERCENT until it falls below RELEASED_PERCENT.
 */
constexpr int PRESSED_PERCENT = 45;
constexpr int RELEASED_PERCENT = 25;
constexpr int DEAD_ZONE_PERCENT = 15;
constexpr int RUMBLE_MS = 140;

static const SDL_GameControllerButton BUTTONS[] = {
    [PAD_A] = SDL_CONTROLLER_BUTTON_A,
    [PAD_B] = SDL_CONTROLLER_BUTTON_B,
    [PAD_X] = SDL_CONTROLLER_BUTTON_X,
    [PAD_Y] = SDL_CONTROLLER_BUTTON_Y,
    [PAD_LEFT_BUMPER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_BUMPER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [PAD_LEFT_THUMB] = SDL_CONTROLLER_BUTTON_LEFTSTICK,
    [PAD_RIGHT_THUMB] = SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

static const struct {
    GamepadButton button;
    SDL_GameControllerAxis axis;
    int direction;
} AXES[] = {
    {.button = PAD_LEFT_TRIGGER, .axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT, .direction = 1},
    {.button = PAD_RIGHT_TRIGGER, .axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT, .direction = 1},
    {.button = PAD_STICK_UP, .axis = SDL_CONTROLLER_AXIS_LEFTY, .direction = -1},
    {.button = PAD_STICK_DOWN, .axis = SDL_CONTROLLER_AXIS_LEFTY, .direction = 1},
    {.button = PAD_STICK_LEFT, .axis = SDL_CONTROLLER_AXIS_LEFTX, .direction = -1},
    {.button = PAD_STICK_RIGHT, .axis = SDL_CONTROLLER_AXIS_LEFTX, .direction = 1},
};

static void find_controller(Gamepad *pad)
{
    if (pad->controller && !SDL_GameControllerGetAttached(pad->controller)) {
        SDL_GameControllerClose(pad->controller);
        pad->controller = nullptr;
    }
    for (int i = 0; !pad->controller && i < SDL_NumJoysticks(); i++) {
        pad->controller = SDL_GameControllerOpen(i);
        pad->tilt = (TiltFilter){};
        SDL_GameControllerSetSensorEnabled(pad->controller, SDL_SENSOR_ACCEL, SDL_TRUE);
        SDL_GameControllerSetSensorEnabled(pad->controller, SDL_SENSOR_GYRO, SDL_TRUE);
    }
}

static int get_axis_percent(const Gamepad *pad, SDL_GameControllerAxis axis)
{
    return 100 * SDL_GameControllerGetAxis(pad->controller, axis) / SDL_JOYSTICK_AXIS_MAX;
}

static GamepadState read_controls(const Gamepad *pad)
{
    GamepadState state = {};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        state.buttons |= (uint32_t)SDL_GameControllerGetButton(pad->controller, BUTTONS[i]) << i;
    for (int i = 0; i < COUNT_OF(AXES); i++) {
        const int threshold =
            gamepad_is_pressed(pad->state, AXES[i].button) ? RELEASED_PERCENT : PRESSED_PERCENT;
        state.buttons |=
            (uint32_t)(AXES[i].direction * get_axis_percent(pad, AXES[i].axis) >= threshold)
            << AXES[i].button;
    }
    const int stick = get_axis_percent(pad, SDL_CONTROLLER_AXIS_LEFTX);
    state.stick_percent = 100 * (stick - clamp_int(stick, -DEAD_ZONE_PERCENT, DEAD_ZONE_PERCENT)) /
                          (100 - DEAD_ZONE_PERCENT);
    return state;
}

static int read_tilt(Gamepad *pad, bool reset_center)
{
    const int64_t now = clock_get_time();
    MotionSample motion;
    if (SDL_GameControllerGetSensorData(pad->controller, SDL_SENSOR_ACCEL, motion.acceleration,
                                        3) == 0 &&
        SDL_GameControllerGetSensorData(pad->controller, SDL_SENSOR_GYRO, motion.angular_velocity,
                                        3) == 0)
        tilt_filter_update(&pad->tilt, &motion, (double)(now - pad->last_poll_time) / SECONDS);
    pad->last_poll_time = now;
    if (reset_center)
        tilt_filter_reset_center(&pad->tilt);
    return round_int(tilt_filter_get_degrees(&pad->tilt));
}

bool gamepad_poll(Gamepad *pad)
{
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    find_controller(pad);
    const GamepadState previous = pad->state;
    pad->state = pad->controller ? read_controls(pad) : (GamepadState){};
    if (pad->controller)
        pad->state.tilt_degrees = read_tilt(pad, gamepad_is_pressed(pad->state, PAD_LEFT_THUMB));
    return memcmp(&previous, &pad->state, sizeof previous) != 0;
}

void gamepad_start_rumble(const Gamepad *pad, int percent)
{
    const Uint16 strength = (Uint16)(UINT16_MAX * percent / 100);
    if (pad->controller)
        SDL_GameControllerRumble(pad->controller, strength, strength, RUMBLE_MS);
}
