/* Tests of the standard cart's handling in Store Sweep. */
#include "modes/sweep/dropped_items.h"
#include "modes/sweep/puddles.h"
#include "support/sweep_fixture.h"
#include "support/test.h"

constexpr int SECOND = TICKS_PER_SECOND;

static Race start_race(void)
{
    return sweep_fixture_start_empty_store("standard", "none");
}

static double get_heading_degrees(const Race *race)
{
    return 360 * vec_turns_between(NORTH, get_sweep_player(race)->body.heading);
}

TEST(test_top_speeds_for_jog_sprint_and_nitro)
{
    const struct {
        Command command;
        double speed;
    } cases[] = {{JOG, 5}, {SPRINT, 7.8}, {NITRO, 9.5}, {SPRINT_NITRO, 13.5}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Race race = start_race();
        assert_near(sweep_fixture_measure_max_speed(&race, cases[i].command, 2 * SECOND),
                    cases[i].speed);
        race_free(&race);
    }
}

TEST(test_cart_coasts_brakes_and_reverses)
{
    Race race = start_race();
    sweep_fixture_set_pose(&race, 0, STORE_CENTER, NORTH, 5);
    sweep_fixture_run(&race, COAST, SECOND);
    assert_between(get_player_speed(&race), 3.5, 4.5);
    sweep_fixture_run(&race, (Command){.buttons = BUTTON_BRAKE}, SECOND);
    assert_near(get_sweep_player(&race)->body.velocity.y, -2.5);
    race_free(&race);
}

static double measure_seconds_until(Race *race, Command command, const double *meter, double target)
{
    const int start_tick = race->tick;
    while (*meter != target && race->tick - start_tick < 60 * SECOND)
        sweep_fixture_measure_max_speed(race, command, 1);
    return (race->tick - start_tick) * TICK_SECONDS;
}

TEST(test_stamina_and_nitro_depletion_and_recharge_times)
{
    Race race = start_race();
    const Body *body = &get_sweep_player(&race)->body;
    assert_between(measure_seconds_until(&race, SPRINT, &body->stamina, 0), 4.45, 4.55);
    assert_between(measure_seconds_until(&race, JOG, &body->stamina, 1), 7.95, 8.05);
    assert_between(measure_seconds_until(&race, NITRO, &body->boost_meter, 0), 2.35, 2.45);
    assert_between(measure_seconds_until(&race, JOG, &body->boost_meter, 1), 47.9, 48.1);
    race_free(&race);
}

TEST(test_tap_turns_15_degrees_and_six_taps_turn_90)
{
    for (Control control = CONTROL_LEFT; control <= CONTROL_RIGHT; control++) {
        const int direction = control == CONTROL_LEFT ? -1 : 1;
        Race race = start_race();
        KeyInput key_input = key_input_create(&fixture_get_default_tuning()->preferences.controls);
        key_input_press(&key_input, CONTROL_THROTTLE);
        for (int tick = 0; tick < 6 * SECOND; tick++) {
            if (tick == SECOND)
                assert_between(direction * get_heading_degrees(&race), 13.5, 16.5);
            if (tick % SECOND == 0)
                key_input_press(&key_input, control);
            sweep_fixture_measure_max_speed(&race, key_input_get_command(&key_input), 1);
            key_input_step(&key_input);
        }
        assert_between(direction * get_heading_degrees(&race), 89.9, 90.1);
        race_free(&race);
    }
}

TEST(test_heading_snaps_to_axis_only_when_nearly_aligned)
{
    static const double INITIAL_AND_FINAL_DEGREES[][2] = {
        {8, 0}, {-8, 0}, {83, 90}, {15, 15}, {-45, -45}};
    for (int i = 0; i < COUNT_OF(INITIAL_AND_FINAL_DEGREES); i++) {
        Race race = start_race();
        sweep_fixture_set_pose(&race, 0, STORE_CENTER,
                               vec_from_turns(INITIAL_AND_FINAL_DEGREES[i][0] / 360), 5);
        sweep_fixture_run(&race, JOG, SECOND / 2);
        assert_between(get_heading_degrees(&race) - INITIAL_AND_FINAL_DEGREES[i][1], -0.1, 0.1);
        race_free(&race);
    }
}

TEST(test_scraping_shelves_keeps_75_percent_of_speed)
{
    for (int degrees = 15; degrees <= 30; degrees += 15) {
        Race race = start_race();
        for (int unit = 0; unit < 8; unit++)
            sweep_fixture_add_shelf(&race, (Vec){31.5, 24 + unit * UNIT_LENGTH}, "soup");
        sweep_fixture_set_pose(&race, 0, STORE_CENTER, vec_from_turns(degrees / 360.0), 7.8);
        for (int tick = 0; tick < 2 * SECOND; tick++) {
            race_step_solo(&race, SPRINT);
            assert_between(get_player_speed(&race), 0.75 * 7.8, 8);
        }
        assert_between(get_sweep_player(&race)->body.position.y - STORE_CENTER.y, 14, 15.6);
        assert_between(get_sweep_player(&race)->body.position.x, 30, 31);
        assert_int_equal(sweep_fixture_count_fallen(&race), 0);
        race_free(&race);
    }
}

