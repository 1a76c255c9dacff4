/* Tests of the rainbow mode's road generation, collisions, markers and power-ups. */
#include "modes/rainbow/rainbow.h"
#include "support/session_fixture.h"
#include "support/test.h"

static BatchOptions make_batch(const char *aisle_id, const char *const *assignments)
{
    return fixture_make_batch(fixture_load_tuning(assignments), MODE_RAINBOW, aisle_id, (Loadout){},
                              "expert");
}

static RainbowState *get_rainbow_state(const Race *race)
{
    return race->state;
}

static const Aisle *get_aisle(const Race *race)
{
    return ((const RainbowWorld *)race->world)->aisle;
}

static bool is_running(const Race *race)
{
    return race_get_result(race, 0).outcome == OUTCOME_RACING;
}

/* Returns the distance in columns from the trolley to the road's centre, rows_ahead rows ahead. It
 * is positive if the trolley is left of the centre. */
static double get_center_offset(const Race *race, int rows_ahead)
{
    const RainbowState *state = get_rainbow_state(race);
    return road_get_row(&state->road, state->row + rows_ahead)->center -
           state->body.position.x / COLUMN_METRES;
}

static Command steer_to_center(const Race *race)
{
    return (Command){.steer =
                         (int8_t)(STEER_FULL * clamp_real(get_center_offset(race, 1) / 2, -1, 1))};
}

TEST(test_road_is_drivable_at_top_speed_with_key_taps)
{
    const BatchOptions batch = make_batch(
        "endless", STRING_LIST("aisle.endless.start_speed=20", "aisle.endless.power_up_percent=0"));
    for (uint64_t seed = 0; seed < 200; seed++) {
        Race race;
        fixture_start_race(&race, &batch, seed);
        KeyInput key_input = key_input_create(batch.controls);
        while (get_rainbow_state(&race)->row < 2000) {
            /* Sends at most five key presses per second and no release events. */
            if (race.tick % 12 == 0 && fabs(get_center_offset(&race, 5)) > 2)
                key_input_press(&key_input,
                                get_center_offset(&race, 5) > 0 ? CONTROL_RIGHT : CONTROL_LEFT);
            race_step_solo(&race, key_input_get_command(&key_input));
            key_input_step(&key_input);
            assert_true(is_running(&race));
        }
        race_free(&race);
    }
}

TEST(test_road_generates_one_row_per_scroll_with_all_slopes_and_lengths)
{
    const BatchOptions batch = make_batch("endless", nullptr);
    unsigned slope_mask = 0;
    unsigned length_mask = 0;
    Race race;
    fixture_start_race(&race, &batch, 1);
    const Road *road = &get_rainbow_state(&race)->road;
    while (get_rainbow_state(&race)->row < 4000) {
        const int rows_left = road->segment_rows_left;
        race_step_solo(&race, steer_to_center(&race));
        assert_int_equal(road->end_row, get_rainbow_state(&race)->row + ROAD_ROWS_AHEAD + 1);
        assert_between(fabs(road_get_row(road, road->end_row - 1)->center -
                            road_get_row(road, road->end_row - 2)->center),
                       0, get_aisle(&race)->max_slope + 1e-9);
        if (road->segment_rows_left > rows_left) {
            slope_mask |= 1U << (road->segment_slope + 3);
            length_mask |=
                1U << ((road->segment_rows_left + 1) / get_aisle(&race)->segment_rows - 1);
        }
    }
    assert_int_equal(slope_mask, 0x7f);
    assert_int_equal(length_mask, 0x7f);
    race_free(&race);
}

/* Returns whether the cached background has a road edge under any cell of the trolley in canvas.
 * Increments *seam_frame_count if the trolley is drawn on both sides of the wrap-around seam. */
