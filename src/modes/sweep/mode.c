#include "modes/sweep/mode.h"

#include "modes/sweep/awards.h"
#include "modes/sweep/bot.h"
#include "modes/sweep/entrants.h"
#include "modes/sweep/navigation.h"
#include "modes/sweep/payout.h"
#include "modes/sweep/step.h"
#include "modes/sweep/store_generator.h"
#include "modes/sweep/vehicles.h"

enum : int { STREAM_MAP, STREAM_LIST, STREAM_ENTRANTS, STREAM_SIMULATION, STREAM_FIRST_DRIVER };

static void load_catalogue(Catalogue *catalogue, void *rules, Config *config)
{
    sweep_load_catalogue(catalogue, &((SweepRules *)rules)->scales, config);
}

static void load_rules(void *rules, const Catalogue *, Config *config)
{
    sweep_rules_load(rules, config);
}

static void free_rules(void *rules)
{
    sweep_rules_free(rules);
}

static Level get_level(const void *rules_data, int index)
{
    const SweepRules *rules = rules_data;
    return index < rules->store_count
               ? (Level){.id = rules->stores[index].id, .name = rules->stores[index].name}
               : (Level){};
}

static void init_racer(const SweepWorld *world, SweepRacer *racer, int seat)
{
    const Vec position = world->map.start_positions[seat];
    racer->body = body_create(position);
    racer->driver = driver_create(rng_create_stream(world->seed, STREAM_FIRST_DRIVER + seat),
                                  vec_add_scaled(position, racer->body.heading, 5));
    racer->navigation = (Navigation){.route = {.complete = true, .destination = position},
                                     .target = TARGET_NONE,
                                     .stall_position = position};
    racer->oil_charges = world->entrants[seat].stats.values[STAT_OIL];
    trailer_init_collapsed(&racer->trailer, position);
}

static void start_race(void *world_data, void *state_data, const Ruleset *ruleset,
                       const RaceSetup *setup)
{
    SweepWorld *world = world_data;
    SweepState *state = state_data;
    const SweepRules *rules = ruleset->rules;
    world->rules = rules;
    world->catalogue = ruleset->catalogue;
    world->rewards = ruleset->rewards;
    world->seed = setup->seed;
    world->duration_ticks = rules->duration_seconds * TICKS_PER_SECOND;
    store_map_generate(&world->map, rules, &rules->stores[setup->level_index],
                       rng_create_stream(setup->seed, STREAM_MAP));
    world->list =
        shopping_list_generate(&world->map, rules, rng_create_stream(setup->seed, STREAM_LIST));
    entrants_init(world, ruleset->skills, setup, rng_create_stream(setup->seed, STREAM_ENTRANTS));

    state->rng = rng_create_stream(setup->seed, STREAM_SIMULATION);
    for (int i = 0; i < world->map.fixture_count; i++)
        for (BayId bay = 0; bay < BAY_COUNT; bay++)
            state->fixtures[i].stock[bay] = world->map.fixtures[i].bays[bay].capacity;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        init_racer(world, &state->racers[seat], seat);
        /* A player needs a route now, because the navigation arrow is shown during the countdown.
         */
        if (!world->entrants[seat].shopper)
            navigation_plan_route(world, state, seat);
    }
}

static void step_race(const void *world, void *state, const Command commands[MAX_SEATS],
                      EventList *events)
{
    sweep_step(world, state, commands, events);
}

static VehicleRef get_vehicle(const void *world, const void *state, int seat)
{
    return sweep_get_vehicle(world, state, seat);
}

static Goal find_goal(const void *world, const void *state, int seat, Perception perception)
{
    return sweep_find_goal(world, state, seat, perception);
}

static RaceResult get_result(const void *world_data, const void *state_data, int seat)
{
    const SweepWorld *world = world_data;
    const SweepState *state = state_data;
    const SweepRacer *racer = &state->racers[seat];
    RaceResult result = {
        .win_ticks = racer->rank == 1 ? racer->finish_tick : 0,
        .hit_count = racer->hit_count,
        .max_speed = racer->max_speed,
        .rank = sweep_get_rank(state, seat),
        .item_count = racer->item_count,
    };
    sweep_get_counters(racer, result.counters);
    result.score = result.counters[COUNTER_DOLLARS];
    if (racer->rank > 0 || state->tick >= world->duration_ticks)
        result.outcome = result.rank == 1 && racer->item_count > 0 ? OUTCOME_WIN : OUTCOME_LOSS;
    result.payout = sweep_compute_payout(world->rewards, &result);
    return result;
}

