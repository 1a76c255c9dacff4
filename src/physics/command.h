/* One tick of control input for a trolley, and tick conversions. The keyboard, bots and remote
 * players all produce Commands. */
#ifndef TROLLEY_PHYSICS_COMMAND_H
#define TROLLEY_PHYSICS_COMMAND_H

#include "base/util.h"

constexpr int TICKS_PER_SECOND = 60;
constexpr int STEER_FULL = 100;
constexpr double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;

/* Buttons are level-triggered. A step function that needs presses compares with the previous
 * Command. */
typedef enum : uint16_t {
    BUTTON_THROTTLE = 1 << 0,
    BUTTON_BRAKE = 1 << 1,
    BUTTON_BOOST = 1 << 2,
    BUTTON_HORN = 1 << 3,
    BUTTON_SPRINT = 1 << 4,
    /* Rides on the trolley instead of pushing it. */
    BUTTON_RIDE = 1 << 5,
    BUTTON_ADD_ON = 1 << 6,
    /* Moves a stuck trolley to a free position. */
    BUTTON_RESCUE = 1 << 7,
    /* The seat's bot generates the command. */
    BUTTON_AUTOPILOT = 1 << 8,
} Button;

typedef struct {
    /* From -STEER_FULL (left) to STEER_FULL. */
    int8_t steer;
    uint16_t buttons;
} Command;

constexpr Command AUTOPILOT_COMMAND = {.buttons = BUTTON_AUTOPILOT};

static inline bool command_equals(Command a, Command b)
{
    return a.steer == b.steer && a.buttons == b.buttons;
}

static inline int ticks_from_seconds(double seconds)
{
    return round_int(seconds * TICKS_PER_SECOND);
}

static inline int ticks_from_ms(int ms)
{
    return (ms * TICKS_PER_SECOND + 500) / 1000;
}

#endif
