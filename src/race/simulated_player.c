#include "race/simulated_player.h"

constexpr int REPEAT_DELAY_TICKS = TICKS_PER_SECOND / 2;
constexpr int REPEAT_INTERVAL_TICKS = 2;
/* Minimum time between presses of different keys. */
constexpr int CHANGE_KEY_TICKS = 7;
/* Pending steering is counted only this many ticks ahead; later glide acts too late to rely on. */
constexpr int LOOKAHEAD_TICKS = 6;
constexpr int RNG_STREAM = 100;

/* About half the effect of one tap: a press to correct a smaller error would overshoot. */
constexpr double TOLERANCE_METRES = 0.55;
constexpr double TOLERANCE_TURNS = 11.0 / 360;

typedef struct {
    const Race *race;
    int seat;
} GoalContext;

static Goal find_goal(const void *context_data, Perception perception)
{
    const GoalContext *context = context_data;
    const Race *race = context->race;
    return race->mode->find_goal(race->world, race->state, context->seat, perception);
}

SimulatedPlayer simulated_player_create(const Race *race, int seat, const Skill *skill,
                                        const ControlSettings *settings, int latency_ms,
                                        uint64_t seed)
{
    SimulatedPlayer player = {
        .seat = seat,
        .skill = *skill,
        .driver = driver_create(rng_create_stream(seed, RNG_STREAM),
                                race_get_vehicle(race, seat).body->position),
        .key_input = key_input_create(settings),
        .latency_ticks = ticks_from_ms(latency_ms),
    };
    player.key_input.settings.steering = STEERING_GLIDE;
    return player;
}

/* Returns the steering error that remains after the delayed commands and tick_count more ticks of
 * the current key state, as a human player would anticipate it. */
static double predict_steering_error(const SimulatedPlayer *player, Goal goal, VehicleRef vehicle,
                                     int tick_count)
{
    return driver_get_steering_error(
        goal, vehicle,
        player->delayed_steering_ticks +
            key_input_predict_steering(&player->key_input, vehicle.handling, tick_count));
}

static void press_steering_keys(SimulatedPlayer *player, Goal goal, VehicleRef vehicle)
{
    const double error = predict_steering_error(player, goal, vehicle, LOOKAHEAD_TICKS);
    const double tolerance = handling_can_turn(vehicle.handling)
                                 ? TOLERANCE_TURNS
                                 : max_real(TOLERANCE_METRES - goal.tolerance, 0.15);
    const int direction = (error > tolerance) - (error < -tolerance);
    const int elapsed_ticks = ++player->ticks_since_press;
    const Control key = direction < 0 ? CONTROL_LEFT : CONTROL_RIGHT;
    if (direction != player->held_direction)
        player->held_direction = 0;
    if (direction == 0) {
        if (error * player->key_input.direction < 0 && elapsed_ticks >= CHANGE_KEY_TICKS &&
            !goal.brake)
            key_input_press(&player->key_input, CONTROL_THROTTLE);
        return;
    }

    const double tap_ticks = TICKS_PER_SECOND / player->skill.taps_per_second;
    const bool keeps_holding = player->held_direction != 0 && tap_ticks > REPEAT_DELAY_TICKS;
    if (keeps_holding) {
        if (elapsed_ticks >= REPEAT_DELAY_TICKS && elapsed_ticks % REPEAT_INTERVAL_TICKS == 0)
            key_input_press(&player->key_input, key);
    } else if (elapsed_ticks >= (player->held_direction != 0 ? tap_ticks : CHANGE_KEY_TICKS)) {
        key_input_press(&player->key_input, key);
        player->held_direction = direction;
        player->ticks_since_press = 0;
    }
}

/* Presses the highest-priority control whose button is in requested and is not already active. */
static void press_button_keys(KeyInput *key_input, Command requested)
{
    static const Control CONTROLS_BY_PRIORITY[] = {CONTROL_RESCUE, CONTROL_BRAKE,    CONTROL_BOOST,
                                                   CONTROL_SPRINT, CONTROL_THROTTLE, CONTROL_ADD_ON,
                                                   CONTROL_HORN};
    const int missing_buttons = requested.buttons & ~key_input_get_command(key_input).buttons;
    for (int i = 0; i < COUNT_OF(CONTROLS_BY_PRIORITY); i++) {
        if (missing_buttons & control_to_button(CONTROLS_BY_PRIORITY[i])) {
            key_input_press(key_input, CONTROLS_BY_PRIORITY[i]);
            return;
        }
    }
}

Command simulated_player_step(SimulatedPlayer *player, const Race *race)
{
    const VehicleRef vehicle = race_get_vehicle(race, player->seat);
    const GoalContext context = {.race = race, .seat = player->seat};
    const Goal goal = driver_update(&player->driver, &player->skill, vehicle, player->latency_ticks,
                                    find_goal, &context);
    if (player->skill.behavior == BEHAVIOR_RACE)
        press_steering_keys(player, goal, vehicle);
    press_button_keys(&player->key_input, driver_get_command(goal, &player->skill, vehicle));

    /* Delaying the commands is equivalent to delaying the key presses. */
    const int slot_count = COUNT_OF(player->delayed_commands);
    const Command sent = key_input_get_command(&player->key_input);
    key_input_step(&player->key_input);
    player->delayed_commands[(player->tick + player->latency_ticks) % slot_count] = sent;
    const Command arrived = player->delayed_commands[player->tick++ % slot_count];
    player->delayed_steering_ticks += handling_get_steering(vehicle.handling, sent.steer) -
                                      handling_get_steering(vehicle.handling, arrived.steer);
    return arrived;
}
