#include "term/presenter.h"

#include "base/alloc.h"
#include "term/curses_output.h"
#include "term/curses_session.h"
#include "term/direct_output.h"

#include <stdlib.h>

static const OutputType *const OUTPUTS[OUTPUT_PATH_COUNT] = {
    [OUTPUT_CURSES] = &CURSES_OUTPUT,
    [OUTPUT_DIRECT] = &DIRECT_OUTPUT,
};

Presenter presenter_create(void)
{
    Presenter presenter = {.path = OUTPUT_CURSES};
    for (int path = 0; path < OUTPUT_PATH_COUNT; path++)
        if (OUTPUTS[path]->state_size > 0)
            presenter.output_states[path] = allocate_zeroed(1, OUTPUTS[path]->state_size);
    return presenter;
}

void presenter_free(Presenter *presenter)
{
    for (int path = 0; path < OUTPUT_PATH_COUNT; path++) {
        if (OUTPUTS[path]->destroy)
            OUTPUTS[path]->destroy(presenter->output_states[path]);
        free(presenter->output_states[path]);
    }
    canvas_free(&presenter->previous_frame);
}

void presenter_invalidate(Presenter *presenter)
{
    canvas_free(&presenter->previous_frame);
}

bool presenter_is_invalid(const Presenter *presenter)
{
    return !presenter->previous_frame.cells;
}

FrameSize presenter_prepare(Presenter *presenter, const Canvas *canvas, OutputPath path)
{
    const OutputType *output = OUTPUTS[path];
    void *state = presenter->output_states[path];
    Canvas *shown = &presenter->previous_frame;
    const bool has_new_depth = presenter_is_invalid(presenter) ||
                               shown->display.color_depth != canvas->display.color_depth;
    if (has_new_depth && canvas->display.color_depth == COLOR_DEPTH_NONE)
        curses_session_use_default_colors();
    if (has_new_depth || path != presenter->path)
        presenter_invalidate(presenter);
    if (path != presenter->path && output->invalidate)
        output->invalidate(state);
    presenter->path = path;
    /* New cells are zeroed, so they differ from every drawn cell. */
    canvas_resize(shown, canvas->width, canvas->height);
    shown->display = canvas->display;
    return (FrameSize){.byte_count = output->prepare(state, canvas, shown),
                       .is_exact = output->has_exact_byte_count};
}

void presenter_flush(const Presenter *presenter)
{
    OUTPUTS[presenter->path]->flush(presenter->output_states[presenter->path]);
}
