/* Messages between the game and trolley-media, sent over two pipes. Each struct is small enough to
 * be written atomically. The helper's only argument is the game's version, which must equal its
 * own. */
#ifndef TROLLEY_MEDIA_PROTOCOL_H
#define TROLLEY_MEDIA_PROTOCOL_H

#include "base/text.h"

#include <limits.h>

constexpr int URI_SIZE = 192;

typedef enum : uint8_t { LOOP_MUSIC, LOOP_WHEELS, LOOP_ENGINE, LOOP_BOOST, LOOP_COUNT } LoopId;

/* The name of a sound in data/sound/, with playback parameters. */
typedef struct {
    Id name;
    int volume_percent;
    /* 0 selects the sound's own tempo. */
    int bpm;
    int semitones_up;
} Playback;

typedef enum : uint8_t {
    /* The loop repeats until it is assigned another sound, or "" to stop. */
    REQUEST_LOOP,
    REQUEST_PLAY,
    /* playback.name selects the voice. Interrupts the current speech, even if text is empty. */
    REQUEST_SPEAK,
    /* playback.volume_percent is the strength. */
    REQUEST_RUMBLE,
    /* text is a command in which {} is replaced by uri. */
    REQUEST_RUN,
} RequestKind;

typedef struct {
    RequestKind kind;
    LoopId loop;
    Playback playback;
    Label text;
    char uri[URI_SIZE];
} HelperRequest;

static_assert(sizeof(HelperRequest) <= _POSIX_PIPE_BUF,
              "HelperRequest must fit in one atomic pipe write");

typedef enum : uint8_t {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_THUMB,
    PAD_RIGHT_THUMB,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    /* Axes, which count as pressed beyond a threshold. */
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_BUTTON_COUNT,
} GamepadButton;

/* Sent on every change. Zero if no gamepad is connected. */
typedef struct {
    /* Bit mask indexed by GamepadButton. */
    uint32_t buttons;
    /* Both are positive to the right. */
    int stick_percent, tilt_degrees;
} GamepadState;

static inline bool gamepad_is_pressed(GamepadState pad, GamepadButton button)
{
    return pad.buttons >> button & 1;
}

#endif
