/* One frame of a 3D view: a camera, the framebuffer that it projects onto, and the canvas that
 * displays the result. Create a Renderer, draw into it with rasterizer.h or model.h, encode it,
 * then free it. It owns its framebuffer and borrows the canvas. */
#ifndef TROLLEY_RENDER3D_RENDERER_H
#define TROLLEY_RENDER3D_RENDERER_H

#include "render3d/camera.h"
#include "render3d/cell_encoder.h"
#include "render3d/shading.h"

constexpr int MAX_WORLD_LABELS = 8;

/* Text at a world position, drawn as characters because pixels are too coarse for it. */
typedef struct {
    const char *text;
    Vec position;
    double height;
    Color color;
    /* Skips the depth test. */
    bool always_on_top;
} WorldLabel;

typedef struct {
    Canvas canvas;
    Camera camera;
    CellEncoder encoder;
    Framebuffer framebuffer;
    /* camera.zoom in pixels per metre, and the principal point in pixels. */
    Vec zoom, center;
    Shading shading;
    WorldLabel labels[MAX_WORLD_LABELS];
    int label_count;
} Renderer;

/* The canvas cell that a world position projects to. */
typedef struct {
    int x, y;
    double distance;
    /* in_view: inside the image. visible: also not occluded. */
    bool in_view, visible;
} Projection;

Renderer renderer_create(const Canvas *canvas, Camera camera, Resolution resolution,
                         Color fog_color);
/* Writes the image and its labels to the canvas. Undrawn pixels get the colour background. */
void renderer_encode(Renderer *renderer, Color background);
void renderer_free(Renderer *renderer);

/* Returns true if anything within radius metres of position may be in the view frustum. */
bool renderer_is_in_view(const Renderer *renderer, Vec position, double radius);
Projection renderer_project(const Renderer *renderer, Vec position, double height);

/* Adds label unless the camera is overhead, or width metres at its position cover less than half of
 * the columns that its text needs. */
void renderer_add_label(Renderer *renderer, WorldLabel label, double width);
/* Prevents anything drawn later from occluding the pixels and labels drawn so far. */
void renderer_move_depth_to_front(Renderer *renderer);

static inline Color renderer_shade(Renderer *renderer, Color color, Shade shade)
{
    return shading_apply(&renderer->shading, color, shade);
}

/* Returns the width of a pixel at position, in metres. */
static inline double renderer_get_pixel_metres(const Renderer *renderer, Vec position)
{
    return (renderer->camera.overhead ? 1 : vec_distance(position, renderer->camera.position)) /
           renderer->zoom.x;
}

#endif
