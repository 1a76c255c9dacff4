/* Tests that each Store Sweep cart and part has its advertised effect, measured in a race. */
#include "modes/sweep/dropped_items.h"
#include "modes/sweep/entrants.h"
#include "modes/sweep/puddles.h"
#include "modes/sweep/vehicles.h"
#include "support/sweep_fixture.h"
#include "support/test.h"

constexpr int SECOND = TICKS_PER_SECOND;

typedef double MetricFunction(Race *race);

static const Catalogue *get_catalogue(void)
{
    return tuning_get_catalogue(fixture_get_default_tuning(), MODE_SWEEP);
}

static double measure_cart(MetricFunction *metric, const char *cart, const char *parts)
{
    Race race = sweep_fixture_start_empty_store(cart, parts);
    const double value = metric(&race);
    race_free(&race);
    return value;
}

/* Returns metric for cart with parts, divided by metric for the standard cart with no parts. */
static double measure_ratio(MetricFunction *metric, const char *cart, const char *parts)
{
    return measure_cart(metric, cart, parts) / measure_cart(metric, "standard", "none");
}

static double measure_part_ratio(MetricFunction *metric, const char *parts)
{
    return measure_ratio(metric, "standard", parts);
}

static double measure_top_speed(Race *race)
{
    return sweep_fixture_measure_max_speed(race, JOG, 3 * SECOND);
}

static double measure_acceleration(Race *race)
{
    return sweep_fixture_measure_max_speed(race, JOG, SECOND / 4);
}

static double measure_steering(Race *race)
{
    sweep_fixture_run(race, (Command){.steer = STEER_FULL}, 1);
    return vec_turns_between(NORTH, get_sweep_player(race)->body.heading);
}

static double measure_grip(Race *race)
{
    get_sweep_player(race)->body.velocity = EAST;
    race_step_solo(race, COAST);
    return 1 - get_sweep_player(race)->body.velocity.x;
}

static double measure_rolling_drag(Race *race)
{
    sweep_fixture_set_pose(race, 0, STORE_CENTER, NORTH, 4);
    sweep_fixture_run(race, COAST, SECOND);
    return 4 - get_player_speed(race);
}

static double measure_cargo_penalty(Race *race)
{
    const double unloaded_speed = measure_top_speed(race);
    get_sweep_player(race)->basket[0] = get_sweep_player(race)->item_count = 3;
    sweep_fixture_set_pose(race, 0, STORE_CENTER, NORTH, 0);
    return 1 - measure_top_speed(race) / unloaded_speed;
}

static void add_puddle(Race *race, Spill kind)
{
    puddles_add(race->state, (Puddle){.radius = 1,
                                      .center = STORE_CENTER,
                                      .spill = kind,
                                      .fixture = NO_FIXTURE,
                                      .spawn_tick = 0,
                                      .owner_seat = NO_SEAT});
}

static double measure_oil_grip_loss(Race *race)
{
    const double dry_grip = measure_grip(race);
    add_puddle(race, SPILL_OIL);
    return 1 - measure_grip(race) / dry_grip;
}

static double measure_soda_speed_loss(Race *race)
{
    const double dry_speed = measure_top_speed(race);
    add_puddle(race, SPILL_SODA);
    return 1 - sweep_fixture_measure_max_speed(race, JOG, 1) / dry_speed;
}

static double measure_nitro_gain(Race *race)
{
    const double jog_speed = measure_top_speed(race);
    return sweep_fixture_measure_max_speed(race, NITRO, 2 * SECOND) - jog_speed;
}

static double measure_nitro_seconds(Race *race)
{
    while (get_sweep_player(race)->body.boost_meter > 0)
        sweep_fixture_measure_max_speed(race, NITRO, 1);
    return race->tick * TICK_SECONDS;
}

static double measure_nitro_recharge(Race *race)
{
    get_sweep_player(race)->body.boost_meter = 0;
    sweep_fixture_run(race, COAST, SECOND);
    return get_sweep_player(race)->body.boost_meter *
           race_get_vehicle(race, 0).handling->boost_seconds;
}

static double measure_riding_speed(Race *race)
{
    return sweep_fixture_measure_max_speed(
        race, (Command){.buttons = BUTTON_RIDE | BUTTON_THROTTLE}, 3 * SECOND);
}

static double measure_grab_range(Race *race)
{
    sweep_fixture_add_shelf(race, (Vec){35.5, 24}, "dog-food");
    sweep_fixture_run(race, COAST, SECOND);
    while (get_sweep_player(race)->item_count == 0) {
        get_sweep_player(race)->body.position.x += 0.01;
        race_step_solo(race, COAST);
    }
    return 35 - get_sweep_player(race)->body.position.x;
}