static bool has_visible_collision(const RaceSession *session, const Canvas *canvas,
                                  int *seam_frame_count)
{
    int cart_cell_count = 0;
    bool has_collision = false;
    bool is_at_side[2] = {false, false};
    for (int y = 1; y < canvas->height - 1; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_get_cell(canvas, x, y);
            const Cell *background_cell =
                canvas_get_cell(&session->presenter.background_cache->canvas, x, y - 1);
            if (cell->bg != 27 && cell->glyph != 'X')
                continue;
            cart_cell_count += cell->bg == 27;
            has_collision |= background_cell->glyph == U'█';
            is_at_side[x > canvas->width / 2] |= x == 10 || x == 69;
        }
    }
    assert_between(cart_cell_count, CART_COLUMNS * CART_ROWS - 1, CART_COLUMNS * CART_ROWS);
    *seam_frame_count += is_at_side[0] && is_at_side[1];
    return has_collision;
}

TEST(test_crash_matches_rendered_collision_at_all_speeds_and_across_seam)
{
    int seam_frame_count = 0;
    int seam_crash_count = 0;
    ProfileFile file = profile_fixture_open(fixture_create_directory());
    Canvas canvas = {
        .display = {.color_depth = COLOR_DEPTH_16, .lean = true, .reduced_motion = true}};
    canvas_resize(&canvas, 80, 24);
    for (int speed = 4; speed <= 40; speed += 12) {
        const Tuning *tuning = fixture_load_tuning(
            STRING_LIST(format_label("aisle.classic.start_speed=%d", speed).text,
                        "aisle.classic.final_speed=40",
                        format_label("aisle.classic.side_speed=%d", speed + 20).text));
        for (uint64_t seed = 0; seed < 25; seed++) {
            RaceSession *session = session_fixture_start(
                tuning, &(RaceOptions){.mode_id = MODE_RAINBOW, .setup = {.seed = seed}}, &file);
            Race *race = timeline_begin_unlogged_change(&session->timeline);
            const RainbowState *state = race->state;
            int forced_steer = 0;
            while (is_running(race) && race->tick < 1500) {
                /* Steers into a road edge once the trolley is near the wrap-around seam, or after
                 * 1000 ticks. */
                const int column = wrap_int(rainbow_get_cart_column(state), 60);
                if (forced_steer == 0 && (column < 4 || column > 54 || race->tick > 1000))
                    forced_steer = seed % 2 ? STEER_FULL : -STEER_FULL;
                race_step_solo(race, forced_steer ? (Command){.steer = (int8_t)forced_steer}
                                                  : steer_to_center(race));
                session_fixture_draw(session, (Scene){}, &canvas);
                assert_int_equal(has_visible_collision(session, &canvas, &seam_frame_count),
                                 state->crashed);
            }
            assert_true(state->crashed);
            seam_crash_count += state->crash_column < 0 || state->crash_column >= 60;
            session_fixture_discard(session);
        }
    }
    canvas_free(&canvas);
    profile_file_close(&file);
    assert_true(seam_frame_count > 20 && seam_crash_count > 10);
}

TEST(test_markers_spawn_one_at_a_time_and_long_ones_favor_left)
{
    const BatchOptions batch =
        make_batch("endless", STRING_LIST("aisle.endless.power_up_percent=0"));
    int left_counts[12] = {};
    int total_counts[12] = {};
    int eligible_row_count = 0;
    int marker_count = 0;
    Race race;
    fixture_start_race(&race, &batch, 3);
    const RainbowState *state = race.state;
    while (marker_count < 1000) {
        const RainbowState before = *state;
        race_step_solo(&race, steer_to_center(&race));
        assert_true(is_running(&race));
        const bool is_new_marker = state->marker.row != before.marker.row;
        eligible_row_count += state->row != before.row && (is_new_marker || !before.marker.present);
        if (!is_new_marker)
            continue;
        assert_true(!before.marker.present || before.marker.row <= state->row - CART_ROWS);
        assert_between(state->marker.columns, 7, 11);
        total_counts[state->marker.columns]++;
        left_counts[state->marker.columns] += state->marker.on_left;
        marker_count++;
    }
    assert_between(100.0 * marker_count / eligible_row_count, 3.5, 4.5);
    assert_between((double)left_counts[7] / total_counts[7], 0, 0.25);
    assert_between((double)left_counts[11] / total_counts[11], 0.75, 1);
    race_free(&race);
}

