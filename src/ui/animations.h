/* Screen transitions and decorations. Each frame is a function of the elapsed time or step. */
#ifndef TROLLEY_UI_ANIMATIONS_H
#define TROLLEY_UI_ANIMATIONS_H

#include "base/canvas.h"

constexpr int FADE_STEPS = 2;

/* The outgoing frame of a crossfade, already dimmed. Zero-initialize; it owns cells until
 * crossfade_free. */
typedef struct {
    struct FadedCell *cells;
    int width, height;
} Crossfade;

/* Replaces the outgoing frame with the contents of canvas. */
void crossfade_capture(Crossfade *crossfade, const Canvas *canvas);
/* Draws one step of a fade through dark: step 0 shows the outgoing frame, and later steps dim
 * canvas, which must have the size of crossfade. */
void crossfade_draw(const Crossfade *crossfade, const Canvas *canvas, int step);
void crossfade_free(Crossfade *crossfade);

/* These draw only on blank cells, so they appear behind the existing content. */
void draw_fireworks(const Canvas *canvas, int elapsed_ms);
void draw_starfield(const Canvas *canvas, int elapsed_ms);

#endif