TEST(test_cart_prices_and_handling)
{
    static const struct {
        const char *id;
        int price;
        double speed, accel, steer, mass;
    } CARTS[] = {
        {.id = "standard", .price = 0, .speed = 1, .accel = 1, .steer = 1, .mass = 1},
        {.id = "double-decker",
         .price = 250,
         .speed = 0.98,
         .accel = 0.97,
         .steer = 0.95,
         .mass = 1.15},
        {.id = "micro", .price = 350, .speed = 1.05, .accel = 1.25, .steer = 1.3, .mass = 0.55},
        {.id = "ultra-wide",
         .price = 400,
         .speed = 0.97,
         .accel = 0.92,
         .steer = 0.85,
         .mass = 1.4},
        {.id = "triple-stack",
         .price = 450,
         .speed = 0.96,
         .accel = 0.94,
         .steer = 0.9,
         .mass = 1.3},
        {.id = "limo", .price = 600, .speed = 1.08, .accel = 0.95, .steer = 0.7, .mass = 1.5},
        {.id = "mega", .price = 800, .speed = 1.03, .accel = 0.9, .steer = 0.8, .mass = 2.4},
        {.id = "choo-choo", .price = 2000, .speed = 1.02, .accel = 0.9, .steer = 0.95, .mass = 1.3},
        {.id = "sky-scraper",
         .price = 2500,
         .speed = 0.92,
         .accel = 0.85,
         .steer = 0.78,
         .mass = 1.6},
        {.id = "ground-scraper",
         .price = 2800,
         .speed = 1.1,
         .accel = 0.82,
         .steer = 0.55,
         .mass = 2.2},
    };
    assert_int_equal(get_catalogue()->vehicle_count, COUNT_OF(CARTS));
    for (int i = 0; i < COUNT_OF(CARTS); i++) {
        const Loadout loadout =
            fixture_make_loadout(fixture_get_default_tuning(), CARTS[i].id, "none");
        assert_int_equal(get_catalogue()->vehicles[loadout.vehicle].item.price, CARTS[i].price);
        assert_near(measure_ratio(measure_top_speed, CARTS[i].id, "none"), CARTS[i].speed);
        assert_near(measure_ratio(measure_acceleration, CARTS[i].id, "none"), CARTS[i].accel);
        assert_between(measure_ratio(measure_steering, CARTS[i].id, "none") / CARTS[i].steer, 0.99,
                       1.01);
        assert_near(
            sweep_compute_handling(&sweep_fixture_get_rules()->scales, get_catalogue(), &loadout)
                .mass,
            100 * CARTS[i].mass);
    }
}

TEST(test_autopilot_finishes_with_every_cart_in_every_store)
{
    for (int store_index = 0; store_index < sweep_fixture_get_rules()->store_count; store_index++) {
        for (int cart_index = 0; cart_index < get_catalogue()->vehicle_count; cart_index++) {
            Race race =
                sweep_fixture_start_race(fixture_get_default_tuning(), store_index,
                                         (Loadout){.vehicle = cart_index}, (uint64_t)cart_index);
            while (race_get_result(&race, 0).outcome == OUTCOME_RACING)
                race_step_solo(&race, AUTOPILOT_COMMAND);
            if (get_sweep_player(&race)->rank == 0 ||
                race_get_status(&race).longest_stall_ticks > 10 * SECOND)
                fail_msg("%s in %s: rank %d, stalled for %d ticks",
                         get_catalogue()->vehicles[cart_index].item.id,
                         sweep_fixture_get_rules()->stores[store_index].id,
                         get_sweep_player(&race)->rank, race_get_status(&race).longest_stall_ticks);
            race_free(&race);
        }
    }
}

TEST(test_top_bay_reach_depends_on_cart_height)
{
    static const struct {
        const char *cart;
        double reachable_height, unreachable_height;
    } CARTS[] = {{.cart = "standard", .reachable_height = 2.45, .unreachable_height = 3.05},
                 {.cart = "double-decker", .reachable_height = 3.15, .unreachable_height = 3.7},
                 {.cart = "triple-stack", .reachable_height = 3.8, .unreachable_height = 3.9},
                 {.cart = "sky-scraper", .reachable_height = 100, .unreachable_height = 10000}};
    for (int i = 0; i < 2 * COUNT_OF(CARTS); i++) {
        Race race = sweep_fixture_start_empty_store(CARTS[i / 2].cart, "none");
        Fixture *shelf =
            &get_sweep_world(&race)
                 ->map.fixtures[sweep_fixture_add_shelf(&race, (Vec){31.5, 24}, "soup")];
        shelf->top_height = i % 2 ? CARTS[i / 2].reachable_height : CARTS[i / 2].unreachable_height;
        shelf->bays[BAY_TOP] = (Bay){(uint8_t)sweep_fixture_find_product("dog-food"), 1};
        get_sweep_state(&race)->fixtures[0].stock[BAY_TOP] = 1;
        assert_int_equal(sweep_fixture_run_until(&race, COAST, EVENT_GRAB, SECOND), i % 2);
        race_free(&race);
    }
}

