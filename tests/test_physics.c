/* Tests of vehicle integration, contact resolution and the effect of each stat. */
#include "physics/contact.h"
#include "support/fixture.h"
#include "support/test.h"

static const Command COAST = {};
static const Command THROTTLE = {.buttons = BUTTON_THROTTLE};
static const Command BRAKE = {.buttons = BUTTON_BRAKE};
static const Command BOOST = {.buttons = BUTTON_THROTTLE | BUTTON_BOOST};
static const Command STEER_RIGHT = {.steer = STEER_FULL};

static Handling make_cartmaster_handling(const char *stat_assignment)
{
    const Label assignment = format_label("vehicle.cartmaster-1000.%s", stat_assignment);
    const Tuning *tuning = fixture_load_tuning(STRING_LIST(assignment.text));
    return fixture_compute_mall_handling(tuning, &(Loadout){});
}

static Body simulate_body(const Handling *handling, double speed, Command command, int tick_count)
{
    Body body = body_create((Vec){0, 0});
    body.velocity.y = speed;
    for (int tick = 0; tick < tick_count; tick++)
        body_integrate(&body, handling, command, CONDITIONS_NORMAL);
    return body;
}

typedef enum : uint8_t {
    MEASUREMENT_TOP_SPEED,
    MEASUREMENT_ACCELERATION,
    MEASUREMENT_COASTING_SPEED,
    MEASUREMENT_LATERAL_DISTANCE,
    MEASUREMENT_BOOST_SPEED,
    MEASUREMENT_BRAKING_SPEED,
    MEASUREMENT_COUNT
} Measurement;

static double measure_handling(const Handling *handling, Measurement measurement)
{
    switch (measurement) {
    case MEASUREMENT_TOP_SPEED:
        return simulate_body(handling, 0, THROTTLE, 600).velocity.y;
    case MEASUREMENT_ACCELERATION:
        return simulate_body(handling, 0, THROTTLE, 20).velocity.y;
    case MEASUREMENT_COASTING_SPEED:
        return simulate_body(handling, 5, COAST, 30).velocity.y;
    case MEASUREMENT_LATERAL_DISTANCE:
        return simulate_body(handling, 5, STEER_RIGHT, 10).position.x;
    case MEASUREMENT_BOOST_SPEED:
        return simulate_body(handling, 6, BOOST, 100).velocity.y;
    default:
        return simulate_body(handling, 5, BRAKE, 10).velocity.y;
    }
}

TEST(test_each_stat_affects_only_expected_measurements)
{
    static const struct {
        const char *assignment;
        int expected_signs[MEASUREMENT_COUNT];
    } CASES[] = {
        {"speed=2.2", {[MEASUREMENT_TOP_SPEED] = 1, [MEASUREMENT_BOOST_SPEED] = 1}},
        {"accel=0.8", {[MEASUREMENT_ACCELERATION] = 1}},
        {"decel=0.6", {[MEASUREMENT_COASTING_SPEED] = -1, [MEASUREMENT_BRAKING_SPEED] = -1}},
        {"grip=0.5", {[MEASUREMENT_LATERAL_DISTANCE] = 1}},
        {"boost=2.2", {[MEASUREMENT_BOOST_SPEED] = 1}},
        {"brake=2.2", {[MEASUREMENT_BRAKING_SPEED] = -1}},
        {"weight=90",
         {[MEASUREMENT_ACCELERATION] = -1,
          [MEASUREMENT_COASTING_SPEED] = 1,
          [MEASUREMENT_LATERAL_DISTANCE] = -1,
          [MEASUREMENT_BRAKING_SPEED] = 1}},
        {"health=300", {}},
    };
    const Handling baseline = make_cartmaster_handling("price=1");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Handling tuned = make_cartmaster_handling(CASES[i].assignment);
        for (Measurement measurement = 0; measurement < MEASUREMENT_COUNT; measurement++) {
            const double delta =
                measure_handling(&tuned, measurement) - measure_handling(&baseline, measurement);
            if ((delta > 1e-9) - (delta < -1e-9) != CASES[i].expected_signs[measurement])
                fail_msg("%s changed measurement %d by %g", CASES[i].assignment, measurement,
                         delta);
        }
    }
    assert_near(make_cartmaster_handling("health=300").health, 300);
}

TEST(test_default_top_speed_is_12_rows_per_second)
{
    const Handling baseline = make_cartmaster_handling("price=1");
    assert_between(measure_handling(&baseline, MEASUREMENT_TOP_SPEED) / ROW_METRES, 11.9, 12.1);
}

TEST(test_collision_conserves_momentum_and_favors_heavier_trolley)
{
    const Handling light = make_cartmaster_handling("weight=20");
    const Handling heavy = make_cartmaster_handling("weight=120");
    Body left = body_create((Vec){0, 0});
    Body right = body_create((Vec){1.2, 0});
    left.velocity.x = 3;
    right.velocity.x = -3;
    const Contact contact = contact_test_pair(&left, &heavy, &right, &light);
    assert_near(contact_resolve_pair(&left, heavy.mass, &right, light.mass, contact, 0.4), 6);
    assert_between(left.velocity.x, 0.01, right.velocity.x);
    assert_near(left.velocity.x * heavy.mass + right.velocity.x * light.mass,
                3 * (heavy.mass - light.mass));
}

TEST(test_coasting_braking_and_speed_limit_hold_for_all_loadouts)
{
    const Tuning *tuning = fixture_get_default_tuning();
    const Catalogue *catalogue = tuning_get_catalogue(tuning, MODE_MALL);
    for (int vehicle = 0; vehicle < catalogue->vehicle_count; vehicle++) {
        for (int part_mask = 0; part_mask < 1 << catalogue->part_count; part_mask++) {
            Loadout loadout = {.vehicle = vehicle};
            for (int part = 0; part < catalogue->part_count; part++)
                loadout.part_levels[part] = part_mask >> part & 1;
            const Handling handling = fixture_compute_mall_handling(tuning, &loadout);
            assert_between(simulate_body(&handling, 8, COAST, 1).velocity.y, 0, 7.9999);
            assert_near(simulate_body(&handling, 0, COAST, 5).velocity.y, 0);
            assert_near(simulate_body(&handling, 13, BRAKE, 150).velocity.y, 0);
            assert_between(simulate_body(&handling, 12, BOOST, 60).velocity.y / ROW_METRES, 12, 26);
        }
    }
}

TEST(test_boost_meter_depletes_and_recharges)
{
    const Handling handling = make_cartmaster_handling("price=1");
    Body body = simulate_body(&handling, 6, BOOST, 130);
    assert_false(body.boosting);
    assert_between(body.boost_meter, 0, 0.05);
    for (int tick = 0; tick < 9 * TICKS_PER_SECOND; tick++)
        body_integrate(&body, &handling, THROTTLE, CONDITIONS_NORMAL);
    assert_near(body.boost_meter, 1);
}

TEST(test_vec_from_turns_matches_libm)
{
    for (int step = -500; step <= 500; step++) {
        const double turns = step / 237.0;
        assert_between(vec_from_turns(turns).x - sin(2 * M_PI * turns), -1e-7, 1e-7);
        assert_between(vec_from_turns(turns).y - cos(2 * M_PI * turns), -1e-7, 1e-7);
    }
}
