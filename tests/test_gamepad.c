/* Tests the tilt filter, and the real binary with a virtual gamepad. */
#include "media/helper/tilt_filter.h"
#include "support/pty_assertions.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

/* Values of SDL_GameControllerButton and SDL_GameControllerAxis. */
enum : uint8_t { BUTTON_A = 0, BUTTON_B = 1, BUTTON_START = 6, BUTTON_DOWN = 12 };
enum : uint8_t { AXIS_STICK = 0, AXIS_RIGHT_TRIGGER = 5 };

constexpr double SAMPLE_SECONDS = 0.004;

/* Returns the sensor readings of a gamepad at roll and pitch (radians), with accelerometer noise
 * and a gyroscope bias of 3 degrees per second. */
static MotionSample generate_motion_sample(double roll, double roll_rate, double pitch, Rng *rng)
{
    const double up[] = {-sin(roll), cos(roll) * cos(pitch), -cos(roll) * sin(pitch)};
    const double roll_axis[] = {0, -sin(pitch), -cos(pitch)};
    MotionSample motion;
    for (int i = 0; i < 3; i++) {
        motion.acceleration[i] = (float)(9.81 * up[i] + rng_generate_real(rng, -2, 2));
        motion.angular_velocity[i] = (float)(roll_axis[i] * (roll_rate + 0.05));
    }
    return motion;
}

TEST(test_tilt_filter_tracks_roll_without_drift_at_any_pitch)
{
    Rng rng = rng_create_stream(9, 0);
    for (int pitch = 0; pitch < 3; pitch++) {
        TiltFilter filter = {};
        for (int i = 0; i * SAMPLE_SECONDS < 600; i++) {
            const double seconds = i * SAMPLE_SECONDS;
            const double roll = 0.5 * sin(6 * seconds);
            const MotionSample motion =
                generate_motion_sample(roll, 3 * cos(6 * seconds), 0.7 * pitch, &rng);
            tilt_filter_update(&filter, &motion, SAMPLE_SECONDS);
            if (seconds > 5)
                assert_float_equal(tilt_filter_get_degrees(&filter), roll * 180 / M_PI, 3.5);
        }
    }
}

TEST(test_tilt_filter_recenter_zeroes_current_angle)
{
    Rng rng = rng_create_stream(9, 1);
    TiltFilter filter = {};
    for (int i = 0; i < 6000; i++) {
        const MotionSample motion = generate_motion_sample(0.35, 0, 0.5, &rng);
        tilt_filter_update(&filter, &motion, SAMPLE_SECONDS);
        if (i == 3000) {
            assert_float_equal(tilt_filter_get_degrees(&filter), 20, 2);
            tilt_filter_reset_center(&filter);
        }
    }
    assert_float_equal(tilt_filter_get_degrees(&filter), 0, 2);
}

typedef struct {
    PtySession *session;
    Label home;
    int fifo;
} GamepadFixture;

static GamepadFixture start_gamepad_fixture(const char *const *arguments)
{
    const Label home = fixture_create_directory();
    const Label fifo_path = fixture_join_path(home, "pad");
    const Label script_path = fixture_join_path(home, "helper");
    assert_int_equal(mkfifo(fifo_path.text, 0600), 0);
    fixture_write(script_path, "#!/bin/sh\necho $$ > ~/pid\nPAD_FIFO=~/pad PAD_RUMBLES=~/rumbles "
                               "exec \"$VIRTUAL_GAMEPAD\"\n");
    chmod(script_path.text, 0700);
    const int fifo = open(fifo_path.text, O_RDWR | O_CLOEXEC);
    const Label media_variable = format_label("TROLLEY_MEDIA=%s", script_path.text);
    return (GamepadFixture){.session = pty_spawn_game(
                                (TerminalConfig){.home = home,
                                                 .environment = STRING_LIST(
                                                     media_variable.text, "SDL_AUDIODRIVER=dummy")},
                                arguments),
                            .home = home,
                            .fifo = fifo};
}

static void stop_gamepad_fixture(const GamepadFixture *fixture)
{
    quit_game(fixture->session);
    close(fixture->fifo);
}