TEST(test_ultra_wide_cart_and_magnet_extend_grab_range)
{
    assert_between(measure_cart(measure_grab_range, "standard", "none"), 1.38, 1.41);
    assert_true(measure_cart(measure_grab_range, "ultra-wide", "none") > AISLE_WIDTH / 2);
    assert_between(measure_part_ratio(measure_grab_range, "magnet"), 1.78, 1.82);
}

TEST(test_limo_halves_cargo_penalty)
{
    assert_near(measure_ratio(measure_cargo_penalty, "limo", "none"), 0.5);
}

TEST(test_only_mega_cart_topples_shelf_at_jog_speed)
{
    for (int cart_index = 0; cart_index < get_catalogue()->vehicle_count; cart_index++) {
        const char *id = get_catalogue()->vehicles[cart_index].item.id;
        Race race = sweep_fixture_start_empty_store(id, "none");
        sweep_fixture_add_shelf(&race, (Vec){38, 24}, "soup");
        sweep_fixture_set_pose(&race, 0, STORE_CENTER, EAST, 0);
        assert_int_equal(sweep_fixture_run_until(&race, JOG, EVENT_TOPPLE, 3 * SECOND),
                         text_equals(id, "mega"));
        race_free(&race);
    }
}

TEST(test_wheel_prices_speed_and_grip)
{
    static const struct {
        const char *id;
        int price;
        double speed, grip;
    } WHEELS[] = {{.id = "casters", .price = 0, .speed = 1, .grip = 1},
                  {.id = "ice-skates", .price = 250, .speed = 1.15, .grip = 0.45},
                  {.id = "bubblegum", .price = 350, .speed = 0.96, .grip = 1.45},
                  {.id = "knobbies", .price = 400, .speed = 0.98, .grip = 1.05},
                  {.id = "treads", .price = 550, .speed = 0.97, .grip = 1.1},
                  {.id = "mag-lev", .price = 650, .speed = 1.08, .grip = 0.9},
                  {.id = "monster", .price = 700, .speed = 1.06, .grip = 1},
                  {.id = "rocket-bearings", .price = 900, .speed = 1.2, .grip = 0.92}};
    for (int i = 0; i < COUNT_OF(WHEELS); i++) {
        assert_int_equal(
            get_catalogue()->parts[catalogue_find_part(get_catalogue(), WHEELS[i].id)].price,
            WHEELS[i].price);
        assert_near(measure_part_ratio(measure_top_speed, WHEELS[i].id), WHEELS[i].speed);
        assert_near(measure_part_ratio(measure_grip, WHEELS[i].id), WHEELS[i].grip);
    }
}

TEST(test_wheel_rolling_drag_and_puddle_resistance)
{
    assert_between(measure_part_ratio(measure_rolling_drag, "ice-skates"), 0.1, 0.5);
    assert_between(measure_part_ratio(measure_rolling_drag, "mag-lev"), 0.1, 0.5);
    assert_between(measure_part_ratio(measure_rolling_drag, "rocket-bearings"), 0.1, 0.5);
    assert_near(measure_part_ratio(measure_soda_speed_loss, "bubblegum"), 0);
    assert_near(measure_part_ratio(measure_soda_speed_loss, "monster"), 0.5);
    assert_near(measure_part_ratio(measure_oil_grip_loss, "knobbies"), 0.5);
    assert_near(measure_part_ratio(measure_oil_grip_loss, "monster"), 0.5);
    assert_near(measure_part_ratio(measure_oil_grip_loss, "treads"), 0);
}

TEST(test_engines_raise_speed_and_acceleration_and_power_riding)
{
    static const struct {
        const char *id;
        double speed, accel;
    } ENGINES[] = {{.id = "lawnmower", .speed = 1.04, .accel = 1.1},
                   {.id = "electric", .speed = 1.08, .accel = 1.2},
                   {.id = "rocket", .speed = 1.18, .accel = 1.42}};
    assert_near(measure_cart(measure_riding_speed, "standard", "none"), 0);
    for (int i = 0; i < COUNT_OF(ENGINES); i++) {
        assert_near(measure_part_ratio(measure_top_speed, ENGINES[i].id), ENGINES[i].speed);
        assert_near(measure_part_ratio(measure_acceleration, ENGINES[i].id), ENGINES[i].accel);
        assert_near(measure_cart(measure_riding_speed, "standard", ENGINES[i].id),
                    5 * ENGINES[i].speed);
    }
}

