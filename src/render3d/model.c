#include "render3d/model.h"

#include "render3d/rasterizer.h"

constexpr Color SIGN_COLOR = 226;

constexpr double WIRE_PITCH = 0.11;
constexpr double STRIPE_PITCH = 0.22;
constexpr double POST_WIDTH = 0.05;
/* While pixels are at most this wide, thin parts are thickened to one pixel. */
constexpr double FINE_PIXEL_METRES = 0.11;
/* In square metres. From overhead, smaller parts are culled unless their colour is PAINT. */
constexpr double MIN_OVERHEAD_AREA = 0.05;

typedef struct {
    const Cuboid *cuboid;
    /* The colour between the wires of a mesh, or between stripes. */
    Color gap_color;
    unsigned flags;
} Material;

static bool is_pattern_gap(const Renderer *renderer, const Material *material,
                           const Fragment *fragment)
{
    const bool is_mesh = material->flags & MATERIAL_MESH;
    double pitch = is_mesh ? WIRE_PITCH : STRIPE_PITCH;
    /* A pattern finer than the pixels would alias, so double its pitch or omit it. */
    pitch *= fragment->u_size < pitch / 1.8 ? 1 : 2;
    if (!(material->flags & (MATERIAL_MESH | MATERIAL_STRIPES)) ||
        fragment->u_size >= pitch / 1.8 || renderer->canvas.display.lean ||
        (is_mesh && fragment->face >= FACE_TOP))
        return false;
    if (is_mesh && fragment->v_size < 0.1 &&
        floor_int((material->cuboid->top - fragment->v) / max_real(fragment->v_size, 0.05)) % 3 ==
            0)
        return false;
    return floor_int(2 * (is_mesh ? fragment->u : fragment->u + fragment->v) / pitch) % 2 != 0;
}

static Pixel shade_material(Renderer *renderer, const void *context, const Fragment *fragment)
{
    const Material *material = context;
    const Cuboid *cuboid = material->cuboid;
    const bool is_side = fragment->face == FACE_LEFT || fragment->face == FACE_RIGHT;
    Pixel pixel = cuboid->pixel;
    if (material->flags & MATERIAL_ROUND && !renderer->camera.overhead &&
        cuboid->length > 3.5 * renderer_get_pixel_metres(renderer, cuboid->center)) {
        const Vec offset = {(is_side ? fragment->u : fragment->v) / cuboid->length,
                            (fragment->v - cuboid->bottom) / (cuboid->top - cuboid->bottom) - 0.5};
        if (is_side ? vec_length(offset) > 0.54
                    : fabs(fragment->face >= FACE_TOP ? offset.x : offset.y) > 0.3)
            return (Pixel){.color = TRANSPARENT};
    }
    if (is_pattern_gap(renderer, material, fragment))
        pixel = (Pixel){.color = material->gap_color,
                        .ascii = material->flags & MATERIAL_MESH ? ' ' : '/',
                        .highlighted = pixel.highlighted};
    else if (is_side && !(material->flags & MATERIAL_MESH) && !renderer->canvas.display.lean)
        pixel.color = renderer_shade(renderer, pixel.color, SHADE_SIDE);
    return pixel;
}

Pose pose_get_child(const Pose *pose, Vec offset, double height)
{
    Pose child = *pose;
    child.height += height;
    offset.x += pose->sway * child.height * child.height;
    child.position = vec_add(pose->position, vec_to_world(offset, pose->heading));
    return child;
}

static Color resolve_color(Renderer *renderer, const Pose *pose, Color color)
{
    if (color == TRIM_PLACEHOLDER)
        return renderer_shade(renderer, pose->paint, SHADE_BRIGHT);
    if (color == SHIRT_PLACEHOLDER)
        return pose->shirt;
    return color == PAINT_PLACEHOLDER ? pose->paint : color;
}

/* Draws a post at each front corner of part. A narrow part gets a single post, and none if it is
 * near the centre line. */