static RaceStatus get_status(const void *world, const void *state_data)
{
    const SweepState *state = state_data;
    return (RaceStatus){.running = state->finisher_count < SWEEP_SEAT_COUNT &&
                                   state->tick < ((const SweepWorld *)world)->duration_ticks,
                        .racer_count = SWEEP_SEAT_COUNT,
                        .finisher_count = state->finisher_count,
                        .winner_ticks = state->winner_tick,
                        .longest_stall_ticks = state->longest_stall_ticks};
}

static uint64_t hash_racer(uint64_t hash, const SweepRacer *racer)
{
    const Navigation *navigation = &racer->navigation;
    hash = driver_hash(body_hash(hash, &racer->body), &racer->driver);
    hash = damage_hash(trailer_hash(route_hash(hash, &navigation->route), &racer->trailer),
                       &racer->damage);
    hash = hash_real(hash_real(hash_vec(hash, navigation->stall_position), racer->oil_charges),
                     racer->max_speed);
    for (int entry = 0; entry < MAX_LIST_ENTRIES; entry++)
        hash = hash_int(hash, racer->basket[entry]);
    return HASH_INTS(hash, racer->previous_command.steer, racer->previous_command.buttons,
                     navigation->target, navigation->replan_tick, navigation->stall_start_tick,
                     racer->item_count, racer->grab_tick, racer->rank, racer->finish_tick,
                     racer->startled_ticks, racer->rescue_cooldown_ticks, racer->hit_cooldown_ticks,
                     racer->spin_cooldown_ticks, racer->on_boost_tile, racer->on_puddle,
                     racer->hit_count);
}

static uint64_t hash_state(const void *state_data)
{
    const SweepState *state = state_data;
    uint64_t hash =
        HASH_INTS(0, state->tick, (int64_t)state->rng.state, state->finisher_count,
                  state->winner_tick, state->longest_stall_ticks, state->bots_frozen,
                  state->dropped_item_count, state->restocked_count, state->destroyed_count);
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++)
        hash = hash_racer(hash, &state->racers[seat]);
    for (const FixtureState *fixture = state->fixtures; fixture < state->fixtures + MAX_FIXTURES;
         fixture++)
        hash = HASH_INTS(hash, fixture->stock[BAY_FRONT], fixture->stock[BAY_BACK],
                         fixture->stock[BAY_TOP], fixture->fall_direction, fixture->hit_tick,
                         fixture->restock_tick);
    for (const DroppedItem *item = state->dropped_items;
         item < state->dropped_items + MAX_DROPPED_ITEMS; item++) {
        hash = hash_real(
            hash_real(hash_vec(hash_vec(hash, item->position), item->velocity), item->height),
            item->vertical_speed);
        hash = HASH_INTS(hash, item->state, item->product, item->fixture, item->responsible_seat,
                         item->spawn_tick);
    }
    for (const Puddle *puddle = state->puddles; puddle < state->puddles + MAX_PUDDLES; puddle++)
        hash = HASH_INTS(hash_real(hash_vec(hash, puddle->center), puddle->radius), puddle->spill,
                         puddle->fixture, puddle->spawn_tick, puddle->owner_seat);
    return hash;
}

const Mode SWEEP_MODE = {
    .id = "sweep",
    .title = "Store Sweep",
    .level_noun = "store",
    .record_format = {.score_unit = "$",
                      .score_is_dollars = true,
                      .earnings_currency = CURRENCY_COUPONS},
    .actions = ALL_ACTIONS &
               ~(ACTION_BIT(ACTION_BOOST) | ACTION_BIT(ACTION_LEAVE) | ACTION_BIT(ACTION_REMATCH)),
    .buttons = BUTTON_THROTTLE | BUTTON_BRAKE | BUTTON_BOOST | BUTTON_HORN | BUTTON_SPRINT |
               BUTTON_RIDE | BUTTON_ADD_ON | BUTTON_RESCUE,
    .max_player_count = SWEEP_SEAT_COUNT,
    .rules_size = sizeof(SweepRules),
    .world_size = sizeof(SweepWorld),
    .state_size = sizeof(SweepState),
    .load_catalogue = load_catalogue,
    .load_rules = load_rules,
    .free_rules = free_rules,
    .get_level = get_level,
    .start = start_race,
    .step = step_race,
    .get_vehicle = get_vehicle,
    .find_goal = find_goal,
    .get_result = get_result,
    .get_status = get_status,
    .hash_state = hash_state,
};
