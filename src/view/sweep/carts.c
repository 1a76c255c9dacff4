/* Draws the carts of all seats. Nothing is allocated. */
#include "render3d/rasterizer.h"
#include "view/sweep/draw_context.h"

/* Yaw, in turns, that is drawn as immediate feedback for full steering input. */
constexpr double STEER_YAW_TURNS = 0.014;
constexpr double SWAY_METRES = 0.012;
constexpr double FIRST_PERSON_WIREFRAME_HEIGHT = 1.2;
constexpr double CHASE_WIREFRAME_HEIGHT = 2.55;

static void set_model_cargo(const SweepDrawContext *context, const SweepRacer *racer,
                            CartModel *cart)
{
    const ShoppingList *list = &context->world->list;
    for (int entry = 0; entry < list->entry_count; entry++)
        for (int i = 0; i < racer->basket[entry]; i++)
            cart->cargo[cart->cargo_count++] =
                sweep_get_product_sprite(context, list->entries[entry].product);
}

/* Applies the pending steering input to cart and, in perspective, draws its upper part as a
 * wireframe so that it does not occlude the route. */
static void adjust_player_cart(const SweepDrawContext *context, const Renderer *renderer,
                               CartModel *cart)
{
    const double steer = (double)context->scene->pending_command.steer / STEER_FULL;
    cart->pose.heading =
        vec_to_world(vec_from_turns(steer * STEER_YAW_TURNS * (renderer->camera.overhead ? 3 : 1)),
                     cart->pose.heading);
    if (renderer->camera.overhead)
        return;
    cart->first_person = context->scene->camera_mode == CAMERA_FIRST_PERSON;
    cart->pose.wireframe_above =
        cart->first_person ? FIRST_PERSON_WIREFRAME_HEIGHT : CHASE_WIREFRAME_HEIGHT;
    cart->pose.position =
        vec_add_scaled(cart->pose.position, vec_rotate_right(cart->pose.heading), steer * 0.08);
}

static void draw_shadow(const SweepDrawContext *context, Renderer *renderer, const CartModel *cart,
                        const Vehicle *vehicle)
{
    if (!context->display.lean && context->display.color_depth >= COLOR_DEPTH_256 &&
        !cart->first_person && !renderer->camera.overhead)
        rasterize_cuboid(
            renderer,
            &(Cuboid){.center = pose_get_child(&cart->pose, (Vec){0, -0.3}, 0).position,
                      .heading = cart->pose.heading,
                      .width = vehicle->width,
                      .length = vehicle->length + 0.6,
                      .bottom = 0.02,
                      .top = 0.02,
                      .pixel = {.color = renderer_shade(
                                    renderer,
                                    renderer_shade(renderer, context->palette.floor, SHADE_SIDE),
                                    SHADE_SIDE),
                                .ascii = ' '}});
}

/* A rival is hidden if it would fill the view by being at the camera, or if it has checked out, and
 * so no longer collides, and is near the player. */
static bool is_cart_hidden(const SweepDrawContext *context, const Renderer *renderer, int seat)
{
    const SweepRacer *racer = &context->state->racers[seat];
    const Vec shopper_position =
        vec_add_scaled(racer->body.position, racer->body.heading,
                       -context->world->entrants[seat].vehicle->length / 2 - 0.4);
    const bool at_camera = !renderer->camera.overhead &&
                           vec_distance(shopper_position, renderer->camera.position) < 1.1;
    return seat != context->seat &&
           (at_camera || (racer->rank > 0 &&
                          vec_distance(racer->body.position, context->racer->body.position) < 3));
}

static void draw_cart(const SweepDrawContext *context, Renderer *renderer, int seat)
{
    const SweepEntrant *entrant = &context->world->entrants[seat];
    const SweepRacer *racer = &context->state->racers[seat];
    const Body *body = &racer->body;
    const Color seat_color = standings_get_color(context->world, seat);
    const Color paint =
        entrant->shopper ? seat_color
                         : (Color)cosmetics_get_paint(
                               loadout_get_cosmetics(&entrant->loadout, context->world->catalogue),
                               entrant->vehicle);
    const bool is_solo_player = seat == 0 && context->world->entrants[1].shopper;
    const bool riding = racer->previous_command.buttons & BUTTON_RIDE;
    CartModel cart = {.assets = context->scene->assets,
                      .catalogue = context->world->catalogue,
                      .loadout = &entrant->loadout,
                      .pose = {.position = body->position,
                               .heading = body->heading,
                               .height = 0,
                               .paint = paint,
                               .shirt = is_solo_player ? PLAYER_SHIRT : seat_color,
                               .sway = SWAY_METRES * context->effects->sway_offsets[seat],
                               .odd_frame = context->odd_frame,
                               .highlighted = seat == context->seat},
                      .walking = !riding && fabs(body_get_speed(body)) > 0.5,
                      .riding = riding,
                      .boosting = body->boosting};
    set_model_cargo(context, racer, &cart);
    if (seat == context->seat)
        adjust_player_cart(context, renderer, &cart);
    if (!is_cart_hidden(context, renderer, seat) &&
        renderer_is_in_view(renderer, body->position, 4)) {
        cart_model_draw(renderer, &cart);
        if (seat == context->seat)
            renderer_move_depth_to_front(renderer);
        draw_shadow(context, renderer, &cart, entrant->vehicle);
    }
    for (int i = 0; i < entrant->vehicle->trailer_link_count; i++) {
        const TrailerLink link = trailer_get_link(&racer->trailer, body, entrant->vehicle, i);
        if (link.deployed && (renderer->camera.overhead || renderer->camera.height > 2 ||
                              vec_distance(link.position, renderer->camera.position) > 1.5))
            cart_model_draw_link(renderer, &cart, i, link.position, link.heading);
    }
}

void sweep_draw_carts(const SweepDrawContext *context, Renderer *renderer)
{
    for (int i = 0; i < SWEEP_SEAT_COUNT; i++)
        draw_cart(context, renderer, (context->seat + i) % SWEEP_SEAT_COUNT);
}