TEST(test_cargo_mass_reduces_speed_by_up_to_25_percent)
{
    /* Fraction of top speed, indexed by the number of 9 kg bags in the basket. */
    static const double SPEED_FRACTIONS[] = {1, 0.946, 0.892, 0.838, 0.784, 0.75};
    for (int bag_count = 0; bag_count < COUNT_OF(SPEED_FRACTIONS); bag_count++) {
        Race race = start_race();
        get_sweep_player(&race)->basket[0] = get_sweep_player(&race)->item_count = bag_count;
        assert_near(sweep_fixture_measure_max_speed(&race, JOG, 2 * SECOND),
                    5 * SPEED_FRACTIONS[bag_count]);
        race_free(&race);
    }
}

/* Returns the lateral speed in m/s that remains 0.2 s after a lateral slide of 3 m/s. */
static double measure_residual_slide(Race *race, Command command)
{
    get_sweep_player(race)->body.velocity = (Vec){3, 0};
    sweep_fixture_measure_max_speed(race, command, SECOND / 5);
    return get_sweep_player(race)->body.velocity.x;
}

TEST(test_riding_reduces_grip_and_drag_and_disables_throttle)
{
    const Command ride = {.buttons = BUTTON_RIDE | BUTTON_THROTTLE | BUTTON_SPRINT};
    Race race = start_race();
    assert_between(measure_residual_slide(&race, COAST), 0.1, 0.3);
    assert_between(measure_residual_slide(&race, ride), 1.3, 1.6);
    sweep_fixture_set_pose(&race, 0, STORE_CENTER, NORTH, 4);
    assert_true(sweep_fixture_measure_max_speed(&race, ride, SECOND) < 4);
    assert_between(get_player_speed(&race), 3.6, 4);
    race_free(&race);
}

TEST(test_puddle_grip_and_drag)
{
    static const double EXPECTED_GRIP_AND_DRAG[SPILL_COUNT][2] = {
        [SPILL_OIL] = {0.05, 0},  [SPILL_EGG] = {0.22, 0}, [SPILL_MAYO] = {0.3, 0.4},
        [SPILL_MILK] = {0.35, 0}, [SPILL_SODA] = {1, 2.2}, [SPILL_KOMBUCHA] = {1, 2.2}};
    for (Spill spill = 0; spill < SPILL_COUNT; spill++) {
        Race race = start_race();
        puddles_add(race.state, (Puddle){.radius = 1,
                                         .center = STORE_CENTER,
                                         .spill = spill,
                                         .fixture = NO_FIXTURE,
                                         .spawn_tick = 0,
                                         .owner_seat = NO_SEAT});
        const StepContext context = make_step_context(race.world, race.state, &race.events, 0);
        const Conditions conditions = puddles_collide(&context);
        assert_near(conditions.grip_factor, EXPECTED_GRIP_AND_DRAG[spill][0]);
        assert_near(conditions.drag, EXPECTED_GRIP_AND_DRAG[spill][1]);
        race_free(&race);
    }
}

TEST(test_crushed_eggs_leave_low_grip_puddle)
{
    Race race = start_race();
    const StepContext context = make_step_context(race.world, race.state, &race.events, 0);
    const double dry_slide = measure_residual_slide(&race, COAST);
    dropped_items_add(&context, (DroppedItem){.product = sweep_fixture_find_product("eggs"),
                                              .fixture = NO_FIXTURE,
                                              .position = STORE_CENTER});
    sweep_fixture_set_pose(&race, 0, vec_add_scaled(STORE_CENTER, NORTH, -3), NORTH, 5);
    assert_true(sweep_fixture_run_until(&race, JOG, EVENT_BREAK, SECOND));
    assert_int_equal(sweep_fixture_count_puddles(&race), 1);
    assert_int_equal(get_sweep_state(&race)->puddles[0].spill, SPILL_EGG);
    assert_int_equal(get_sweep_player(&race)->damage.broken_egg_count, 1);
    assert_int_equal(get_sweep_player(&race)->damage.damage_cents, 349);

    sweep_fixture_set_pose(&race, 0, STORE_CENTER, NORTH, 0);
    assert_true(measure_residual_slide(&race, COAST) > 5 * dry_slide);
    race_free(&race);
}

static int count_spins_in_100_trials(Spill spill, double speed)
{
    Race race = start_race();
    int spin_count = 0;
    for (int i = 0; i < 100; i++) {
        SweepRacer *player = get_sweep_player(&race);
        player->body.spin_rate = player->spin_cooldown_ticks = player->on_puddle = 0;
        get_sweep_state(&race)->puddles[0] = (Puddle){.radius = 1,
                                                      .center = STORE_CENTER,
                                                      .spill = spill,
                                                      .fixture = NO_FIXTURE,
                                                      .spawn_tick = race.tick,
                                                      .owner_seat = NO_SEAT};
        sweep_fixture_set_pose(&race, 0, STORE_CENTER, NORTH, speed);
        spin_count += sweep_fixture_run_until(&race, COAST, EVENT_SPIN, 1);
    }
    assert_int_equal(get_sweep_player(&race)->damage.spin_count, spin_count);
    race_free(&race);
    return spin_count;
}