TEST(test_markers_raise_cash_speed_and_tempo_until_win_at_20)
{
    const BatchOptions batch =
        make_batch("classic", STRING_LIST("aisle.classic.shortest_marker=14",
                                          "aisle.classic.longest_marker=14"));
    int tempo = 0;
    int tempo_event_count = 0;
    int marker_event_count = 0;
    Race race;
    fixture_start_race(&race, &batch, 1);
    while (is_running(&race)) {
        race_step_solo(&race, steer_to_center(&race));
        for (const Event *event = race.events.items; event < race.events.items + race.events.count;
             event++) {
            marker_event_count += event->kind == EVENT_MARKER;
            if (event->kind != EVENT_TEMPO)
                continue;
            assert_true(event->amount > tempo);
            tempo = event->amount;
            tempo_event_count++;
        }
    }
    const RaceResult result = race_get_result(&race, 0);
    assert_int_equal(result.outcome, OUTCOME_WIN);
    assert_int_equal(result.payout.collected, 200);
    assert_int_equal(result.win_ticks, race.tick);
    assert_int_equal(marker_event_count, 20);
    assert_int_equal(tempo_event_count, 21);
    assert_between(result.max_speed / ROW_METRES / 8, 2.4, 2.5);
    race_free(&race);
}

TEST(test_loadout_does_not_affect_race)
{
    BatchOptions batch = make_batch("classic", nullptr);
    const uint64_t hash = batch_run(&batch, 2).hash;
    batch.setup.players[0].loadout =
        fixture_make_loadout(fixture_load_tuning(nullptr), "turbo-trolley", "all");
    assert_int_equal(batch_run(&batch, 2).hash, hash);
}

static Race start_race_with_power_up(PowerUpKind kind)
{
    const BatchOptions batch = make_batch(
        "endless", STRING_LIST("aisle.endless.steepest=0", "aisle.endless.marker_percent=0.1",
                               "aisle.endless.power_up_percent=0"));
    Race race;
    fixture_start_race(&race, &batch, 1);
    get_rainbow_state(&race)->power_up =
        (PowerUp){.present = true,
                  .kind = kind,
                  .row = 3,
                  .column = rainbow_get_cart_column(get_rainbow_state(&race))};
    while (get_rainbow_state(&race)->row < 22)
        race_step_solo(&race, (Command){});
    return race;
}

TEST(test_shield_slow_and_wide_power_ups_apply_and_expire)
{
    Race race = start_race_with_power_up(POWER_SHIELD);
    int collision_count = 0;
    for (; is_running(&race); collision_count += race.events.count)
        race_step_solo(&race, (Command){.steer = STEER_FULL});
    assert_int_equal(collision_count, 2);
    race_free(&race);

    race = start_race_with_power_up(POWER_SLOW);
    assert_near(body_get_speed(race_get_vehicle(&race, 0).body) / ROW_METRES, 8 * 0.6);
    while (race.tick < 500)
        race_step_solo(&race, (Command){});
    assert_near(body_get_speed(race_get_vehicle(&race, 0).body) / ROW_METRES, 8);
    race_free(&race);

    race = start_race_with_power_up(POWER_WIDE);
    const Span widened_span = road_get_span(&get_rainbow_state(&race)->road, get_aisle(&race), 60);
    const Span normal_span = road_get_span(&get_rainbow_state(&race)->road, get_aisle(&race), 203);
    assert_near(widened_span.right - widened_span.left, 32);
    assert_near(normal_span.right - normal_span.left, 24);
    race_free(&race);
}
