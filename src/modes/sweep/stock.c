#include "modes/sweep/stock.h"

#include "modes/sweep/dropped_items.h"
#include "physics/contact.h"

constexpr int GRAB_COOLDOWN_TICKS = 10;
/* An item ejected from a basket cannot be picked up for this many ticks. */
constexpr int REGRAB_DELAY_TICKS = TICKS_PER_SECOND;

/* A bay is reachable from this far beyond either end of its fixture. */
constexpr double BAY_MARGIN_METRES = 0.4;

static void schedule_restock(const StepContext *context, int fixture_index)
{
    context->state->fixtures[fixture_index].restock_tick =
        context->state->tick + context->rules->restock_seconds * TICKS_PER_SECOND;
}

static void update_basket(const StepContext *context, int product, int count_delta)
{
    SweepRacer *racer = context->racer;
    racer->basket[context->world->list.entry_by_product[product]] += count_delta;
    racer->item_count += count_delta;
    racer->grab_tick = context->state->tick;
    racer->navigation.replan_tick = 0;
}

static void add_to_basket(const StepContext *context, int product, Vec source_position)
{
    update_basket(context, product, 1);
    emit_sweep_event(context, EVENT_GRAB, source_position, product);
}

static bool is_in_reach(const StepContext *context, const Fixture *fixture, BayId bay)
{
    const Vec position = context->racer->body.position;
    const Vec offset =
        vec_to_local(vec_sub(position, box_get_center(fixture->box)), fixture->facing);
    if (fixture_has_faces(fixture) &&
        (fabs(offset.x) > fixture_get_length(fixture) / 2 + BAY_MARGIN_METRES ||
         (bay != BAY_TOP && (offset.y > 0) != (bay == BAY_FRONT))))
        return false;
    return vec_distance(position, box_clamp_point(fixture->box, position)) <=
           context->stats[STAT_GRAB];
}

static bool try_grab_from_fixtures(const StepContext *context)
{
    const StoreMap *map = &context->world->map;
    const Vec position = context->racer->body.position;
    for (int i = 0; i < map->fixture_count; i++) {
        const Fixture *fixture = &map->fixtures[i];
        if (!box_is_near(fixture->box, position, context->stats[STAT_GRAB]))
            continue;
        for (BayId bay = 0; bay < BAY_COUNT; bay++) {
            if (sweep_can_use_bay(context->world, context->state, context->seat, i, bay) &&
                is_in_reach(context, fixture, bay)) {
                context->state->fixtures[i].stock[bay]--;
                if (context->state->fixtures[i].restock_tick == 0)
                    schedule_restock(context, i);
                add_to_basket(context, fixture->bays[bay].product,
                              box_clamp_point(fixture->box, position));
                return true;
            }
        }
    }
    return false;
}

void stock_pick_up(const StepContext *context)
{
    SweepState *state = context->state;
    const SweepRacer *racer = context->racer;
    if (state->tick - racer->grab_tick < GRAB_COOLDOWN_TICKS || try_grab_from_fixtures(context))
        return;
    for (DroppedItem *item = state->dropped_items;
         item < state->dropped_items + state->dropped_item_count; item++) {
        if (item->state != DROPPED_INACTIVE &&
            sweep_is_product_needed(context->world, racer, item->product) &&
            (item->fixture != NO_FIXTURE || state->tick - item->spawn_tick > REGRAB_DELAY_TICKS) &&
            vec_distance(item->position, racer->body.position) <= context->stats[STAT_GRAB]) {
            add_to_basket(context, item->product, item->position);
            *item = (DroppedItem){.state = DROPPED_INACTIVE};
            return;
        }
    }
}

void stock_drop_from_basket(const StepContext *context)
{
    const SweepRacer *racer = context->racer;
    Rng *rng = &context->state->rng;
    if (racer->item_count == 0)
        return;
    int entry = 0;
    for (int item_index = rng_generate_int(rng, 0, racer->item_count - 1);
         item_index >= racer->basket[entry]; entry++)
        item_index -= racer->basket[entry];
    const int product = context->world->list.entries[entry].product;
    const Vec direction = vec_from_turns(rng_generate_real(rng, 0, 1));
    update_basket(context, product, -1);
    dropped_items_add(context, (DroppedItem){.product = product,
                                             .fixture = NO_FIXTURE,
                                             .responsible_seat = context->seat,
                                             .position = racer->body.position,
                                             .velocity = vec_scale(direction, 3.5),
                                             .height = 1,
                                             .vertical_speed = 3});
    emit_sweep_event(context, EVENT_DROP, racer->body.position, product);
}

