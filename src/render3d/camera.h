/* A perspective or overhead camera. It can yaw, but never pitches or rolls. */
#ifndef TROLLEY_RENDER3D_CAMERA_H
#define TROLLEY_RENDER3D_CAMERA_H

#include "base/vec.h"

/* In perspective, anything nearer than this many metres is clipped. */
constexpr double NEAR_DEPTH = 0.15;

typedef struct {
    Vec position, heading;
    bool overhead;
    /* In perspective: the eye height in metres, and the horizon's position as a fraction of the
     * image height from the top. */
    double height, horizon;
    /* Columns and rows per metre: from overhead, or in perspective at a distance of 1 m. */
    Vec zoom;
} Camera;

/* Transforms a world position to camera space, in which +x is right and +y is forward. */
static inline Vec camera_transform_point(const Camera *camera, Vec position)
{
    return vec_to_local(vec_sub(position, camera->position), camera->heading);
}

#endif
