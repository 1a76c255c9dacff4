#include "render3d/renderer.h"

#include "base/text.h"

Renderer renderer_create(const Canvas *canvas, Camera camera, Resolution resolution,
                         Color fog_color)
{
    const CellEncoder encoder = cell_encoder_select(canvas->display, resolution);
    const Vec density = cell_encoder_get_density(&encoder);
    const Framebuffer framebuffer = cell_encoder_create_framebuffer(&encoder, canvas);
    const double horizon = camera.overhead ? 0.5 : camera.horizon;
    return (Renderer){
        .canvas = *canvas,
        .camera = camera,
        .encoder = encoder,
        .framebuffer = framebuffer,
        .zoom = {camera.zoom.x * density.x, camera.zoom.y * density.y},
        .center = {framebuffer.width / 2.0, round_int(framebuffer.height * horizon)},
        .shading = {.color_depth = canvas->display.color_depth, .fog_color = fog_color}};
}

void renderer_free(Renderer *renderer)
{
    framebuffer_free(&renderer->framebuffer);
}

bool renderer_is_in_view(const Renderer *renderer, Vec position, double radius)
{
    const Vec offset = camera_transform_point(&renderer->camera, position);
    const double half_width = renderer->center.x / renderer->zoom.x;
    if (renderer->camera.overhead)
        return fabs(offset.x) < half_width + radius &&
               fabs(offset.y) < renderer->center.y / renderer->zoom.y + radius + 1;
    return offset.y > -radius && fabs(offset.x) < (offset.y + radius) * half_width + radius;
}

Projection renderer_project(const Renderer *renderer, Vec position, double height)
{
    const Vec offset = camera_transform_point(&renderer->camera, position);
    const bool overhead = renderer->camera.overhead;
    if (!overhead && offset.y < NEAR_DEPTH)
        return (Projection){.distance = vec_length(offset)};
    const Vec projected =
        overhead ? offset
                 : (Vec){offset.x / offset.y, (height - renderer->camera.height) / offset.y};
    const int x = floor_int(renderer->center.x + projected.x * renderer->zoom.x);
    const int y = floor_int(renderer->center.y - projected.y * renderer->zoom.y);
    const Framebuffer *framebuffer = &renderer->framebuffer;
    const bool in_view = framebuffer_contains(framebuffer, x, y);
    const Vec density = cell_encoder_get_density(&renderer->encoder);
    return (Projection){
        .x = floor_int(x / density.x),
        .y = floor_int(y / density.y),
        .distance = vec_length(offset),
        .in_view = in_view,
        .visible =
            in_view &&
            (overhead ||
             (double)framebuffer->depths[framebuffer_get_index(framebuffer, x, y)] > offset.y - 1)};
}

void renderer_add_label(Renderer *renderer, WorldLabel label, double width)
{
    const double columns = width / renderer_get_pixel_metres(renderer, label.position) /
                           cell_encoder_get_density(&renderer->encoder).x;
    if (!renderer->camera.overhead && 2 * columns >= text_get_width(label.text) &&
        renderer->label_count < MAX_WORLD_LABELS)
        renderer->labels[renderer->label_count++] = label;
}

void renderer_move_depth_to_front(Renderer *renderer)
{
    framebuffer_move_depth_to_front(&renderer->framebuffer);
    for (int i = 0; i < renderer->label_count; i++)
        renderer->labels[i].always_on_top = true;
}

static void draw_label(const Renderer *renderer, const WorldLabel *label)
{
    const Projection projection = renderer_project(renderer, label->position, label->height);
    if (label->always_on_top ? projection.in_view : projection.visible)
        canvas_draw_text(&renderer->canvas, projection.x - text_get_width(label->text) / 2,
                         projection.y, label->text, make_badge_style(label->color));
}

void renderer_encode(Renderer *renderer, Color background)
{
    framebuffer_fill_background(&renderer->framebuffer, background);
    cell_encoder_encode(&renderer->encoder, &renderer->framebuffer, &renderer->canvas);
    for (int i = 0; i < renderer->label_count; i++)
        draw_label(renderer, &renderer->labels[i]);
}