TEST(test_spin_probability_depends_on_spill_and_speed)
{
    assert_between(count_spins_in_100_trials(SPILL_OIL, 5), 80, 100);
    assert_between(count_spins_in_100_trials(SPILL_EGG, 5), 20, 50);
    assert_int_equal(count_spins_in_100_trials(SPILL_SODA, 5), 0);
    assert_int_equal(count_spins_in_100_trials(SPILL_OIL, 2), 0);
}

TEST(test_spin_is_one_rotation_while_sliding)
{
    Race race = start_race();
    const Body *body = &get_sweep_player(&race)->body;
    puddles_add(race.state, (Puddle){.radius = 1,
                                     .center = {30, 27},
                                     .spill = SPILL_OIL,
                                     .fixture = NO_FIXTURE,
                                     .spawn_tick = 0,
                                     .owner_seat = NO_SEAT});
    assert_true(sweep_fixture_run_until(&race, JOG, EVENT_SPIN, 2 * SECOND));
    double turns = 0;
    for (int tick = 0; tick < 2 * SECOND && body->spin_rate != 0; tick++) {
        const Vec heading = body->heading;
        race_step_solo(&race, JOG);
        turns += vec_turns_between(heading, body->heading);
    }
    assert_between(fabs(turns), 0.95, 1.05);
    assert_between(body->position.y, 28, 33);
    race_free(&race);
}

TEST(test_boost_tile_triggers_once_and_adds_nitro)
{
    Race race = start_race();
    StoreMap *map = &get_sweep_world(&race)->map;
    map->boost_tiles[map->boost_tile_count++] = box_from_center((Vec){30, 27}, 2.4, 1.4);
    sweep_fixture_set_pose(&race, 0, STORE_CENTER, NORTH, 5);
    get_sweep_player(&race)->body.boost_meter = 0;
    assert_true(sweep_fixture_run_until(&race, JOG, EVENT_BOOST_TILE, SECOND));
    assert_near(get_player_speed(&race), 8);
    assert_between(2.4 * get_sweep_player(&race)->body.boost_meter, 0.8, 0.85);
    assert_false(sweep_fixture_run_until(&race, JOG, EVENT_BOOST_TILE, SECOND));
    race_free(&race);
}

TEST(test_rescue_moves_cart_to_free_position)
{
    Race race = start_race();
    sweep_fixture_add_shelf(&race, (Vec){31, 24}, "soup");
    sweep_fixture_set_pose(&race, 0, (Vec){29.9, 24}, EAST, 0);
    assert_true(
        sweep_fixture_run_until(&race, (Command){.buttons = BUTTON_RESCUE}, EVENT_RESCUE, 1));
    assert_true(store_map_get_clearance(&get_sweep_world(&race)->map,
                                        get_sweep_player(&race)->body.position) > 1);
    race_free(&race);
}

static void assert_position_is_free(const Race *race, Vec position)
{
    const StoreMap *map = &get_sweep_world(race)->map;
    assert_between(position.x, 0, map->store->width);
    assert_between(position.y, 0, map->store->depth);
    for (int i = 0; i < map->fixture_count; i++)
        assert_false(box_is_near(map->fixtures[i].box, position, 0));
}

TEST(test_no_tunneling_at_speed_limit)
{
    static const char *const CARTS[] = {"micro", "limo", "ultra-wide"};
    const Tuning *tuning = fixture_load_tuning(STRING_LIST("sweep.topple_speed=50"));
    Rng rng = rng_create_stream(1, 0);
    for (int i = 0; i < COUNT_OF(CARTS); i++) {
        Race race =
            sweep_fixture_start_race(tuning, i, fixture_make_loadout(tuning, CARTS[i], "all"), 1);
        const Body *body = &get_sweep_player(&race)->body;
        const StoreMap *map = &get_sweep_world(&race)->map;
        get_sweep_state(&race)->bots_frozen = true;
        sweep_fixture_set_list(&race, "soup", 1000);
        for (int trial = 0; trial < 300; trial++) {
            const Vec random_position = {rng_generate_real(&rng, 1, map->store->width - 1),
                                         rng_generate_real(&rng, 1, map->store->depth - 1)};
            sweep_fixture_set_pose(&race, 0,
                                   store_map_find_free_position(map, random_position, 1.15),
                                   vec_from_turns(rng_generate_real(&rng, 0, 1)),
                                   race_get_vehicle(&race, 0).handling->speed_limit);
            for (int tick = 0; tick < 20; tick++) {
                const Vec previous_position = body->position;
                race_step_solo(&race, SPRINT_NITRO);
                assert_position_is_free(&race, body->position);
                /* Every fixture is thicker than 0.9 m, so a shorter step cannot cross one. */
                assert_between(vec_distance(previous_position, body->position), 0, 0.9);
            }
        }
        assert_true(get_sweep_player(&race)->hit_count > 100);
        race_free(&race);
    }
}
