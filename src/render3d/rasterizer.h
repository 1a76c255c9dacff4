/* Draws upright cuboids and horizontal planes into a renderer's framebuffer. The camera never
 * pitches, so each pixel column is one ray in the floor plane, and a cuboid needs one intersection
 * test per column. Nothing here allocates. */
#ifndef TROLLEY_RENDER3D_RASTERIZER_H
#define TROLLEY_RENDER3D_RASTERIZER_H

#include "render3d/renderer.h"

typedef enum : uint8_t { FACE_FRONT, FACE_BACK, FACE_LEFT, FACE_RIGHT, FACE_TOP, FACE_BOTTOM } Face;

/* A point on a cuboid's surface, as passed to a Shader. */
typedef struct {
    Face face;
    /* In metres. On a side face, u is rightwards from the face's centre and v is the height above
     * the floor. On the top or bottom, they are right and forward of the cuboid's centre. */
    double u, v;
    /* The extent of one pixel in u and v. */
    double u_size, v_size;
    double distance;
} Fragment;

typedef Pixel (*Shader)(Renderer *renderer, const void *context, const Fragment *fragment);

typedef struct {
    Vec center, heading;
    double width, length, bottom, top;
    /* Used for every fragment, with flat shading by face, if shader is nullptr. */
    Pixel pixel;
    Shader shader;
    const void *context;
} Cuboid;

void rasterize_cuboid(Renderer *renderer, const Cuboid *cuboid);
/* Fills the pixels that have no depth with an infinite horizontal plane. The fragment's u and v are
 * world x and y. */
void rasterize_plane(Renderer *renderer, double height, Shader shader, const void *context);

/* Returns the ASCII character for a horizontal line at height, or '\0' if the line misses this
 * fragment of a side face. Choosing among low, middle and high characters smooths slopes. */
static inline char fragment_get_line_glyph(const Fragment *fragment, double height)
{
    const double fraction = (height - fragment->v) / fragment->v_size + 0.5;
    if (fraction < 0 || fraction >= 1)
        return '\0';
    return "_.-'"[(int)(4 * fraction)];
}

static inline Cuboid cuboid_from_box(Box box, double bottom, double top)
{
    return (Cuboid){.center = box_get_center(box),
                    .heading = {0, 1},
                    .width = box.max.x - box.min.x,
                    .length = box.max.y - box.min.y,
                    .bottom = bottom,
                    .top = top};
}

#endif
