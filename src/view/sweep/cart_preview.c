#include "view/sweep/cart_preview.h"

#include "modes/sweep/trailer.h"
#include "render3d/rasterizer.h"

constexpr int ROTATION_PERIOD_MS = 9000;
constexpr int ANIMATION_FRAME_MS = 200;
constexpr Color CURTAIN_COLOR = 54;
constexpr Color CURTAIN_FOLD_COLOR = 53;
constexpr Color SPOTLIGHT_COLOR = 97;
constexpr Color STAGE_COLOR = 236;

constexpr double DRIVE_BY_SPEED = 3;
constexpr double DRIVE_BY_DELAY_SECONDS = 2;
constexpr double MAX_HEIGHT_METRES = 4.5;
constexpr double CAMERA_DISTANCE_METRES = 7;

static Pixel shade_turntable(Renderer *renderer, const void *shader_data, const Fragment *fragment)
{
    const double radius = *(const double *)shader_data;
    const double radius_fraction = vec_length((Vec){fragment->u, fragment->v}) / radius;
    const bool lit =
        floor_int(20 * vec_turns_between((Vec){0, 1}, (Vec){fragment->u, fragment->v})) % 2 == 0;
    if (radius_fraction > 1)
        return (Pixel){.color = TRANSPARENT};
    if (radius_fraction > 0.88)
        return (Pixel){.color = lit ? GOLD : 172, .ascii = '.'};
    return (Pixel){.color = renderer->canvas.display.color_depth >= COLOR_DEPTH_256 ? 103 : BLACK,
                   .ascii = ' '};
}

/* Draws a spotlit curtain and the stage floor behind everything already drawn. */
static void draw_background(Renderer *renderer, int stage_top_y)
{
    for (int x = 0; x < renderer->framebuffer.width; x++) {
        const Color curtain_color = x % 4 == 0 ? CURTAIN_FOLD_COLOR : CURTAIN_COLOR;
        for (int y = 0; y < renderer->framebuffer.height; y++) {
            const Vec offset = {(x + 0.5) / renderer->framebuffer.width - 0.5,
                                (y + 0.5) / renderer->framebuffer.height - 0.55};
            const bool lit = vec_length((Vec){offset.x / 0.36, offset.y / 0.6}) < 1;
            const Color wall_color = lit ? SPOTLIGHT_COLOR : curtain_color;
            framebuffer_put_pixel(
                &renderer->framebuffer, x, y, 4 * CAMERA_DISTANCE_METRES,
                (Pixel){.color = y < stage_top_y ? wall_color : STAGE_COLOR, .ascii = ' '});
        }
    }
}

static void draw_turntable(Renderer *renderer, const CartModel *cart, double radius)
{
    rasterize_cuboid(renderer, &(Cuboid){.center = {0, 0},
                                         .heading = cart->pose.heading,
                                         .width = 2 * radius,
                                         .length = 2 * radius,
                                         .bottom = 0,
                                         .top = 0,
                                         .shader = shade_turntable,
                                         .context = &radius});
}

/* Returns the cart's x at time seconds. The cart waits with its front in view, then drives forwards
 * to reveal the length of its trailer, and the cycle repeats. */
static double get_drive_by_x(const Renderer *renderer, const Vehicle *vehicle, double seconds)
{
    const double half_width = renderer->center.x / renderer->zoom.x * CAMERA_DISTANCE_METRES;
    const double period_seconds =
        DRIVE_BY_DELAY_SECONDS +
        (vehicle->trailer_link_count * vehicle->link_length + 3) / DRIVE_BY_SPEED;
    const double driving_seconds =
        seconds - period_seconds * floor_int(seconds / period_seconds) - DRIVE_BY_DELAY_SECONDS;
    return half_width - vehicle->length / 2 - 0.6 + DRIVE_BY_SPEED * max_real(driving_seconds, 0);
}