TEST(test_upgrade_effects_scale_with_five_levels)
{
    assert_near(measure_part_ratio(measure_top_speed, "top-speed"), 1.25);
    assert_near(measure_part_ratio(measure_acceleration, "acceleration"), 1.6);
    assert_near(measure_part_ratio(measure_cargo_penalty, "torque"), 0.25);
    assert_near(measure_part_ratio(measure_soda_speed_loss, "torque"), 0.25);
    assert_near(measure_part_ratio(measure_nitro_gain, "nitro-power"), 1.35);
    assert_between(measure_cart(measure_nitro_seconds, "standard", "nitro-capacity"), 5.35, 5.45);
    assert_near(measure_cart(measure_nitro_recharge, "standard", "nitro-recharge"),
                0.05 + 5 * 0.035);
}

TEST(test_cosmetics_do_not_affect_stats)
{
    const Stats base_stats = loadout_compute_stats(&(Loadout){}, get_catalogue());
    for (int part = 0; part < get_catalogue()->part_count; part++) {
        Loadout loadout = {};
        loadout_equip_part(&loadout, get_catalogue(), part,
                           get_catalogue()->parts[part].slot >= SLOT_HAT);
        const Stats stats = loadout_compute_stats(&loadout, get_catalogue());
        assert_memory_equal(&stats, &base_stats, sizeof base_stats);
    }
}

TEST(test_nitro_tank_doubles_capacity)
{
    assert_between(measure_part_ratio(measure_nitro_seconds, "nitro-tank"), 1.98, 2.02);
}

TEST(test_mop_removes_puddle_before_contact)
{
    Race race = sweep_fixture_start_empty_store("standard", "mop-vac");
    puddles_add(race.state, (Puddle){.radius = 1.5,
                                     .center = {30, 32},
                                     .spill = SPILL_OIL,
                                     .fixture = NO_FIXTURE,
                                     .spawn_tick = 0,
                                     .owner_seat = NO_SEAT});
    assert_false(sweep_fixture_run_until(&race, JOG, EVENT_SPLASH, 3 * SECOND));
    assert_int_equal(sweep_fixture_count_puddles(&race), 0);
    race_free(&race);
}

static void collide_with_rival(Race *race)
{
    entrant_equip(get_sweep_world(race), 1, &(Loadout){});
    sweep_fixture_set_pose(race, 0, STORE_CENTER, NORTH, 4);
    sweep_fixture_set_pose(race, 1, vec_add_scaled(STORE_CENTER, NORTH, 1.12), NORTH, 0);
    assert_true(sweep_fixture_run_until(race, COAST, EVENT_BUMP, 1));
}

static double measure_rival_knockback(Race *race)
{
    collide_with_rival(race);
    return get_sweep_state(race)->racers[1].body.velocity.y;
}

static double measure_recoil(Race *race)
{
    collide_with_rival(race);
    return 4 - 1.2 * TICK_SECONDS - get_sweep_player(race)->body.velocity.y;
}

TEST(test_ram_increases_knockback_and_reduces_recoil)
{
    assert_near(measure_part_ratio(measure_rival_knockback, "ram"), 2.2);
    assert_near(measure_part_ratio(measure_recoil, "ram"), 0.35);
}

static int count_slicks_after_presses(Race *race, int press_count)
{
    for (int i = 0; i < press_count; i++) {
        sweep_fixture_run(race, (Command){.buttons = BUTTON_ADD_ON}, 2);
        sweep_fixture_run(race, COAST, 2);
    }
    return get_sweep_player(race)->damage.slick_count;
}

TEST(test_oil_dropper_capacity_recharge_and_owner_immunity)
{
    Race race = sweep_fixture_start_empty_store("standard", "oil-dropper");
    assert_int_equal(count_slicks_after_presses(&race, 6), 4);
    sweep_fixture_run(&race, COAST, 8 * SECOND);
    assert_int_equal(count_slicks_after_presses(&race, 1), 4);
    sweep_fixture_run(&race, COAST, SECOND);
    assert_int_equal(count_slicks_after_presses(&race, 2), 5);

    const Vec slick_center = get_sweep_state(&race)->puddles[0].center;
    assert_true(slick_center.y < STORE_CENTER.y - 1);
    sweep_fixture_set_pose(&race, 0, slick_center, NORTH, 5);
    assert_false(sweep_fixture_run_until(&race, JOG, EVENT_SPLASH, SECOND));
    sweep_fixture_set_pose(&race, 1, slick_center, NORTH, 5);
    assert_true(sweep_fixture_run_until(&race, JOG, EVENT_SPLASH, 1));
    race_free(&race);

    race = sweep_fixture_start_empty_store("standard", "none");
    assert_int_equal(count_slicks_after_presses(&race, 1), 0);
    race_free(&race);
}

