/* Chooses the music, loops, effects and speech for the top screen and its race. */
#ifndef TROLLEY_APP_SOUNDTRACK_H
#define TROLLEY_APP_SOUNDTRACK_H

#include "app/app.h"

/* Playback history, which prevents repeats. Zero-initialize it. */
typedef struct {
    /* 0 outside the countdown. */
    int countdown_number;
    int announcement_tick;
    bool played_finish;
} Soundtrack;

/* Call once per frame. Consumes the race's pending audio events. */
void soundtrack_update(Soundtrack *soundtrack, App *app);

#endif
