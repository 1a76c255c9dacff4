/* Tests of KeyInput, which converts key presses and releases to a Command per tick. */
#include "support/fixture.h"
#include "support/test.h"

/* An unmodified CartMaster with no obstacles, driven by key_input. */
typedef struct {
    KeyInput key_input;
    Handling handling;
    Body body;
    int same_column_ticks, max_same_column_ticks;
} Fixture;

static Fixture create_fixture(const char *assignment)
{
    const Tuning *tuning = fixture_load_tuning(STRING_LIST(assignment));
    return (Fixture){.key_input = key_input_create(&tuning->preferences.controls),
                     .handling = fixture_compute_mall_handling(tuning, &(Loadout){}),
                     .body = body_create((Vec){0, 0})};
}

static int get_column(const Fixture *fixture)
{
    return round_int(fixture->body.position.x / COLUMN_METRES);
}

static void run_ticks(Fixture *fixture, int tick_count)
{
    for (; tick_count > 0; tick_count--) {
        const int column = get_column(fixture);
        body_integrate(&fixture->body, &fixture->handling,
                       key_input_get_command(&fixture->key_input), CONDITIONS_NORMAL);
        key_input_step(&fixture->key_input);
        fixture->same_column_ticks =
            get_column(fixture) == column ? fixture->same_column_ticks + 1 : 0;
        fixture->max_same_column_ticks =
            max_int(fixture->max_same_column_ticks, fixture->same_column_ticks);
    }
}

TEST(test_tap_moves_three_to_five_columns)
{
    Fixture fixture = create_fixture("controls.steering=glide");
    key_input_press(&fixture.key_input, CONTROL_RIGHT);
    run_ticks(&fixture, 120);
    assert_between(get_column(&fixture), 3, 5);
}

TEST(test_held_key_moves_continuously_and_stops_after_last_repeat)
{
    Fixture fixture = create_fixture("controls.steering=glide");
    key_input_press(&fixture.key_input, CONTROL_RIGHT);
    run_ticks(&fixture, 30);
    for (int repeat = 0; repeat < 20; repeat++) {
        key_input_press(&fixture.key_input, CONTROL_RIGHT);
        run_ticks(&fixture, 2);
    }
    assert_between(fixture.max_same_column_ticks, 1, 15);
    const int column = get_column(&fixture);
    run_ticks(&fixture, 120);
    assert_between(get_column(&fixture) - column, 1, 3);
}

TEST(test_opposite_key_reverses_steering_and_keeps_throttle)
{
    Fixture fixture = create_fixture("controls.steering=glide");
    key_input_press(&fixture.key_input, CONTROL_THROTTLE);
    for (int repeat = 0; repeat < 50; repeat++)
        key_input_press(&fixture.key_input, CONTROL_RIGHT);
    key_input_press(&fixture.key_input, CONTROL_LEFT);
    assert_int_equal(key_input_get_command(&fixture.key_input).steer, -STEER_FULL);
    run_ticks(&fixture, 600);
    assert_int_equal(key_input_get_command(&fixture.key_input).buttons, BUTTON_THROTTLE);
}

TEST(test_latched_steering_lasts_until_opposite_key)
{
    Fixture fixture = create_fixture("controls.steering=latch");
    key_input_press(&fixture.key_input, CONTROL_RIGHT);
    run_ticks(&fixture, 300);
    assert_int_equal(key_input_get_command(&fixture.key_input).steer, STEER_FULL);
    key_input_press(&fixture.key_input, CONTROL_LEFT);
    assert_int_equal(key_input_get_command(&fixture.key_input).steer, 0);
}

TEST(test_brake_and_boost_last_for_configured_duration)
{
    Fixture fixture = create_fixture("controls.brake_ms=200");
    key_input_press(&fixture.key_input, CONTROL_BOOST);
    run_ticks(&fixture, 41);
    assert_int_equal(key_input_get_command(&fixture.key_input).buttons,
                     BUTTON_THROTTLE | BUTTON_BOOST);
    run_ticks(&fixture, 1);
    assert_int_equal(key_input_get_command(&fixture.key_input).buttons, BUTTON_THROTTLE);
    key_input_press(&fixture.key_input, CONTROL_BRAKE);
    run_ticks(&fixture, 11);
    assert_int_equal(key_input_get_command(&fixture.key_input).buttons, BUTTON_BRAKE);
    run_ticks(&fixture, 1);
    assert_int_equal(key_input_get_command(&fixture.key_input).buttons, 0);
}

TEST(test_release_events_hold_controls_and_latest_direction_wins)
{
    Fixture fixture = create_fixture("controls.steering=glide");
    key_input_press_with_release(&fixture.key_input, CONTROL_THROTTLE);
    key_input_press_with_release(&fixture.key_input, CONTROL_LEFT);
    key_input_press_with_release(&fixture.key_input, CONTROL_RIGHT);
    run_ticks(&fixture, 100);
    assert_int_equal(key_input_get_command(&fixture.key_input).steer, STEER_FULL);
    assert_int_equal(key_input_get_command(&fixture.key_input).buttons, BUTTON_THROTTLE);
    key_input_release(&fixture.key_input, CONTROL_RIGHT);
    assert_int_equal(key_input_get_command(&fixture.key_input).steer, -STEER_FULL);
    key_input_release(&fixture.key_input, CONTROL_LEFT);
    key_input_release(&fixture.key_input, CONTROL_THROTTLE);
    assert_int_equal(key_input_get_command(&fixture.key_input).steer, 0);
    assert_int_equal(key_input_get_command(&fixture.key_input).buttons, 0);
}

TEST(test_press_and_release_within_one_tick_lasts_one_tick)
{
    Fixture fixture = create_fixture("controls.steering=glide");
    key_input_press_with_release(&fixture.key_input, CONTROL_HORN);
    key_input_release(&fixture.key_input, CONTROL_HORN);
    assert_int_equal(key_input_get_command(&fixture.key_input).buttons, BUTTON_HORN);
    run_ticks(&fixture, 1);
    assert_int_equal(key_input_get_command(&fixture.key_input).buttons, 0);
}