static void draw_corner_posts(Renderer *renderer, const ModelPart *part, const Pose *pose,
                              Cuboid cuboid)
{
    const Vec center = cuboid.center;
    if (part->center.y + part->length / 2 < 0.25 ||
        (part->width < 0.6 && fabs(part->center.x) < 0.2))
        return;
    cuboid.width = cuboid.length = POST_WIDTH;
    cuboid.shader = nullptr;
    for (int side = -1; side <= 1; side += 2) {
        const Vec corner = {part->width < 0.6 ? 0 : side * part->width / 2, part->length / 2};
        cuboid.center = vec_add(center, vec_to_world(corner, pose->heading));
        rasterize_cuboid(renderer, &cuboid);
    }
}

static void draw_box(Renderer *renderer, const ModelPart *part, const Pose *pose, double min_size)
{
    const Pose part_pose = pose_get_child(pose, part->center, part->bottom);
    Cuboid cuboid = {.center = part_pose.position,
                     .heading = pose->heading,
                     .width = max_real(part->width, min_size),
                     .length = max_real(part->length, min_size),
                     .bottom = part_pose.height,
                     .top = part_pose.height + max_real(part->height, min_size),
                     .pixel = {.color = resolve_color(renderer, pose, part->pixel.color),
                               .ascii = part->pixel.ascii,
                               .highlighted = pose->highlighted}};
    const bool has_shaded_gaps =
        part->material & MATERIAL_MESH && renderer->canvas.display.color_depth >= COLOR_DEPTH_256;
    const Material material = {
        .cuboid = &cuboid,
        .gap_color =
            has_shaded_gaps ? renderer_shade(renderer, cuboid.pixel.color, SHADE_DARK) : BLACK,
        .flags = part->material};
    if (part->material & (MATERIAL_MESH | MATERIAL_STRIPES | MATERIAL_ROUND)) {
        cuboid.shader = shade_material;
        cuboid.context = &material;
    }
    /* A small part, such as a flag, may extend 0.2 m higher. */
    if (pose->wireframe_above > 0 &&
        part_pose.height + part->height >
            pose->wireframe_above + (part->width < 0.6 && part->length < 0.6 ? 0.2 : 0))
        draw_corner_posts(renderer, part, pose, cuboid);
    else
        rasterize_cuboid(renderer, &cuboid);
}

/* Returns true if part is too small to draw. In lean detail, each isolated pixel of another colour
 * adds an SGR sequence to the output. */
static bool is_part_too_small(const Renderer *renderer, const ModelPart *part, double pixel_metres)
{
    if (part->pixel.color == PAINT_PLACEHOLDER)
        return false;
    if (renderer->camera.overhead)
        return part->width * part->length < MIN_OVERHEAD_AREA;
    return renderer->canvas.display.lean &&
           max_real(part->width, part->length) * part->height < 3 * pixel_metres * pixel_metres;
}

void model_draw(Renderer *renderer, const Model *model, const Pose *pose)
{
    const double pixel_metres = renderer_get_pixel_metres(renderer, pose->position);
    const double min_size =
        pixel_metres < FINE_PIXEL_METRES && !renderer->canvas.display.lean ? 0.9 * pixel_metres : 0;
    for (const ModelPart *part = model->parts; part < model->parts + model->part_count; part++) {
        if (part->role == ROLE_SIGN) {
            const Pose part_pose = pose_get_child(pose, part->center, part->bottom);
            renderer_add_label(renderer,
                               (WorldLabel){.text = part->text,
                                            .position = part_pose.position,
                                            .height = part_pose.height,
                                            .color = SIGN_COLOR},
                               part->width);
        } else if (part->role == ROLE_BOX && !is_part_too_small(renderer, part, pixel_metres) &&
                   !(part->material &
                     (pose->odd_frame ? MATERIAL_EVEN_FRAME : MATERIAL_ODD_FRAME))) {
            draw_box(renderer, part, pose, min_size);
        }
    }
}
