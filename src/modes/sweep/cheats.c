#include "modes/sweep/cheats.h"

#include "modes/sweep/collisions.h"
#include "modes/sweep/entrants.h"
#include "modes/sweep/navigation.h"
#include "modes/sweep/step.h"
#include "modes/sweep/stock.h"

bool sweep_find_product(const StoreMap *map, int product, Vec *position)
{
    for (int i = 0; i < map->fixture_count * BAY_TOP; i++) {
        const Fixture *fixture = &map->fixtures[i / BAY_TOP];
        const BayId bay = (BayId)(i % BAY_TOP);
        if (fixture->bays[bay].capacity > 0 && fixture->bays[bay].product == product) {
            *position = fixture_get_pickup_position(fixture, bay, (Vec){0, 0});
            return true;
        }
    }
    return false;
}

static void set_vehicle(SweepWorld *world, const StepContext *context, int vehicle)
{
    Loadout loadout = world->entrants[context->seat].loadout;
    loadout.vehicle = vehicle;
    entrant_equip(world, context->seat, &loadout);
    sweep_teleport_cart(
        context, store_map_find_free_position(&world->map, context->racer->body.position, 1.15));
}

static void fill_basket(const StepContext *context)
{
    const ShoppingList *list = &context->world->list;
    for (int entry = 0; entry < list->entry_count; entry++)
        context->racer->basket[entry] = list->entries[entry].quantity;
    context->state->restocked_count += list->item_count - context->racer->item_count;
    context->racer->item_count = list->item_count;
}

static void teleport_to_product(const StepContext *context, int product)
{
    Vec destination = vec_add(
        box_get_center(context->world->map.boost_tiles[CHECKOUT_LANE_COUNT / 2]), (Vec){0, 4});
    const bool product_found = sweep_find_product(&context->world->map, product, &destination);
    sweep_teleport_cart(context, destination);
    context->racer->body.heading = (Vec){0, product_found ? 1 : -1};
}

static void topple_nearest_shelf(const StepContext *context)
{
    const StoreMap *map = &context->world->map;
    int nearest = NO_FIXTURE;
    Vec nearest_offset = {HUGE_VAL, 0};
    for (int i = 0; i < map->fixture_count; i++) {
        const Vec offset =
            vec_sub(box_get_center(map->fixtures[i].box), context->racer->body.position);
        if (map->fixtures[i].kind == FIXTURE_SHELF && !context->state->fixtures[i].fall_direction &&
            vec_length(offset) < vec_length(nearest_offset)) {
            nearest = i;
            nearest_offset = offset;
        }
    }
    if (nearest != NO_FIXTURE)
        topple_fixture(
            context, nearest,
            vec_scale(vec_normalize_or(nearest_offset, (Vec){1, 0}), context->rules->topple_speed));
}

void sweep_apply_cheat(SweepWorld *world, SweepState *state, EventList *events, int seat,
                       SweepCheat cheat, int argument)
{
    const StepContext context = make_step_context(world, state, events, seat);
    switch (cheat) {
    case CHEAT_CART:
        set_vehicle(world, &context, argument);
        break;
    case CHEAT_NITRO:
        context.racer->body.boost_meter = context.racer->body.stamina = 1;
        break;
    case CHEAT_RESTOCK:
        for (int i = 0; i < world->map.fixture_count; i++)
            stock_refill_fixture(&context, i);
        break;
    case CHEAT_WIN:
        fill_basket(&context);
        break;
    case CHEAT_FINISH:
        fill_basket(&context);
        sweep_check_out(&context);
        break;
    case CHEAT_TIME:
        world->duration_ticks = state->tick + max_int(argument * TICKS_PER_SECOND, 1);
        break;
    case CHEAT_TELEPORT:
        teleport_to_product(&context, argument);
        break;
    case CHEAT_FREEZE:
        state->bots_frozen = !state->bots_frozen;
        break;
    case CHEAT_TOPPLE:
        for (int i = 0; i < argument; i++)
            topple_nearest_shelf(&context);
        break;
    }
    navigation_plan_route(world, state, seat);
}
