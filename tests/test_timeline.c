/* Tests of Timeline in every mode: truncation, resimulation and verifiability. */
#include "race/timeline.h"
#include "support/fixture.h"
#include "support/test.h"

/* Long enough for the snapshot ring to discard its oldest entries. */
constexpr int TICK_COUNT = ((SNAPSHOT_COUNT + 2) * SNAPSHOT_INTERVAL_TICKS) + 10;

typedef struct {
    const Ruleset *ruleset;
    RaceSetup setup;
    Command commands[TICK_COUNT][MAX_SEATS];
} Script;

/* Returns random commands for two players, or for one in a single-player mode. */
static Script generate_script(ModeId mode_id)
{
    Script script = {.ruleset = &fixture_get_default_tuning()->rulesets[mode_id],
                     .setup = {.seed = 3, .guest_count = mode_is_multiplayer(mode_id)}};
    Rng rng = rng_create_stream(7, mode_id);
    for (int tick = 0; tick < TICK_COUNT; tick++) {
        fill_solo_commands(script.commands[tick], 0, AUTOPILOT_COMMAND);
        for (int seat = 0; seat <= script.setup.guest_count; seat++)
            script.commands[tick][seat] =
                (Command){.steer = (int8_t)rng_generate_int(&rng, -STEER_FULL / 2, STEER_FULL / 2),
                          .buttons = BUTTON_THROTTLE};
    }
    return script;
}

/* Runs script without a Timeline. hashes[tick] is the state hash before that tick. */
static void compute_expected_hashes(const Script *script, uint64_t hashes[TICK_COUNT + 1])
{
    Race race;
    race_start(&race, script->ruleset, &script->setup);
    hashes[0] = race_hash_state(&race);
    while (race.tick < TICK_COUNT) {
        race_step(&race, script->commands[race.tick]);
        hashes[race.tick] = race_hash_state(&race);
    }
    assert_true(race_is_running(&race));
    race_free(&race);
}

static void run_to_end(Timeline *timeline, const Script *script)
{
    while (timeline->race.tick < TICK_COUNT)
        timeline_step(timeline, script->commands[timeline->race.tick]);
}

/* The caller frees the result. */
static Timeline run_script(const Script *script)
{
    Timeline timeline;
    timeline_start(&timeline, script->ruleset, &script->setup);
    run_to_end(&timeline, script);
    return timeline;
}

TEST(test_log_returns_commands_of_players_and_autopilot_for_bots)
{
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        const Script script = generate_script(mode_id);
        Timeline timeline = run_script(&script);
        assert_int_equal(timeline.logged_tick_count, TICK_COUNT);
        for (int tick = 0; tick < TICK_COUNT; tick++) {
            Command commands[MAX_SEATS];
            timeline_get_commands(&timeline, tick, commands);
            for (int seat = 0; seat < MAX_SEATS; seat++)
                assert_true(command_equals(commands[seat], script.commands[tick][seat]));
        }
        timeline_free(&timeline);
    }
}

TEST(test_truncating_to_any_tick_and_continuing_equals_straight_run)
{
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        const Script script = generate_script(mode_id);
        uint64_t expected_hashes[TICK_COUNT + 1] = {};
        compute_expected_hashes(&script, expected_hashes);
        Timeline timeline = run_script(&script);
        assert_true(timeline.snapshots[timeline.first_snapshot].tick > SNAPSHOT_INTERVAL_TICKS);
        for (int tick = 0; tick <= TICK_COUNT; tick++) {
            timeline_truncate(&timeline, tick);
            assert_int_equal(timeline.race.tick, tick);
            assert_int_equal(timeline.logged_tick_count, tick);
            assert_int_equal(race_hash_state(&timeline.race), expected_hashes[tick]);
            run_to_end(&timeline, &script);
            assert_int_equal(race_hash_state(&timeline.race), expected_hashes[TICK_COUNT]);
        }
        assert_true(timeline.verifiable);
        timeline_free(&timeline);
    }
}

TEST(test_consecutive_truncations_restore_each_state)
{
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        const Script script = generate_script(mode_id);
        uint64_t expected_hashes[TICK_COUNT + 1] = {};
        compute_expected_hashes(&script, expected_hashes);
        Timeline timeline = run_script(&script);
        for (int tick = TICK_COUNT; tick >= 0; tick -= 5) {
            timeline_truncate(&timeline, tick);
            assert_int_equal(race_hash_state(&timeline.race), expected_hashes[tick]);
        }
        timeline_free(&timeline);
    }
}

TEST(test_resimulating_changed_command_equals_fresh_run_of_changed_log)
{
    /* The changes accumulate, so a snapshot that survives a change before it gives a wrong hash. */
    static const int CHANGED_TICKS[] = {TICK_COUNT - 1,
                                        0,
                                        4 * SNAPSHOT_INTERVAL_TICKS,
                                        (3 * SNAPSHOT_INTERVAL_TICKS) - 1,
                                        3 * SNAPSHOT_INTERVAL_TICKS,
                                        (4 * SNAPSHOT_INTERVAL_TICKS) - 1,
                                        (4 * SNAPSHOT_INTERVAL_TICKS) + 1,
                                        SNAPSHOT_INTERVAL_TICKS};
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        Script script = generate_script(mode_id);
        Timeline timeline = run_script(&script);
        for (int i = 0; i < COUNT_OF(CHANGED_TICKS); i++) {
            const int tick = CHANGED_TICKS[i];
            const uint64_t previous_hash = race_hash_state(&timeline.race);
            uint64_t expected_hashes[TICK_COUNT + 1] = {};
            script.commands[tick][script.setup.guest_count].steer =
                i % 2 ? STEER_FULL : -STEER_FULL;
            compute_expected_hashes(&script, expected_hashes);
            assert_int_not_equal(expected_hashes[TICK_COUNT], previous_hash);

            timeline_set_commands(&timeline, tick, script.commands[tick]);
            timeline_resimulate_from(&timeline, tick);
            assert_int_equal(timeline.race.tick, TICK_COUNT);
            assert_int_equal(race_hash_state(&timeline.race), expected_hashes[TICK_COUNT]);
        }
        assert_true(timeline.verifiable);
        timeline_free(&timeline);
    }
}

TEST(test_unlogged_change_clears_verifiable_permanently)
{
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        const Script script = generate_script(mode_id);
        Timeline timeline = run_script(&script);
        assert_true(timeline.verifiable);
        assert_ptr_equal(timeline_begin_unlogged_change(&timeline), &timeline.race);
        assert_false(timeline.verifiable);
        timeline_truncate(&timeline, 0);
        run_to_end(&timeline, &script);
        assert_false(timeline.verifiable);
        timeline_free(&timeline);
    }
}
