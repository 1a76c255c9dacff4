#include "view/sweep/cart_model.h"

constexpr double CARGO_SIZE_METRES = 0.22;
/* Below this scale, a model is drawn without its wheels, hat and cargo. */
constexpr double MIN_DETAIL_PIXELS_PER_METRE = 3;

static const Vehicle *get_vehicle(const CartModel *cart)
{
    return &cart->catalogue->vehicles[cart->loadout->vehicle];
}

static const Model *get_slot_model(const CartModel *cart, Slot slot)
{
    const Item *item = loadout_get_slot_item(cart->loadout, cart->catalogue, slot);
    const char *default_art = slot == SLOT_WHEELS ? "casters" : "";
    return assets_get_model(cart->assets, "gear", item ? item->art : default_art);
}

static void draw_cargo(Renderer *renderer, const CartModel *cart, const Pose *basket_pose)
{
    const double spacing_metres = min_real(get_vehicle(cart)->width / 3.6, 0.3);
    for (int i = 0; i < cart->cargo_count; i++) {
        const int row = i / 3;
        const Pose child_pose = pose_get_child(
            basket_pose,
            (Vec){((i + 1) % 3 - 1) * spacing_metres, (1.5 - row) * min_real(spacing_metres, 0.2)},
            0);
        product_sprite_draw(renderer, cart->cargo[i], child_pose.position, child_pose.height,
                            CARGO_SIZE_METRES);
    }
}

static void draw_with_attachments(Renderer *renderer, const CartModel *cart, const Model *model,
                                  const Pose *pose)
{
    model_draw(renderer, model, pose);
    if (renderer->camera.overhead
            ? renderer->zoom.x < MIN_DETAIL_PIXELS_PER_METRE
            : renderer->zoom.x < MIN_DETAIL_PIXELS_PER_METRE *
                                     vec_distance(pose->position, renderer->camera.position))
        return;
    const Model *wheel = nullptr;
    for (const ModelPart *part = model->parts; part < model->parts + model->part_count; part++) {
        const Pose child_pose = pose_get_child(pose, part->center, part->bottom);
        if (part->role == ROLE_WHEEL && !renderer->camera.overhead) {
            wheel = wheel ? wheel : get_slot_model(cart, SLOT_WHEELS);
            model_draw(renderer, wheel, &child_pose);
        } else if (part->role == ROLE_HAT) {
            model_draw(renderer, get_slot_model(cart, SLOT_HAT), &child_pose);
        } else if (part->role == ROLE_CARGO && !renderer->camera.overhead) {
            draw_cargo(renderer, cart, &child_pose);
        }
    }
}

void cart_model_draw(Renderer *renderer, const CartModel *cart)
{
    const Vehicle *vehicle = get_vehicle(cart);
    const Pose front_pose = pose_get_child(&cart->pose, (Vec){0, vehicle->length / 2}, 0);
    const Pose handle_pose = pose_get_child(&cart->pose, (Vec){0, -vehicle->length / 2}, 0);
    draw_with_attachments(renderer, cart, assets_get_model(cart->assets, "cart", vehicle->item.art),
                          &cart->pose);
    model_draw(renderer, get_slot_model(cart, SLOT_ADD_ON), &front_pose);
    /* The engine is attached to the side, where every camera can see it. */
    const Pose side_pose = pose_get_child(&cart->pose, (Vec){vehicle->width / 2, 0}, 0);
    model_draw(renderer, get_slot_model(cart, SLOT_ENGINE), &side_pose);
    if (cart->boosting)
        model_draw(renderer, assets_get_model(cart->assets, "bit", "nitro"), &handle_pose);

    Pose shopper_pose =
        pose_get_child(&handle_pose, (Vec){0, 0}, cart->riding && !cart->first_person ? 0.2 : 0);
    shopper_pose.wireframe_above = 0;
    shopper_pose.odd_frame &= cart->walking;
    draw_with_attachments(
        renderer, cart,
        assets_get_model(cart->assets, "bit", cart->first_person ? "hands" : "shopper"),
        &shopper_pose);
}

void cart_model_draw_link(Renderer *renderer, const CartModel *cart, int link_index, Vec position,
                          Vec heading)
{
    const Vehicle *vehicle = get_vehicle(cart);
    const Pose pose = {.position = position,
                       .heading = heading,
                       .height = 0,
                       .paint = cart->pose.paint,
                       .shirt = cart->pose.shirt,
                       .odd_frame = cart->pose.odd_frame,
                       .highlighted = cart->pose.highlighted};
    if (!renderer_is_in_view(renderer, position, vehicle->link_length))
        return;
    const Model *model = assets_get_model(
        cart->assets, link_index == vehicle->trailer_link_count - 1 ? "last-link" : "link",
        vehicle->item.art);
    draw_with_attachments(
        renderer, cart,
        model->part_count > 0 ? model : assets_get_model(cart->assets, "link", "choo-choo"), &pose);
}
