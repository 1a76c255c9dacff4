/* Tests of FramePacer on an emulated link with a simulated clock. */
#include "base/clock.h"
#include "base/rng.h"
#include "support/link_emulator.h"
#include "support/test.h"
#include "term/frame_pacer.h"

constexpr int FULL_FRAME_BYTES = 400;
constexpr int LEAN_FRAME_BYTES = 100;
constexpr int SCREEN_BYTES = 8000;

typedef struct {
    FramePacer pacer;
    Link downlink, uplink;
    Rng rng;
    int64_t now_us;
    double loss_probability;
    /* If nonzero, the mean frame size. Frame sizes then vary by 50%, and each is reported to the
     * pacer. */
    int mean_frame_bytes;
    /* Statistics of the most recent run_for_ms() call. */
    int frame_count, detail_change_count;
    int64_t max_lag_us;
} Fixture;

static void send_frame(Fixture *fixture, int length, double screen_fraction)
{
    static const char PADDING[SCREEN_BYTES] = {};
    const char probe =
        (char)('0' + pacer_send_probe(&fixture->pacer, fixture->now_us, screen_fraction));
    link_send(&fixture->downlink, fixture->now_us, PADDING, (size_t)length);
    link_send(&fixture->downlink, fixture->now_us, &probe, 1);
}

static Fixture create_fixture(int bytes_per_second, int round_trip_ms)
{
    Fixture fixture = {
        .pacer = pacer_create(),
        .downlink = {.bytes_per_second = bytes_per_second, .delay_ms = round_trip_ms / 2},
        .uplink = {.bytes_per_second = 0, .delay_ms = round_trip_ms / 2},
        .now_us = SECONDS};
    send_frame(&fixture, 0, 0);
    send_frame(&fixture, 0, 0);
    return fixture;
}

static void receive_packets(Fixture *fixture)
{
    Packet packet;
    while (link_receive(&fixture->downlink, fixture->now_us, &packet)) {
        fixture->max_lag_us = max_int64(fixture->max_lag_us, fixture->now_us - packet.sent_at);
        if (packet.bytes[0] && !rng_generate_bool(&fixture->rng, fixture->loss_probability))
            link_send(&fixture->uplink, fixture->now_us, packet.bytes, 1);
    }
    while (link_receive(&fixture->uplink, fixture->now_us, &packet))
        pacer_handle_reply(&fixture->pacer, fixture->now_us, (ProbeKind)(packet.bytes[0] - '0'));
}

/* Advances the clock by duration_ms and attempts to send 50 frames per second. */
static void run_for_ms(Fixture *fixture, int duration_ms)
{
    fixture->frame_count = fixture->detail_change_count = 0;
    fixture->max_lag_us = 0;
    for (int i = 0; i < duration_ms; i++, fixture->now_us += MILLISECONDS) {
        const bool was_slow = fixture->pacer.slow;
        receive_packets(fixture);
        fixture->detail_change_count += fixture->pacer.slow != was_slow;
        if (i % 20 == 0 && pacer_can_send_frame(&fixture->pacer, fixture->now_us)) {
            const int frame_bytes = rng_generate_int(&fixture->rng, fixture->mean_frame_bytes / 2,
                                                     fixture->mean_frame_bytes * 3 / 2);
            const int default_bytes = was_slow ? LEAN_FRAME_BYTES : FULL_FRAME_BYTES;
            send_frame(fixture, frame_bytes > 0 ? frame_bytes : default_bytes, 0);
            pacer_set_frame_size(&fixture->pacer, frame_bytes);
            fixture->frame_count++;
        } else if (fixture->now_us >= pacer_get_retry_time(&fixture->pacer)) {
            send_frame(fixture, 0, 0);
        }
    }
}

static void free_fixture(Fixture *fixture)
{
    link_free(&fixture->downlink);
    link_free(&fixture->uplink);
}

TEST(test_fast_link_sends_every_frame_at_any_latency)
{
    for (int round_trip_ms = 0; round_trip_ms <= 500; round_trip_ms += 250) {
        Fixture fixture = create_fixture(1000000, round_trip_ms);
        run_for_ms(&fixture, 3000);
        run_for_ms(&fixture, 10000);
        assert_int_equal(fixture.frame_count, 500);
        assert_false(fixture.pacer.slow);
        free_fixture(&fixture);
    }
}

TEST(test_slow_link_has_bounded_lag_and_one_detail_change)
{
    for (int bytes_per_second = 1000; bytes_per_second <= 16000; bytes_per_second *= 2) {
        Fixture fixture = create_fixture(bytes_per_second, 100);
        run_for_ms(&fixture, 20000);
        assert_int_equal(fixture.detail_change_count, 1);
        run_for_ms(&fixture, 100000);
        assert_int_equal(fixture.detail_change_count, 0);
        assert_between((double)fixture.max_lag_us / MILLISECONDS, 50,
                       200 + 400000.0 / bytes_per_second);
        assert_true(fixture.frame_count * LEAN_FRAME_BYTES >=
                    min_int(bytes_per_second, 5000) * 100 / 2);
        free_fixture(&fixture);
    }
}

