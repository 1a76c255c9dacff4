#include "render3d/rasterizer.h"

/* From overhead, depth is measured downwards from this height, in metres. */
constexpr double OVERHEAD_EYE_HEIGHT = 100;

/* The intersection of one pixel column's ray with a cuboid. */
typedef struct {
    int x;
    /* In the cuboid's frame. ray is scaled so that its parameter is the depth in metres. */
    Vec origin, ray;
    double entry_depth, exit_depth;
    Face face;
} RayHit;

/* Returns the first pixel whose centre is at or past coordinate, clamped to 0..pixel_count. */
static int coordinate_to_pixel(double coordinate, int pixel_count)
{
    return (int)(clamp_real(coordinate, 0, pixel_count) + 0.4999);
}

static void write_fragment(Renderer *renderer, int index, double depth, const Cuboid *cuboid,
                           const Fragment *fragment)
{
    Pixel pixel = cuboid->pixel;
    if (cuboid->shader)
        pixel = cuboid->shader(renderer, cuboid->context, fragment);
    else if (!renderer->canvas.display.lean &&
             (fragment->face == FACE_LEFT || fragment->face == FACE_RIGHT ||
              fragment->face == FACE_BOTTOM))
        pixel.color = renderer_shade(renderer, pixel.color, SHADE_SIDE);
    if (pixel.color == TRANSPARENT)
        return;
    renderer->framebuffer.pixels[index] = pixel;
    renderer->framebuffer.depths[index] = (float)depth;
}

static void draw_side_face(Renderer *renderer, const Cuboid *cuboid, const RayHit *hit)
{
    const double pixel_metres = hit->entry_depth / renderer->zoom.y;
    const int first_y = coordinate_to_pixel(
        renderer->center.y - (cuboid->top - renderer->camera.height) / pixel_metres,
        renderer->framebuffer.height);
    const int end_y = coordinate_to_pixel(
        renderer->center.y - (cuboid->bottom - renderer->camera.height) / pixel_metres,
        renderer->framebuffer.height);
    const Vec point = vec_add_scaled(hit->origin, hit->ray, hit->entry_depth);
    const bool is_end_face = hit->face == FACE_FRONT || hit->face == FACE_BACK;
    const double u = is_end_face ? point.x : point.y;
    Fragment fragment = {.face = hit->face,
                         .u = hit->face == FACE_BACK || hit->face == FACE_RIGHT ? u : -u,
                         .v = 0,
                         .u_size = hit->entry_depth /
                                   (renderer->zoom.x * fabs(is_end_face ? hit->ray.y : hit->ray.x)),
                         .v_size = pixel_metres,
                         .distance = hit->entry_depth};
    const float depth = (float)hit->entry_depth;
    int index = framebuffer_get_index(&renderer->framebuffer, hit->x, first_y);
    for (int y = first_y; y < end_y; y++, index++) {
        if (depth < renderer->framebuffer.depths[index]) {
            fragment.v = renderer->camera.height + (renderer->center.y - y - 0.5) * pixel_metres;
            write_fragment(renderer, index, hit->entry_depth, cuboid, &fragment);
        }
    }
}

static void draw_horizontal_face(Renderer *renderer, const Cuboid *cuboid, const RayHit *hit,
                                 Face face)
{
    const double scaled_eye_height =
        (renderer->camera.height - (face == FACE_TOP ? cuboid->top : cuboid->bottom)) *
        renderer->zoom.y;
    const int near_y = coordinate_to_pixel(
        renderer->center.y + scaled_eye_height / max_real(hit->entry_depth, NEAR_DEPTH),
        renderer->framebuffer.height);
    const int far_y = coordinate_to_pixel(renderer->center.y + scaled_eye_height / hit->exit_depth,
                                          renderer->framebuffer.height);
    for (int y = min_int(near_y, far_y); y < max_int(near_y, far_y); y++) {
        const int index = framebuffer_get_index(&renderer->framebuffer, hit->x, y);
        const double distance = scaled_eye_height / (y + 0.5 - renderer->center.y);
        if ((float)distance < renderer->framebuffer.depths[index]) {
            const Vec point = vec_add_scaled(hit->origin, hit->ray, distance);
            write_fragment(renderer, index, distance, cuboid,
                           &(Fragment){.face = face,
                                       .u = point.x,
                                       .v = point.y,
                                       .u_size = distance / renderer->zoom.x,
                                       .v_size = distance * distance / fabs(scaled_eye_height),
                                       .distance = distance});
        }
    }
}