static TrailerLink get_trailer_link(const Race *race, int link_index)
{
    return trailer_get_link(&get_sweep_player(race)->trailer, &get_sweep_player(race)->body,
                            get_sweep_world(race)->entrants[0].vehicle, link_index);
}

TEST(test_trailer_deploys_and_follows_cart_path)
{
    static const int8_t STEER_BY_SECOND[] = {0, 0, 0, 90, 0, 0, -70, 0};
    constexpr int TICK_COUNT = COUNT_OF(STEER_BY_SECOND) * SECOND;
    static const char *const CARTS[] = {"choo-choo", "ground-scraper"};
    for (int i = 0; i < COUNT_OF(CARTS); i++) {
        Race race = sweep_fixture_start_empty_store(CARTS[i], "none");
        const int link_count = get_sweep_world(&race)->entrants[0].vehicle->trailer_link_count;
        Vec path[TICK_COUNT];
        sweep_fixture_set_pose(&race, 0, (Vec){10, 14}, NORTH, 0);
        assert_false(get_trailer_link(&race, 0).deployed);
        for (int tick = 0; tick < TICK_COUNT; tick++) {
            race_step_solo(&race, (Command){STEER_BY_SECOND[tick / SECOND], BUTTON_THROTTLE});
            path[tick] = get_sweep_player(&race)->body.position;
        }
        for (int link_index = 0; link_index < link_count; link_index++) {
            double min_distance = HUGE_VAL;
            for (int tick = 0; tick < TICK_COUNT; tick++)
                min_distance = min_real(
                    min_distance,
                    vec_distance(path[tick], get_trailer_link(&race, link_index).position));
            assert_true(get_trailer_link(&race, link_index).deployed);
            assert_between(min_distance, 0, 0.2);
        }
        race_free(&race);
    }
}

TEST(test_ground_scraper_trailer_pushes_items_but_not_carts)
{
    Race race = sweep_fixture_start_empty_store("ground-scraper", "none");
    const StepContext context = make_step_context(race.world, race.state, &race.events, 0);
    sweep_fixture_set_pose(&race, 0, (Vec){5, 24}, EAST, 5);
    sweep_fixture_run(&race, JOG, 6 * SECOND);
    assert_between(
        get_sweep_player(&race)->body.position.x - get_trailer_link(&race, 19).position.x, 24, 26);

    const Vec item_position = vec_add_scaled(get_trailer_link(&race, 5).position, NORTH, 0.2);
    dropped_items_add(&context, (DroppedItem){.product = sweep_fixture_find_product("soup"),
                                              .fixture = NO_FIXTURE,
                                              .position = item_position});
    sweep_fixture_set_pose(&race, 1, get_trailer_link(&race, 2).position, NORTH, 0);
    assert_false(sweep_fixture_run_until(&race, JOG, EVENT_BUMP, SECOND));
    assert_true(vec_distance(get_sweep_state(&race)->dropped_items[0].position, item_position) >
                0.3);
    assert_near(vec_length(get_sweep_state(&race)->racers[1].body.velocity), 0);
    race_free(&race);
}

TEST(test_choo_choo_trailer_jackknifes_in_reverse_and_straightens)
{
    Race race = sweep_fixture_start_empty_store("choo-choo", "none");
    assert_int_equal(get_sweep_world(&race)->entrants[0].vehicle->trailer_link_count, 9);
    sweep_fixture_set_pose(&race, 0, (Vec){30, 12}, NORTH, 5);
    sweep_fixture_run(&race, JOG, 4 * SECOND);
    sweep_fixture_run(&race, (Command){.buttons = BUTTON_BRAKE}, 2 * SECOND);
    for (int link_index = 1; link_index < 9; link_index++)
        assert_true(get_trailer_link(&race, link_index).heading.x *
                        get_trailer_link(&race, link_index - 1).heading.x <
                    -0.5);
    sweep_fixture_run(&race, JOG, 2 * SECOND);
    for (int link_index = 0; link_index < 9; link_index++)
        assert_near(get_trailer_link(&race, link_index).heading.y, 1);
    race_free(&race);
}
