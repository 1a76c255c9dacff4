#include "modes/sweep/dropped_items.h"

#include "modes/sweep/puddles.h"
#include "physics/contact.h"

constexpr double GRAVITY = 9.8;
constexpr double FRICTION = 5;
constexpr double RESTITUTION = 0.35;
constexpr double BREAKING_SPEED = 2.5;
constexpr double PUDDLE_RADIUS = 0.65;
constexpr Handling ITEM_HANDLING = {.radius = 0.15};

/* Each trailer link is tested against the items once per this many ticks, staggered by index. */
constexpr int TRAILER_COLLISION_PERIOD_TICKS = 4;

void dropped_items_destroy(SweepState *state, DroppedItem *item)
{
    state->destroyed_count += item->state != DROPPED_INACTIVE;
    *item = (DroppedItem){.state = DROPPED_INACTIVE};
}

void dropped_items_add(const StepContext *context, DroppedItem item)
{
    SweepState *state = context->state;
    DroppedItem *slot = state->dropped_items;
    for (DroppedItem *candidate = state->dropped_items;
         candidate < state->dropped_items + MAX_DROPPED_ITEMS && slot->state != DROPPED_INACTIVE;
         candidate++)
        if (candidate->state == DROPPED_INACTIVE || candidate->spawn_tick < slot->spawn_tick)
            slot = candidate;
    dropped_items_destroy(state, slot);
    *slot = item;
    slot->state = DROPPED_MOVING;
    slot->spawn_tick = state->tick;
    state->dropped_item_count =
        max_int(state->dropped_item_count, (int)(slot - state->dropped_items) + 1);
}

static bool can_break(const StepContext *context, const DroppedItem *item)
{
    return context->rules->products[item->product].fragility != FRAGILITY_UNBREAKABLE;
}

static void break_item(const StepContext *context, DroppedItem *item)
{
    const Product *product = &context->rules->products[item->product];
    const StepContext responsible =
        make_step_context(context->world, context->state, context->events, item->responsible_seat);
    emit_sweep_event(&responsible, EVENT_BREAK, item->position, item->product);
    if (record_damage(&responsible, item->position, product->price_cents)) {
        responsible.racer->damage.broken_counts[item->product]++;
        responsible.racer->damage.broken_electronics_count +=
            product->fragility == FRAGILITY_SHATTERS;
        responsible.racer->damage.broken_egg_count +=
            product_can_spill(product) && product_get_spill(product) == SPILL_EGG;
    }
    if (product_can_spill(product))
        puddles_add(context->state, (Puddle){.radius = PUDDLE_RADIUS,
                                             .center = item->position,
                                             .spill = product_get_spill(product),
                                             .fixture = item->fixture,
                                             .spawn_tick = context->state->tick,
                                             .owner_seat = NO_SEAT});
    dropped_items_destroy(context->state, item);
}

static void push_item(const StepContext *context, DroppedItem *item, const Body *pusher)
{
    const Contact contact = contact_test_pair(&(Body){.position = item->position}, &ITEM_HANDLING,
                                              pusher, context->handling);
    const double closing_speed = vec_dot(vec_sub(pusher->velocity, item->velocity), contact.normal);
    if (contact.depth <= 0 || item->height > 0.5)
        return;
    item->responsible_seat = context->seat;
    item->state = DROPPED_MOVING;
    item->velocity = vec_add_scaled(item->velocity, contact.normal,
                                    max_real(closing_speed * (1 + RESTITUTION), 0.5));
    if (closing_speed > BREAKING_SPEED && can_break(context, item))
        break_item(context, item);
    else if (closing_speed > BREAKING_SPEED)
        item->vertical_speed = closing_speed / 3;
}

static void push_nearby_items(const StepContext *context, const Body *pusher)
{
    const Box point = {pusher->position, pusher->position};
    const double search_radius =
        context->handling->radius + context->handling->half_length + ITEM_HANDLING.radius;
    for (DroppedItem *item = context->state->dropped_items;
         item < context->state->dropped_items + context->state->dropped_item_count; item++)
        if (item->state != DROPPED_INACTIVE && box_is_near(point, item->position, search_radius))
            push_item(context, item, pusher);
}

void dropped_items_collide(const StepContext *context)
{
    const SweepRacer *racer = context->racer;
    const Vehicle *vehicle = context->world->entrants[context->seat].vehicle;
    push_nearby_items(context, &racer->body);
    for (int i = context->state->tick % TRAILER_COLLISION_PERIOD_TICKS;
         i < vehicle->trailer_link_count; i += TRAILER_COLLISION_PERIOD_TICKS) {
        const TrailerLink link = trailer_get_link(&racer->trailer, &racer->body, vehicle, i);
        if (link.deployed)
            push_nearby_items(
                context, &(Body){.position = link.position,
                                 .velocity = vec_scale(link.heading, body_get_speed(&racer->body)),
                                 .heading = link.heading});
    }
}

static bool is_blocked(const StepContext *context, const DroppedItem *item, Vec position)
{
    const StoreMap *map = &context->world->map;
    if (!box_is_near((Box){{0, 0}, {map->store->width, map->store->depth}}, position,
                     -ITEM_HANDLING.radius))
        return true;
    if (map->clearance[(int)position.y][(int)position.x] > 0.75F)
        return false;
    for (int i = 0; i < map->fixture_count; i++) {
        const Fixture *fixture = &map->fixtures[i];
        /* An item that is already inside a fixture may move, so that it can leave. */
        if (box_is_near(fixture->box, position, 0) && !context->state->fixtures[i].fall_direction &&
            !box_is_near(fixture->box, item->position, 0))
            return true;
    }
    return false;
}

static void move_horizontally(const StepContext *context, DroppedItem *item)
{
    const Vec next = vec_add_scaled(item->position, item->velocity, TICK_SECONDS);
    if (!is_blocked(context, item, next))
        item->position = next;
    else if (is_blocked(context, item, (Vec){next.x, item->position.y}))
        item->velocity.x *= -RESTITUTION;
    else
        item->velocity.y *= -RESTITUTION;
}

static void integrate_item(const StepContext *context, DroppedItem *item)
{
    move_horizontally(context, item);
    item->vertical_speed -= GRAVITY * TICK_SECONDS;
    item->height += item->vertical_speed * TICK_SECONDS;
    if (item->height > 0)
        return;
    const bool is_breaking_impact = -item->vertical_speed > BREAKING_SPEED;
    const double speed = vec_length(item->velocity);
    item->height = 0;
    item->vertical_speed = is_breaking_impact ? -item->vertical_speed * RESTITUTION : 0;
    item->velocity = vec_scale(vec_normalize_or(item->velocity, (Vec){0, 0}),
                               move_towards(speed, 0, FRICTION * TICK_SECONDS));
    if (is_breaking_impact && can_break(context, item) &&
        rng_generate_bool(&context->state->rng, context->rules->break_percent / 100))
        break_item(context, item);
    else if (!is_breaking_impact && speed == 0)
        item->state = DROPPED_ASLEEP;
}

void dropped_items_step(const StepContext *context)
{
    for (DroppedItem *item = context->state->dropped_items;
         item < context->state->dropped_items + context->state->dropped_item_count; item++)
        if (item->state == DROPPED_MOVING)
            integrate_item(context, item);
}
