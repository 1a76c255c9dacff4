#include "view/common/background_cache.h"

Canvas background_cache_scroll(BackgroundCache *cache, const Canvas *viewport, int top_row,
                               int version)
{
    Canvas *canvas = &cache->canvas;
    const bool reusable = cache->version == version && canvas->width == viewport->width &&
                          canvas->height == viewport->height &&
                          canvas->display.ascii == viewport->display.ascii &&
                          canvas->display.color_depth == viewport->display.color_depth &&
                          canvas->display.lean == viewport->display.lean;
    const int dirty_row_count =
        reusable && top_row >= cache->top_row ? top_row - cache->top_row : viewport->height;
    canvas_resize(canvas, viewport->width, viewport->height);
    canvas->display = viewport->display;
    cache->top_row = top_row;
    cache->version = version;
    if (dirty_row_count > 0)
        canvas_scroll_down(canvas, dirty_row_count);
    return canvas_get_region(
        canvas, (Rect){.x = 0, .y = 0, .width = canvas->width, .height = dirty_row_count});
}
