#include "modes/mall/mode.h"

#include "modes/mall/bot.h"
#include "modes/mall/course_generator.h"
#include "modes/mall/step.h"

constexpr int STREAM_FIRST_DRIVER = 10;
constexpr int START_GRID_COLUMNS = 28;

static void load_catalogue(Catalogue *catalogue, void *rules, Config *config)
{
    mall_load_catalogue(catalogue, &((MallRules *)rules)->scales, config);
}

static void load_rules(void *rules, const Catalogue *catalogue, Config *config)
{
    mall_rules_load(rules, catalogue, config);
}

static void free_rules(void *rules)
{
    mall_rules_free(rules);
}

static Level get_level(const void *rules_data, int index)
{
    const MallRules *rules = rules_data;
    return index < rules->track_count
               ? (Level){.id = rules->tracks[index].id, .name = rules->tracks[index].name}
               : (Level){};
}

static MallEntrant create_entrant(const Ruleset *ruleset, const Track *track,
                                  const Loadout *loadout)
{
    const MallRules *rules = ruleset->rules;
    return (MallEntrant){.vehicle = &ruleset->catalogue->vehicles[loadout->vehicle],
                         .handling =
                             mall_compute_handling(&rules->scales, ruleset->catalogue, loadout),
                         .skill = *skill_table_find(ruleset->skills, track->rival_skill),
                         .aggression = track->rival_aggression};
}

static MallRacer create_racer(const MallWorld *world, int seat)
{
    const MallEntrant *entrant = &world->entrants[seat];
    const int center_column = COURSE_COLUMNS / 2 + (2 * seat + 1 - world->seat_count) *
                                                       START_GRID_COLUMNS / (2 * world->seat_count);
    const int left = center_column - mall_get_vehicle_columns(entrant->vehicle) / 2;
    const Vec position = {left * COLUMN_METRES + entrant->handling.radius,
                          COURSE_START_ROW * ROW_METRES - entrant->vehicle->length / 2};
    return (MallRacer){
        .body = body_create(position),
        .driver =
            driver_create(rng_create_stream(world->seed, STREAM_FIRST_DRIVER + seat), position),
        .health = entrant->handling.health,
    };
}

static void start_race(void *world_data, void *state_data, const Ruleset *ruleset,
                       const RaceSetup *setup)
{
    MallWorld *world = world_data;
    MallState *state = state_data;
    world->rules = ruleset->rules;
    world->track = &world->rules->tracks[setup->level_index];
    world->seed = setup->seed;
    world->duration_ticks = world->track->duration_seconds * TICKS_PER_SECOND;

    const Loadout rival = mall_get_rival_loadout(world->track, ruleset->catalogue);
    world->player_count = 1 + setup->guest_count;
    world->seat_count = max_int(world->player_count, 2);
    for (int seat = 0; seat < world->seat_count; seat++) {
        world->entrants[seat] =
            create_entrant(ruleset, world->track,
                           seat < world->player_count ? &setup->players[seat].loadout : &rival);
        state->racers[seat] = create_racer(world, seat);
    }
    const double max_distance = world->track->duration_seconds * world->rules->scales.speed_limit;
    course_generate(&world->course, world->rules, world->track, setup->seed,
                    (int)(max_distance / ROW_METRES) + COURSE_MARGIN_ROWS);
}

static void free_world(void *world)
{
    course_free(&((MallWorld *)world)->course);
}

static void step_race(const void *world, void *state, const Command commands[MAX_SEATS],
                      EventList *events)
{
    mall_step(world, state, commands, events);
}

static VehicleRef get_vehicle(const void *world, const void *state, int seat)
{
    return mall_get_vehicle(world, state, seat);
}

static Goal find_goal(const void *world, const void *state, int seat, Perception perception)
{
    return mall_find_goal(world, state, seat, perception);
}

