/* Converts key events to Commands, with or without key release events. Nothing here allocates.
 *
 * Most terminals report no releases: a held key sends one press, nothing for up to 660 ms, and then
 * auto-repeats. Therefore the throttle latches, brake and boost act for a fixed time, and a
 * steering tap gives full steering for tap_ms and then partial steering (the glide) for glide_ms,
 * which bridges the repeat delay. Once auto-repeat starts, its end counts as a release. A throttle
 * press cancels the glide, for a finer movement than a full tap. */
#ifndef TROLLEY_RACE_KEY_INPUT_H
#define TROLLEY_RACE_KEY_INPUT_H

#include "config/config.h"
#include "physics/body.h"

typedef enum : uint8_t {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_THROTTLE,
    CONTROL_BRAKE,
    CONTROL_BOOST,
    CONTROL_HORN,
    CONTROL_SPRINT,
    CONTROL_RIDE,
    CONTROL_ADD_ON,
    CONTROL_RESCUE,
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT,
} Control;

typedef enum : uint8_t { STEERING_GLIDE, STEERING_LATCH } SteeringMode;

typedef struct {
    SteeringMode steering;
    int tap_ms, glide_ms, glide_percent;
    int brake_ms, boost_ms, sprint_ms;
    /* Whether to enable each feature if the terminal supports it. */
    bool key_releases, mouse;
} ControlSettings;

extern const Schema CONTROLS_SCHEMA;

typedef struct {
    ControlSettings settings;
    /* Steering direction: -1 (left), 0 or 1 (right). */
    int direction;
    int ticks_since_steer;
    /* Remaining duration of full steering, of the glide and of each button. */
    int steer_ticks, glide_ticks, button_ticks[CONTROL_COUNT];
    bool throttle_latched;
    /* Only for keys that report releases: those held down, and those pressed since the last tick.
     */
    bool held[CONTROL_COUNT], pressed_this_tick[CONTROL_COUNT];
    /* The steering key pressed last, which has priority while both are held. */
    Control last_steering_key;
} KeyInput;

KeyInput key_input_create(const ControlSettings *settings);
/* Handles a press that no release event will follow. */
void key_input_press(KeyInput *input, Control control);
void key_input_press_with_release(KeyInput *input, Control control);
void key_input_release(KeyInput *input, Control control);
/* Clears all input except a latched throttle, for example on pause. */
void key_input_release_all(KeyInput *input);
/* Returns the command for the next tick. */
Command key_input_get_command(const KeyInput *input);
void key_input_step(KeyInput *input);
/* Returns the signed steering, in ticks of full steering, that the next tick_count ticks receive if
 * no further key is pressed. */
double key_input_predict_steering(const KeyInput *input, const Handling *handling, int tick_count);
/* Returns the Button bit for control, or 0 for the steering controls. */
uint16_t control_to_button(Control control);

#endif
