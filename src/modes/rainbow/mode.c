#include "modes/rainbow/mode.h"

#include "modes/rainbow/bot.h"
#include "modes/rainbow/step.h"

enum : int { STREAM_ROAD, STREAM_OBJECTS };

/* In m/s2. These are the rates at which the speed rises after a marker and falls after a slow-down
 * power-up. */
constexpr double ACCELERATION = 8;
constexpr double DECELERATION = 6;

static void load_rules(void *rules, const Catalogue *, Config *config)
{
    rainbow_rules_load(rules, config);
}

static void free_rules(void *rules)
{
    rainbow_rules_free(rules);
}

static Level get_level(const void *rules_data, int index)
{
    const RainbowRules *rules = rules_data;
    return index < rules->aisle_count
               ? (Level){.id = rules->aisles[index].id, .name = rules->aisles[index].name}
               : (Level){};
}

static Handling make_handling(const Aisle *aisle)
{
    return (Handling){
        .radius = CART_COLUMNS * COLUMN_METRES / 2,
        .top_speed = aisle->start_speed * ROW_METRES,
        .acceleration = ACCELERATION,
        .coasting_deceleration = DECELERATION,
        .side_speed = aisle->side_speed * COLUMN_METRES,
        .grip_rate = aisle->grip,
        .boost_seconds = 1,
        .boost_refill_seconds = 1,
        .speed_limit = max_real(aisle->start_speed, aisle->final_speed) * ROW_METRES,
    };
}

static void start_race(void *world_data, void *state_data, const Ruleset *ruleset,
                       const RaceSetup *setup)
{
    RainbowWorld *world = world_data;
    RainbowState *state = state_data;
    const Aisle *aisle = &((const RainbowRules *)ruleset->rules)->aisles[setup->level_index];
    *world =
        (RainbowWorld){.aisle = aisle,
                       .seed = setup->seed,
                       .vehicle = &ruleset->catalogue->vehicles[setup->players[0].loadout.vehicle],
                       .handling = make_handling(aisle)};
    road_init(&state->road, aisle, rng_create_stream(setup->seed, STREAM_ROAD));
    state->rng = rng_create_stream(setup->seed, STREAM_OBJECTS);
    state->body =
        body_create((Vec){(road_get_row(&state->road, 0)->center + 0.5) * COLUMN_METRES, 0});
}

static void step_race(const void *world, void *state, const Command commands[MAX_SEATS],
                      EventList *events)
{
    rainbow_step(world, state, commands[0], events);
}

static VehicleRef get_vehicle(const void *world, const void *state, int)
{
    return (VehicleRef){.body = &((const RainbowState *)state)->body,
                        .handling = &((const RainbowWorld *)world)->handling};
}

static Goal find_goal(const void *world, const void *state, int, Perception perception)
{
    return rainbow_find_goal(world, state, perception);
}

static Outcome compute_outcome(const Aisle *aisle, const RainbowState *state)
{
    if (state->win_tick > 0 && !aisle->endless)
        return OUTCOME_WIN;
    if (state->crashed)
        return OUTCOME_CRASH;
    return state->tick < aisle->time_limit_seconds * TICKS_PER_SECOND ? OUTCOME_RACING
                                                                      : OUTCOME_LOSS;
}

static RaceResult get_result(const void *world, const void *state_data, int)
{
    const Aisle *aisle = ((const RainbowWorld *)world)->aisle;
    const RainbowState *state = state_data;
    return (RaceResult){
        .outcome = compute_outcome(aisle, state),
        .payout = {.currency = CURRENCY_DOLLARS,
                   .collected = state->score * aisle->marker_reward_dollars},
        .score = state->score,
        .win_ticks = state->win_tick,
        .hit_count = state->crashed,
        .max_speed = state->max_speed,
    };
}

static uint64_t hash_state(const void *state_data)
{
    const RainbowState *state = state_data;
    const Marker *marker = &state->marker;
    const PowerUp *power_up = &state->power_up;
    const uint64_t hash =
        road_hash(body_hash(hash_real(0, state->max_speed), &state->body), &state->road);
    return HASH_INTS(hash, state->tick, state->previous_command.steer,
                     state->previous_command.buttons, state->row, state->score, state->win_tick,
                     marker->present, marker->on_left, marker->row, marker->columns,
                     power_up->present, power_up->kind, power_up->row, power_up->column,
                     state->shielded, state->slow_ticks, state->crashed, state->crash_column,
                     state->crash_row, (int64_t)state->rng.state);
}

const Mode RAINBOW_MODE = {
    .id = "rainbow",
    .title = "Rainbow Aisle",
    .level_noun = "aisle",
    .record_format = {.score_unit = "pt", .earnings_currency = CURRENCY_DOLLARS},
    .actions = DEFAULT_ACTIONS,
    .buttons = BUTTON_HORN,
    .max_player_count = 1,
    .rules_size = sizeof(RainbowRules),
    .world_size = sizeof(RainbowWorld),
    .state_size = sizeof(RainbowState),
    .load_rules = load_rules,
    .free_rules = free_rules,
    .get_level = get_level,
    .start = start_race,
    .step = step_race,
    .get_vehicle = get_vehicle,
    .find_goal = find_goal,
    .get_result = get_result,
    .hash_state = hash_state,
};