static Outcome compute_outcome(const MallWorld *world, const MallState *state, int seat)
{
    const int rival = mall_find_leading_rival(world, state, seat);
    if (state->racers[seat].health <= 0)
        return OUTCOME_CRASH;
    if (state->racers[rival].health <= 0)
        return OUTCOME_WIN;
    if (state->tick < world->duration_ticks)
        return OUTCOME_RACING;
    const int rows_ahead = mall_get_lead_rows(world, state, seat);
    if (rows_ahead == 0)
        return OUTCOME_DRAW;
    return rows_ahead > 0 ? OUTCOME_WIN : OUTCOME_LOSS;
}

static RaceResult get_result(const void *world_data, const void *state_data, int seat)
{
    const MallWorld *world = world_data;
    const MallState *state = state_data;
    const MallRacer *racer = &state->racers[seat];
    const double front_y = mall_get_front_y(world, state, seat);
    RaceResult result = {
        .outcome = compute_outcome(world, state, seat),
        .payout = {.currency = CURRENCY_DOLLARS, .collected = racer->cash},
        .score = max_int((int)(front_y - COURSE_START_ROW * ROW_METRES), 0),
        .lead_metres = mall_get_lead_metres(world, state, seat),
        .hit_count = racer->hit_count,
        .max_speed = racer->max_speed,
    };
    if (result.outcome == OUTCOME_WIN) {
        result.payout.prize = world->track->prize_dollars;
        result.all_opponents_wrecked =
            state->racers[mall_find_leading_rival(world, state, seat)].health <= 0;
    } else if (result.outcome == OUTCOME_DRAW) {
        result.payout.prize = world->track->prize_dollars * world->rules->draw_percent / 100;
    } else if (result.outcome == OUTCOME_CRASH) {
        result.payout.repair_cost = world->rules->repair_cost;
    }
    return result;
}

static RaceStatus get_status(const void *world_data, const void *state_data)
{
    const MallWorld *world = world_data;
    const MallState *state = state_data;
    int running_count = 0;
    for (int seat = 0; seat < world->seat_count; seat++)
        running_count += state->racers[seat].health > 0;
    return (RaceStatus){.running = running_count > 1 && state->tick < world->duration_ticks};
}

/* Excludes cash, which each player in a multiplayer race computes from their own tuning. */
static uint64_t hash_state(const void *state_data)
{
    const MallState *state = state_data;
    uint64_t hash = hash_int(0, state->tick);
    for (int seat = 0; seat < MALL_MAX_SEATS; seat++) {
        const MallRacer *racer = &state->racers[seat];
        hash = driver_hash(body_hash(hash, &racer->body), &racer->driver);
        hash = hash_int(hash_int(hash, racer->previous_command.steer),
                        racer->previous_command.buttons);
        hash = hash_real(hash_real(hash, racer->health), racer->slipstream);
        hash = hash_int(hash_int(hash, racer->wet_ticks), racer->invulnerable_ticks);
        hash = hash_real(hash_int(hash, racer->hit_count), racer->max_speed);
    }
    for (int i = 0; i < COUNT_OF(state->consumed_object_bits); i++)
        hash = hash_int(hash, (int64_t)state->consumed_object_bits[i]);
    return hash;
}

const Mode MALL_MODE = {
    .id = "mall",
    .title = "Mall Race",
    .level_noun = "track",
    .record_format = {.score_unit = "m", .earnings_currency = CURRENCY_DOLLARS},
    .actions = DEFAULT_ACTIONS,
    .buttons = BUTTON_THROTTLE | BUTTON_BRAKE | BUTTON_BOOST | BUTTON_HORN,
    .max_player_count = MALL_MAX_SEATS,
    .rules_size = sizeof(MallRules),
    .world_size = sizeof(MallWorld),
    .state_size = sizeof(MallState),
    .load_catalogue = load_catalogue,
    .load_rules = load_rules,
    .free_rules = free_rules,
    .get_level = get_level,
    .start = start_race,
    .free_world = free_world,
    .step = step_race,
    .get_vehicle = get_vehicle,
    .find_goal = find_goal,
    .get_result = get_result,
    .get_status = get_status,
    .hash_state = hash_state,
};