/* Computes the depths and the entry face of hit. Returns false if its ray misses cuboid. */
static bool intersect_cuboid(RayHit *hit, const Cuboid *cuboid)
{
    const Vec inverse = {1 / (hit->ray.x == 0 ? 1e-12 : hit->ray.x),
                         1 / (hit->ray.y == 0 ? 1e-12 : hit->ray.y)};
    const Vec center = {-hit->origin.x * inverse.x, -hit->origin.y * inverse.y};
    const Vec half_extent = {cuboid->width / 2 * fabs(inverse.x),
                             cuboid->length / 2 * fabs(inverse.y)};
    hit->entry_depth = max_real(center.x - half_extent.x, center.y - half_extent.y);
    hit->exit_depth = min_real(center.x + half_extent.x, center.y + half_extent.y);
    if (center.x - half_extent.x > center.y - half_extent.y)
        hit->face = inverse.x > 0 ? FACE_LEFT : FACE_RIGHT;
    else
        hit->face = inverse.y > 0 ? FACE_BACK : FACE_FRONT;
    return hit->entry_depth < hit->exit_depth && hit->exit_depth > NEAR_DEPTH;
}

/* The corners are in camera space, with +x right and +y forward. */
static void find_corners(const Renderer *renderer, const Cuboid *cuboid, Vec corners[static 4])
{
    const Vec center = camera_transform_point(&renderer->camera, cuboid->center);
    const Vec heading = vec_to_local(cuboid->heading, renderer->camera.heading);
    for (int i = 0; i < 4; i++)
        corners[i] = vec_add(center, vec_to_world((Vec){(i % 2 - 0.5) * cuboid->width,
                                                        (i < 2 ? -0.5 : 0.5) * cuboid->length},
                                                  heading));
}

static void draw_in_perspective(Renderer *renderer, const Cuboid *cuboid)
{
    Vec corners[4];
    find_corners(renderer, cuboid, corners);
    double left = HUGE_VAL;
    double right = -HUGE_VAL;
    int behind_count = 0;
    for (int i = 0; i < 4; i++) {
        const double x =
            renderer->center.x + corners[i].x / max_real(corners[i].y, 1e-3) * renderer->zoom.x;
        behind_count += corners[i].y < NEAR_DEPTH;
        left = min_real(left, x);
        right = max_real(right, x);
    }
    if (behind_count == 4)
        return;
    const Vec forward = vec_to_local(renderer->camera.heading, cuboid->heading);
    const int end = behind_count ? renderer->framebuffer.width
                                 : coordinate_to_pixel(right, renderer->framebuffer.width);
    RayHit hit = {.x = behind_count ? 0 : coordinate_to_pixel(left, renderer->framebuffer.width),
                  .origin = vec_to_local(vec_sub(renderer->camera.position, cuboid->center),
                                         cuboid->heading)};
    for (; hit.x < end; hit.x++) {
        hit.ray = vec_add_scaled(forward, vec_rotate_right(forward),
                                 (hit.x + 0.5 - renderer->center.x) / renderer->zoom.x);
        if (!intersect_cuboid(&hit, cuboid))
            continue;
        if (hit.entry_depth > NEAR_DEPTH && cuboid->top > cuboid->bottom)
            draw_side_face(renderer, cuboid, &hit);
        if (cuboid->top < renderer->camera.height || cuboid->bottom > renderer->camera.height)
            draw_horizontal_face(renderer, cuboid, &hit,
                                 cuboid->top < renderer->camera.height ? FACE_TOP : FACE_BOTTOM);
    }
}

static Vec pixel_to_world(const Renderer *renderer, int x, int y)
{
    const Vec offset = {(x + 0.5 - renderer->center.x) / renderer->zoom.x,
                        (renderer->center.y - y - 0.5) / renderer->zoom.y};
    return vec_add(renderer->camera.position, vec_to_world(offset, renderer->camera.heading));
}