static void tap_button(const GamepadFixture *fixture, int button, const char *text)
{
    dprintf(fixture->fifo, "b %d 1\n", button);
    expect_text(fixture->session, text);
    dprintf(fixture->fifo, "b %d 0\n", button);
}

TEST(test_hotplugged_gamepad_controls_menus_and_race)
{
    const GamepadFixture fixture = start_gamepad_fixture(
        STRING_LIST(EMPTY_RACE, SHORT_RACE, "--set", "track.bargain-hunt.duration=6"));
    PtySession *session = fixture.session;
    expect_text(session, "Press Enter to start");
    dprintf(fixture.fifo, "+ 0 0\n");
    tap_button(&fixture, BUTTON_A, "First you need a trolley");
    tap_button(&fixture, BUTTON_B, "Rainbow Aisle");
    /* The notice is still on the main menu, so only the heading shows that the shop has opened. */
    tap_button(&fixture, BUTTON_A, "TROLLEY SHOP");
    expect_text(session, "First you need a trolley");
    tap_button(&fixture, BUTTON_A, "Bargain Hunt");
    tap_button(&fixture, BUTTON_A, "to push");
    /* The prompt can appear before the crossfade reveals the trolley. */
    expect_text(session, TROLLEY_SPRITE);
    const int start_column = find_trolley_column(session);
    dprintf(fixture.fifo, "a %d 32767\n", AXIS_RIGHT_TRIGGER);
    expect_text(session, "Ready");
    expect_text(session, "0:05");
    dprintf(fixture.fifo, "a %d -24000\n", AXIS_STICK);
    expect_text(session, "0:04");
    dprintf(fixture.fifo, "a %d 0\n", AXIS_STICK);
    expect_text(session, "0:03");
    assert_between(start_column - find_trolley_column(session), 4, 40);
    tap_button(&fixture, BUTTON_START, "PAUSED");
    tap_button(&fixture, BUTTON_A, "YOU WIN");
    stop_gamepad_fixture(&fixture);
}

TEST(test_collision_rumbles_and_gamepad_detaches_and_reattaches)
{
    const GamepadFixture fixture = start_gamepad_fixture(STRING_LIST("sweep", "--seed", "1"));
    const Label rumble_log = fixture_join_path(fixture.home, "rumbles");
    expect_text(fixture.session, "to push");
    dprintf(fixture.fifo, "+ 0 0\na %d 32767\n", AXIS_RIGHT_TRIGGER);
    expect_no_text(fixture.session, "to push");
    poll_until(fixture.session, *fixture_read(rumble_log), WAIT_TIMEOUT_US);
    assert_contains(fixture_read(rumble_log), "rumble ");
    dprintf(fixture.fifo, "- 0 0\n");
    expect_text(fixture.session, "to push");
    dprintf(fixture.fifo, "+ 0 0\n");
    tap_button(&fixture, BUTTON_START, "PAUSED");
    tap_button(&fixture, BUTTON_DOWN, "▶ Restart");
    stop_gamepad_fixture(&fixture);
}

TEST(test_killed_or_stopped_helper_does_not_affect_race)
{
    static const int SIGNALS[] = {0, SIGKILL, SIGSTOP};
    GamepadFixture fixtures[COUNT_OF(SIGNALS)];
    Label expected_record = {""};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        fixtures[i] = start_gamepad_fixture(STRING_LIST("mall", CASH_RACE, SHORT_RACE));
        PtySession *session = fixtures[i].session;
        expect_text(session, "to push");
        send_and_expect(session, UP, "0:01");
        const pid_t helper_pid =
            (pid_t)strtol(fixture_read(fixture_join_path(fixtures[i].home, "pid")), nullptr, 10);
        assert_true(helper_pid > 1);
        assert_int_equal(kill(helper_pid, SIGNALS[i]), 0);
        expect_text(session, "YOU WIN");
        if (SIGNALS[i] == SIGSTOP)
            kill(helper_pid, SIGKILL);
        stop_gamepad_fixture(&fixtures[i]);
        const Label record =
            format_label("%s", strstr(read_saved_profile(fixtures[i].home), "[record"));
        expected_record = i == 0 ? record : expected_record;
        assert_string_equal(record.text, expected_record.text);
    }
}