TEST(test_sized_frames_saturate_slow_link_without_queueing)
{
    Fixture fixture = create_fixture(8000, 100);
    fixture.mean_frame_bytes = 800;
    run_for_ms(&fixture, 10000);
    run_for_ms(&fixture, 60000);
    /* Waiting for each reply before the next frame would send only 300 of the 600 frames that the
     * bandwidth allows. */
    assert_between(fixture.frame_count, 500, 610);
    assert_between((double)fixture.max_lag_us / MILLISECONDS, 150, 230);

    fixture.downlink.bytes_per_second = 2000;
    run_for_ms(&fixture, 10000);
    run_for_ms(&fixture, 60000);
    assert_between((double)fixture.max_lag_us / MILLISECONDS, 450, 700);
    free_fixture(&fixture);
}

TEST(test_sized_frames_stop_and_resume_with_replies)
{
    Fixture fixture = create_fixture(8000, 100);
    fixture.mean_frame_bytes = 800;
    run_for_ms(&fixture, 10000);
    fixture.loss_probability = 1;
    run_for_ms(&fixture, 3000);
    assert_between(fixture.frame_count, 0, 4);
    fixture.loss_probability = 0;
    run_for_ms(&fixture, 20000);
    run_for_ms(&fixture, 10000);
    assert_between(fixture.frame_count, 80, 110);
    free_fixture(&fixture);
}

TEST(test_slow_state_is_set_by_one_screen_and_cleared_after_delay)
{
    Fixture fixture = create_fixture(8000, 100);
    send_frame(&fixture, SCREEN_BYTES, 1);
    run_for_ms(&fixture, 1200);
    assert_true(fixture.pacer.slow);

    fixture.downlink.bytes_per_second = 0;
    run_for_ms(&fixture, 1000);
    send_frame(&fixture, SCREEN_BYTES, 1);
    run_for_ms(&fixture, 30000);
    assert_true(fixture.pacer.slow);
    send_frame(&fixture, SCREEN_BYTES, 1);
    run_for_ms(&fixture, 200);
    assert_false(fixture.pacer.slow);
    free_fixture(&fixture);
}

TEST(test_stall_blocks_frames_without_setting_slow_state)
{
    Fixture fixture = create_fixture(0, 100);
    run_for_ms(&fixture, 2000);
    fixture.downlink.stalled = true;
    run_for_ms(&fixture, 400);
    assert_false(pacer_get_link_state(&fixture.pacer, fixture.now_us).stalled);
    run_for_ms(&fixture, 300);
    assert_true(pacer_get_link_state(&fixture.pacer, fixture.now_us).stalled);
    run_for_ms(&fixture, 5000);
    assert_int_equal(fixture.frame_count, 0);

    fixture.downlink.stalled = false;
    run_for_ms(&fixture, 5000);
    run_for_ms(&fixture, 1000);
    assert_int_equal(fixture.frame_count, 50);
    assert_false(fixture.pacer.slow);
    free_fixture(&fixture);
}

TEST(test_lost_replies_do_not_accumulate)
{
    Fixture fixture = create_fixture(0, 100);
    run_for_ms(&fixture, 1000);
    fixture.loss_probability = 0.02;
    run_for_ms(&fixture, 60000);
    assert_between(fixture.frame_count, 2700, 3000);
    assert_false(fixture.pacer.slow);
    free_fixture(&fixture);
}

TEST(test_pacer_adapts_to_increased_latency)
{
    Fixture fixture = create_fixture(0, 20);
    run_for_ms(&fixture, 2000);
    fixture.downlink.delay_ms = 300;
    run_for_ms(&fixture, 60000);
    run_for_ms(&fixture, 1000);
    assert_int_equal(fixture.frame_count, 50);
    free_fixture(&fixture);
}

TEST(test_unresponsive_terminal_does_not_block_frames)
{
    Fixture fixture = create_fixture(0, 0);
    fixture.loss_probability = 1;
    run_for_ms(&fixture, 2000);
    assert_int_equal(fixture.frame_count, 100);
    assert_true(pacer_get_reply_deadline(&fixture.pacer) < fixture.now_us);
    free_fixture(&fixture);

    fixture = create_fixture(0, 0);
    run_for_ms(&fixture, 1000);
    fixture.loss_probability = 1;
    run_for_ms(&fixture, 5000);
    pacer_handle_key(&fixture.pacer, fixture.now_us);
    run_for_ms(&fixture, 1000);
    assert_int_equal(fixture.frame_count, 50);
    free_fixture(&fixture);
}
