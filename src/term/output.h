/* The interface of an output, which sends the terminal the changes between frames. Several outputs
 * may alternate on one screen, so each leaves the terminal with default attributes after a flush.
 */
#ifndef TROLLEY_TERM_OUTPUT_H
#define TROLLEY_TERM_OUTPUT_H

#include "base/canvas.h"

typedef struct {
    /* The size of the state passed to each function, which the caller allocates zeroed and frees.
     */
    size_t state_size;
    /* prepare returns an exact byte count rather than an estimate. */
    bool has_exact_byte_count;
    /* Called before prepare if another output drew the previous frame. May be nullptr. */
    void (*invalidate)(void *state);
    /* Encodes the difference between shown and canvas, which have the same size, then copies canvas
     * to shown. A zeroed cell of shown has unknown contents. Returns the number of bytes that flush
     * will send, which is 0 if the screen needs no change. */
    int (*prepare)(void *state, const Canvas *canvas, const Canvas *shown);
    void (*flush)(void *state);
    /* Frees what state owns. May be nullptr. */
    void (*destroy)(void *state);
} OutputType;

#endif
