/* The output that writes terminfo strings itself, for frames in which nearly every cell changes.
 *
 * A cursor movement is cheaper than a colour change, and one colour pair can draw four kinds of
 * cell: a space, a full block and either half block. So, rather than row by row, the changed cells
 * are sent in two-colour runs, with all runs of a pair together. docs/performance.md gives the
 * savings. */
#ifndef TROLLEY_TERM_DIRECT_OUTPUT_H
#define TROLLEY_TERM_DIRECT_OUTPUT_H

#include "term/output.h"

/* The state of DIRECT_OUTPUT, which owns its buffers until destroy. */
typedef struct {
    /* The prepared frame. */
    char *bytes;
    size_t length, capacity;
    /* Filled on demand, because tiparm is slow. */
    struct EscapeCache *escape_cache;
} DirectOutput;

extern const OutputType DIRECT_OUTPUT;

#endif
