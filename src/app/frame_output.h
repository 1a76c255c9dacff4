/* Draws the top screen and sends it to the terminal, limited by the frame rate and by the link.
 * Times are in microseconds. A FrameOutput owns its canvas and crossfade. */
#ifndef TROLLEY_APP_FRAME_OUTPUT_H
#define TROLLEY_APP_FRAME_OUTPUT_H

#include "app/app.h"
#include "ui/animations.h"

typedef struct {
    Canvas canvas;
    Crossfade crossfade;
    /* ScreenStack.change_count at the last frame. */
    int screen_change_count;
    int64_t fade_start_time, next_frame_time;
} FrameOutput;

static inline bool is_window_too_small(const App *app)
{
    return app->terminal.width < MIN_WIDTH || app->terminal.height < MIN_HEIGHT;
}

/* Draws a frame if one is allowed. Returns when to call it again if nothing else happens. */
int64_t frame_output_draw(FrameOutput *output, App *app, Terminal *terminal);
void frame_output_free(FrameOutput *output);

#endif