static void draw_trailer(Renderer *renderer, const CartModel *cart, const Vehicle *vehicle)
{
    Trailer trailer;
    Body head = {.position = cart->pose.position, .heading = cart->pose.heading};
    trailer_init_straight(&trailer, &head);
    for (int i = 0; i < vehicle->trailer_link_count; i++)
        cart_model_draw_link(renderer, cart, i,
                             trailer_get_link(&trailer, &head, vehicle, i).position, head.heading);
}

void cart_preview_draw(const Canvas *canvas, CartModel cart, Slot slot, int elapsed_ms)
{
    const Vehicle *vehicle = &cart.catalogue->vehicles[cart.loadout->vehicle];
    const bool frozen = canvas->display.reduced_motion || canvas->display.lean;
    const bool hat_close_up = slot == SLOT_HAT;
    const bool drive_by = vehicle->trailer_link_count > 0 && slot == SLOT_UPGRADE;
    const double seconds = frozen ? 0 : elapsed_ms / 1000.0;
    const double model_height =
        slot == SLOT_UPGRADE
            ? clamp_real(assets_get_model(cart.assets, "cart", vehicle->item.art)->height, 1.6,
                         MAX_HEIGHT_METRES)
            : 1.6;
    const double radius = vehicle->length / 2 + (slot == SLOT_ADD_ON ? 1 : 0.75);

    /* The vertical extent of the view, enlarged if necessary so that the cart's length fits
     * horizontally. */
    const double view_height_metres =
        hat_close_up ? 1.3
                     : max_real(drive_by ? 2.4 : model_height + 0.5,
                                3.9 * radius * canvas->height / max_int(canvas->width, 1));
    const double zoom_rows = CAMERA_DISTANCE_METRES * canvas->height / view_height_metres;
    const double target_height = hat_close_up ? 1.45 : view_height_metres / 2 - 0.3 * radius;
    const double camera_height = target_height + 1.3;
    /* In lean detail the image is static and needs no updates, so it is rendered in full detail. */
    Canvas viewport = *canvas;
    viewport.display.lean = false;
    Renderer renderer = renderer_create(
        &viewport,
        (Camera){.position = {0, -CAMERA_DISTANCE_METRES},
                 .heading = {0, 1},
                 .height = camera_height,
                 .horizon = 0.5 - (camera_height - target_height) / view_height_metres,
                 .zoom = {2 * zoom_rows, zoom_rows}},
        RESOLUTION_SUBCELL, CURTAIN_COLOR);

    cart.pose.heading =
        vec_from_turns(drive_by ? 0.25 : 0.33 + seconds * 1000 / ROTATION_PERIOD_MS);
    const double forward_offset = slot == SLOT_ADD_ON ? -0.1 : 0.3;
    cart.pose.position =
        vec_scale(cart.pose.heading, hat_close_up ? vehicle->length / 2 + 0.35 : forward_offset);
    if (drive_by)
        cart.pose.position.x = get_drive_by_x(&renderer, vehicle, seconds);
    cart.pose.odd_frame = !frozen && elapsed_ms / ANIMATION_FRAME_MS % 2;
    cart.pose.sway = 0.01 * vec_from_turns(seconds / 2).x;
    cart.walking = drive_by;
    cart_model_draw(&renderer, &cart);
    if (drive_by)
        draw_trailer(&renderer, &cart, vehicle);
    else
        draw_turntable(&renderer, &cart, radius);
    if (drive_by)
        rasterize_cuboid(
            &renderer,
            &(Cuboid){
                .center = {0, 0},
                .heading = {0, 1},
                .width = 100,
                .length = 2,
                .bottom = 0,
                .top = 0,
                .pixel = {.color = canvas->display.color_depth >= COLOR_DEPTH_256 ? 103 : BLACK,
                          .ascii = '_'}});
    if (canvas->display.color_depth >= COLOR_DEPTH_256)
        draw_background(&renderer,
                        round_int(renderer.center.y + camera_height * renderer.zoom.y /
                                                          (CAMERA_DISTANCE_METRES + radius)));
    renderer_encode(&renderer, BLACK);
    renderer_free(&renderer);
}
