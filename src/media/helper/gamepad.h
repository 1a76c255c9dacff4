/* Polls the first connected gamepad, and switches to the next if it is disconnected. A Gamepad owns
 * its SDL controller. */
#ifndef TROLLEY_MEDIA_HELPER_GAMEPAD_H
#define TROLLEY_MEDIA_HELPER_GAMEPAD_H

#include "media/helper/tilt_filter.h"
#include "media/protocol.h"

#include <SDL.h>

/* Zero-initialize before use. */
typedef struct {
    SDL_GameController *controller;
    GamepadState state;
    TiltFilter tilt;
    int64_t last_poll_time;
} Gamepad;

/* Returns whether pad->state changed. */
bool gamepad_poll(Gamepad *pad);
void gamepad_start_rumble(const Gamepad *pad, int percent);

#endif
