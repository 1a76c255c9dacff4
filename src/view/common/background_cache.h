/* Caches scenery that is fixed to a scrolling course, so that each frame draws only the rows that
 * scroll into view. */
#ifndef TROLLEY_VIEW_COMMON_BACKGROUND_CACHE_H
#define TROLLEY_VIEW_COMMON_BACKGROUND_CACHE_H

#include "base/canvas.h"

/* Zero-initialize before use. The owner releases canvas with canvas_free. */
typedef struct {
    Canvas canvas;
    int top_row, version;
} BackgroundCache;

/* Scrolls the cache to top_row and gives it the size and display mode of viewport. Returns the
 * region at the top of the cache that the caller must redraw. That is the entire cache if version,
 * the size or the display mode has changed, or if top_row has decreased. */
Canvas background_cache_scroll(BackgroundCache *cache, const Canvas *viewport, int top_row,
                               int version);

#endif
