#include "race/key_input.h"

#include <string.h>

/* Presses closer together than this are treated as auto-repeat, as nobody taps that fast. */
constexpr int REPEAT_TICKS = 5;
/* A second tap within this time doubles the duration of full steering. */
constexpr int DOUBLE_TAP_TICKS = 15;
/* Duration of a button that acts on the press only: horn, add-on and rescue. */
constexpr int PULSE_TICKS = 12;

static const Setting CONTROL_SETTINGS[] = {
    {FIELD(ControlSettings, steering), AS_CHOICE("glide", "latch")},
    {FIELD(ControlSettings, tap_ms), AS_INT(20, 500, "ms")},
    {FIELD(ControlSettings, glide_ms), AS_INT(0, 2000, "ms")},
    {FIELD(ControlSettings, glide_percent), AS_INT(0, 100, "percent")},
    {FIELD(ControlSettings, brake_ms), AS_INT(50, 2000, "ms")},
    {FIELD(ControlSettings, boost_ms), AS_INT(50, 5000, "ms")},
    {FIELD(ControlSettings, sprint_ms), AS_INT(50, 5000, "ms")},
    {FIELD(ControlSettings, key_releases), AS_BOOL},
    {FIELD(ControlSettings, mouse), AS_BOOL},
};

const Schema CONTROLS_SCHEMA = {.name = "controls",
                                .settings = CONTROL_SETTINGS,
                                .setting_count = COUNT_OF(CONTROL_SETTINGS),
                                .scope = SCOPE_PREFERENCE};

KeyInput key_input_create(const ControlSettings *settings)
{
    return (KeyInput){.settings = *settings};
}

static void steer_with_glide(KeyInput *input, int direction)
{
    const bool same_direction = direction == input->direction;
    const int tap_ticks = ticks_from_ms(input->settings.tap_ms);
    input->direction = direction;
    if (same_direction && input->ticks_since_steer < REPEAT_TICKS) {
        input->steer_ticks = REPEAT_TICKS;
        input->glide_ticks = 0;
    } else {
        const bool is_double_tap = same_direction && input->ticks_since_steer < DOUBLE_TAP_TICKS;
        input->steer_ticks = is_double_tap ? 2 * tap_ticks : tap_ticks;
        input->glide_ticks = ticks_from_ms(input->settings.glide_ms);
    }
    input->ticks_since_steer = 0;
}

static void press_steering_key(KeyInput *input, int direction)
{
    if (input->settings.steering == STEERING_GLIDE)
        steer_with_glide(input, direction);
    else
        input->direction = input->direction == -direction ? 0 : direction;
}

static void cancel_steering(KeyInput *input)
{
    input->glide_ticks = 0;
    if (input->settings.steering == STEERING_LATCH)
        input->direction = 0;
}

uint16_t control_to_button(Control control)
{
    static const uint16_t BUTTONS[CONTROL_COUNT] = {
        [CONTROL_THROTTLE] = BUTTON_THROTTLE, [CONTROL_BRAKE] = BUTTON_BRAKE,
        [CONTROL_BOOST] = BUTTON_BOOST,       [CONTROL_HORN] = BUTTON_HORN,
        [CONTROL_SPRINT] = BUTTON_SPRINT,     [CONTROL_RIDE] = BUTTON_RIDE,
        [CONTROL_ADD_ON] = BUTTON_ADD_ON,     [CONTROL_RESCUE] = BUTTON_RESCUE};
    return BUTTONS[control];
}

static void latch_throttle(KeyInput *input)
{
    input->throttle_latched = true;
    input->button_ticks[CONTROL_BRAKE] = input->button_ticks[CONTROL_RIDE] = 0;
}

void key_input_press(KeyInput *input, Control control)
{
    const ControlSettings *settings = &input->settings;
    int *button_ticks = input->button_ticks;
    switch (control) {
    case CONTROL_LEFT:
    case CONTROL_RIGHT:
        press_steering_key(input, control == CONTROL_LEFT ? -1 : 1);
        break;
    case CONTROL_BOOST:
    case CONTROL_SPRINT:
        button_ticks[control] =
            ticks_from_ms(control == CONTROL_BOOST ? settings->boost_ms : settings->sprint_ms);
        latch_throttle(input);
        break;
    case CONTROL_THROTTLE:
        cancel_steering(input);
        latch_throttle(input);
        break;
    case CONTROL_BRAKE:
        button_ticks[control] = ticks_from_ms(settings->brake_ms);
        button_ticks[CONTROL_BOOST] = button_ticks[CONTROL_SPRINT] = 0;
        input->throttle_latched = false;
        break;
    case CONTROL_RIDE:
        button_ticks[control] = ticks_from_ms(settings->sprint_ms);
        break;
    case CONTROL_HORN:
    case CONTROL_ADD_ON:
    case CONTROL_RESCUE:
        button_ticks[control] = PULSE_TICKS;
        break;
    case CONTROL_NONE:
        break;
    }
}

void key_input_press_with_release(KeyInput *input, Control control)
{
    if (control == CONTROL_NONE || input->held[control])
        return;
    input->held[control] = input->pressed_this_tick[control] = true;
    if (control == CONTROL_LEFT || control == CONTROL_RIGHT)
        input->last_steering_key = control;
    if (control == CONTROL_THROTTLE)
        input->throttle_latched = false;
}

void key_input_release(KeyInput *input, Control control)
{
    if (control != CONTROL_NONE)
        input->held[control] = false;
}

void key_input_release_all(KeyInput *input)
{
    *input = (KeyInput){.settings = input->settings, .throttle_latched = input->throttle_latched};
}

static int get_steering_strength(const KeyInput *input)
{
    if (input->steer_ticks > 0 || input->settings.steering == STEERING_LATCH)
        return STEER_FULL;
    return input->glide_ticks > 0 ? input->settings.glide_percent : 0;
}

static bool is_key_down(const KeyInput *input, Control control)
{
    return input->held[control] || input->pressed_this_tick[control];
}

static int get_steering(const KeyInput *input)
{
    const bool left = is_key_down(input, CONTROL_LEFT);
    const bool right = is_key_down(input, CONTROL_RIGHT);
    if (!left && !right)
        return input->direction * get_steering_strength(input);
    return left && (!right || input->last_steering_key == CONTROL_LEFT) ? -STEER_FULL : STEER_FULL;
}

Command key_input_get_command(const KeyInput *input)
{
    Command command = {.steer = (int8_t)get_steering(input)};
    for (Control control = CONTROL_THROTTLE; control < CONTROL_COUNT; control++)
        if (input->button_ticks[control] > 0 || is_key_down(input, control))
            command.buttons |= control_to_button(control);
    if (input->throttle_latched || (command.buttons & (BUTTON_BOOST | BUTTON_SPRINT)))
        command.buttons |= BUTTON_THROTTLE;
    return command;
}

void key_input_step(KeyInput *input)
{
    decrement_timer(input->steer_ticks > 0 ? &input->steer_ticks : &input->glide_ticks);
    for (Control control = CONTROL_THROTTLE; control < CONTROL_COUNT; control++)
        decrement_timer(&input->button_ticks[control]);
    input->ticks_since_steer++;
    memset(input->pressed_this_tick, 0, sizeof input->pressed_this_tick);
}

double key_input_predict_steering(const KeyInput *input, const Handling *handling, int tick_count)
{
    const int full_ticks = min_int(input->steer_ticks, tick_count);
    const int glide_ticks = min_int(input->glide_ticks, tick_count - full_ticks);
    return input->direction *
           (full_ticks +
            glide_ticks * handling_get_steering(handling, input->settings.glide_percent));
}