static void draw_from_overhead(Renderer *renderer, Cuboid cuboid)
{
    /* A cuboid thinner than a pixel would flicker as it moved. At exactly one pixel it could still
     * fall between two pixel centres, hence the 2% margin. */
    const Vec min_size = {1.02 / renderer->zoom.x, 1.02 / renderer->zoom.y};
    const Vec heading = vec_to_local(cuboid.heading, renderer->camera.heading);
    cuboid.width = max_real(cuboid.width,
                            max_real(fabs(heading.y) * min_size.x, fabs(heading.x) * min_size.y));
    cuboid.length = max_real(cuboid.length,
                             max_real(fabs(heading.x) * min_size.x, fabs(heading.y) * min_size.y));
    Vec corners[4];
    find_corners(renderer, &cuboid, corners);
    Box bounds = {corners[0], corners[0]};
    for (int i = 1; i < 4; i++)
        bounds = box_expand_to_point(bounds, corners[i]);
    const int right = coordinate_to_pixel(renderer->center.x + bounds.max.x * renderer->zoom.x,
                                          renderer->framebuffer.width);
    const int top = coordinate_to_pixel(renderer->center.y - bounds.max.y * renderer->zoom.y,
                                        renderer->framebuffer.height);
    const int bottom = coordinate_to_pixel(renderer->center.y - bounds.min.y * renderer->zoom.y,
                                           renderer->framebuffer.height);
    for (int x = coordinate_to_pixel(renderer->center.x + bounds.min.x * renderer->zoom.x,
                                     renderer->framebuffer.width);
         x < right; x++) {
        for (int y = top; y < bottom; y++) {
            const Vec point = vec_to_local(vec_sub(pixel_to_world(renderer, x, y), cuboid.center),
                                           cuboid.heading);
            const int index = framebuffer_get_index(&renderer->framebuffer, x, y);
            if (fabs(point.x) <= cuboid.width / 2 && fabs(point.y) <= cuboid.length / 2 &&
                (float)(OVERHEAD_EYE_HEIGHT - cuboid.top) < renderer->framebuffer.depths[index])
                write_fragment(renderer, index, OVERHEAD_EYE_HEIGHT - cuboid.top, &cuboid,
                               &(Fragment){.face = FACE_TOP,
                                           .u = point.x,
                                           .v = point.y,
                                           .u_size = 1 / renderer->zoom.x,
                                           .v_size = 1 / renderer->zoom.y});
        }
    }
}

void rasterize_cuboid(Renderer *renderer, const Cuboid *cuboid)
{
    if (renderer->camera.overhead)
        draw_from_overhead(renderer, *cuboid);
    else
        draw_in_perspective(renderer, cuboid);
}

void rasterize_plane(Renderer *renderer, double height, Shader shader, const void *context)
{
    const Camera *camera = &renderer->camera;
    const double scaled_eye_height = (camera->height - height) * renderer->zoom.y;
    for (int y = 0; y < renderer->framebuffer.height; y++) {
        const double distance =
            camera->overhead ? 0 : scaled_eye_height / (y + 0.5 - renderer->center.y);
        if (distance < 0)
            continue;
        Fragment fragment = {.face = FACE_TOP,
                             .u = 0,
                             .v = 0,
                             .u_size = 1 / renderer->zoom.x,
                             .v_size = 1 / renderer->zoom.y,
                             .distance = distance};
        Vec start = pixel_to_world(renderer, 0, y);
        if (!camera->overhead) {
            fragment.u_size *= distance;
            fragment.v_size = distance * distance / fabs(scaled_eye_height);
            start =
                vec_add(camera->position,
                        vec_to_world((Vec){(0.5 - renderer->center.x) * fragment.u_size, distance},
                                     camera->heading));
        }
        const Vec step = vec_scale(vec_rotate_right(camera->heading), fragment.u_size);
        for (int x = 0, index = y; x < renderer->framebuffer.width;
             x++, index += renderer->framebuffer.height) {
            if (renderer->framebuffer.depths[index] < FAR_DEPTH)
                continue;
            fragment.u = start.x + x * step.x;
            fragment.v = start.y + x * step.y;
            renderer->framebuffer.pixels[index] = shader(renderer, context, &fragment);
        }
    }
}