void stock_drop_from_bay(const StepContext *context, int fixture_index, BayId bay, int max_count,
                         Vec push)
{
    const Fixture *fixture = &context->world->map.fixtures[fixture_index];
    uint8_t *stock_count = &context->state->fixtures[fixture_index].stock[bay];
    Rng *rng = &context->state->rng;
    /* Dropping stock restarts the restock timer. Hitting an empty bay must not postpone a scheduled
     * restock. */
    if (*stock_count > 0 || context->state->fixtures[fixture_index].restock_tick == 0)
        schedule_restock(context, fixture_index);
    for (; *stock_count > 0 && max_count > 0; --*stock_count, max_count--) {
        DroppedItem item = {.product = fixture->bays[bay].product,
                            .fixture = fixture_index,
                            .responsible_seat = context->seat};
        const Vec local_offset = {rng_generate_real(rng, -0.5, 0.5) * fixture_get_length(fixture),
                                  (bay == BAY_BACK ? -0.5 : 0.5) * fixture_get_depth(fixture)};
        item.position =
            vec_add(box_get_center(fixture->box), vec_to_world(local_offset, fixture->facing));
        item.height = rng_generate_real(rng, 0.3, fixture->height);
        item.vertical_speed = rng_generate_real(rng, 0, 3);
        item.velocity = vec_scale(vec_from_turns(rng_generate_real(rng, 0, 1)), 1.4);
        item.velocity = vec_add_scaled(item.velocity, push, rng_generate_real(rng, 0.6, 1.2));
        dropped_items_add(context, item);
    }
}

/* Removes the dropped items and puddles that came from fixture_index. For NO_FIXTURE, removes only
 * those at least restock_seconds old. */
static void remove_debris(const StepContext *context, int fixture_index)
{
    SweepState *state = context->state;
    const int max_spawn_tick =
        state->tick -
        (fixture_index == NO_FIXTURE ? context->rules->restock_seconds * TICKS_PER_SECOND : 0);
    for (DroppedItem *item = state->dropped_items;
         item < state->dropped_items + state->dropped_item_count; item++)
        if (item->fixture == fixture_index && item->spawn_tick <= max_spawn_tick)
            dropped_items_destroy(state, item);
    for (Puddle *puddle = state->puddles; puddle < state->puddles + MAX_PUDDLES; puddle++)
        if (puddle->fixture == fixture_index && puddle->spawn_tick <= max_spawn_tick)
            *puddle = (Puddle){};
}

void stock_refill_fixture(const StepContext *context, int fixture_index)
{
    const Fixture *fixture = &context->world->map.fixtures[fixture_index];
    FixtureState *state = &context->state->fixtures[fixture_index];
    if (state->fall_direction || (state->hit_tick > 0 && fixture->kind != FIXTURE_SHELF))
        emit_sweep_event(context, EVENT_RESTOCK, box_get_center(fixture->box), fixture_index);
    remove_debris(context, fixture_index);
    for (BayId bay = 0; bay < BAY_COUNT; bay++) {
        context->state->restocked_count += fixture->bays[bay].capacity - state->stock[bay];
        state->stock[bay] = fixture->bays[bay].capacity;
    }
    state->fall_direction = 0;
    state->hit_tick = state->restock_tick = 0;
}

static bool is_restock_blocked(const StepContext *context, int fixture_index)
{
    const Fixture *fixture = &context->world->map.fixtures[fixture_index];
    const int fall_direction = context->state->fixtures[fixture_index].fall_direction;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT && fall_direction; seat++) {
        const VehicleRef cart = sweep_get_vehicle(context->world, context->state, seat);
        if (contact_test_box(cart.body, cart.handling,
                             fixture_get_fallen_box(fixture, fall_direction))
                .depth > 0)
            return true;
    }
    return false;
}

void stock_step(const StepContext *context)
{
    const SweepState *state = context->state;
    /* Each fixture is checked four times per second, staggered by index, which spreads the work
     * when many are due on the same tick. */
    const int period_ticks = TICKS_PER_SECOND / 4;
    for (int i = state->tick % period_ticks; i < context->world->map.fixture_count;
         i += period_ticks) {
        const int restock_tick = state->fixtures[i].restock_tick;
        if (restock_tick > 0 && state->tick >= restock_tick && !is_restock_blocked(context, i))
            stock_refill_fixture(context, i);
    }
    if (state->tick % period_ticks == 0)
        remove_debris(context, NO_FIXTURE);
}

double stock_get_cargo_mass(const StepContext *context)
{
    const ShoppingList *list = &context->world->list;
    double mass = 0;
    for (int entry = 0; entry < list->entry_count; entry++)
        mass += context->racer->basket[entry] *
                context->rules->products[list->entries[entry].product].mass;
    return mass;
}
