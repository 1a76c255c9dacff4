/* Routes each frame to the output for its OutputPath, and tracks what the screen shows. A Presenter
 * owns that record and the state of every output until presenter_free. */
#ifndef TROLLEY_TERM_PRESENTER_H
#define TROLLEY_TERM_PRESENTER_H

#include "term/output.h"

constexpr int OUTPUT_PATH_COUNT = OUTPUT_DIRECT + 1;

typedef struct {
    /* The previous frame. It has no cells if the screen's contents are unknown. */
    Canvas previous_frame;
    /* The path of the previous frame. */
    OutputPath path;
    void *output_states[OUTPUT_PATH_COUNT];
} Presenter;

typedef struct {
    /* The number of bytes that presenter_flush will send; 0 if there is nothing to flush. */
    int byte_count;
    /* If false, byte_count is an estimate. */
    bool is_exact;
} FrameSize;

Presenter presenter_create(void);
void presenter_free(Presenter *presenter);
/* Marks the screen's contents as unknown, so that the next frame is a full repaint. */
void presenter_invalidate(Presenter *presenter);
/* Returns true if no frame has been prepared since creation or presenter_invalidate. */
bool presenter_is_invalid(const Presenter *presenter);
FrameSize presenter_prepare(Presenter *presenter, const Canvas *canvas, OutputPath path);
void presenter_flush(const Presenter *presenter);

#endif
