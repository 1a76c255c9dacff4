/* Tests of RaceSession: its command sources, and what each of them pays into the profile. */
#include "base/alloc.h"
#include "support/session_fixture.h"
#include "support/test.h"

#include <time.h>

constexpr int HONK_GOAL = 3;
constexpr int HONK_COUPONS = 100;
constexpr int UNREACHABLE_GOAL = 1'000'000;

/* A session with its own profile and clock, and the bot that operates the player's gamepad. */
typedef struct {
    ProfileFile file;
    RaceSession *session;
    SimulatedPlayer driver;
    int64_t now;
} Fixture;

/* Returns a tuning with short races and frequent cash. */
static const Tuning *get_tuning(void)
{
    static const Tuning *tuning;
    if (!tuning)
        tuning = fixture_load_tuning(
            STRING_LIST("track.bargain-hunt.duration=15", "track.bargain-hunt.cash_share=60",
                        "track.bargain-hunt.max_obstacles=16", "aisle.classic.markers_to_win=3",
                        "aisle.classic.shortest_marker=14", "aisle.classic.longest_marker=14",
                        "sweep.duration=15"));
    return tuning;
}

static RaceOptions make_options(ModeId mode_id, uint64_t seed)
{
    return (RaceOptions){.mode_id = mode_id, .setup = {.seed = seed}};
}

/* career may be nullptr. The caller frees the result with free_fixture. */
static Fixture *create_fixture(RaceOptions options, const CareerSettings *career)
{
    const Tuning *tuning = get_tuning();
    Fixture *fixture = allocate_zeroed(1, sizeof *fixture);
    fixture->file = profile_fixture_open_with(fixture_create_directory(), career, PROFILE_VALID);
    fixture->session = session_fixture_start(tuning, &options, &fixture->file);
    fixture->driver = simulated_player_create(&fixture->session->timeline.race, 0,
                                              skill_table_find(&tuning->skills, "average"),
                                              &tuning->preferences.controls, 0, options.setup.seed);
    return fixture;
}

static void close_session(Fixture *fixture)
{
    race_session_close(fixture->session);
    fixture->session = nullptr;
}

static void free_fixture(Fixture *fixture)
{
    close_session(fixture);
    profile_file_close(&fixture->file);
    free(fixture);
}

static RaceTransition step_fixture(Fixture *fixture, LinkState link)
{
    RaceSession *session = fixture->session;
    if (session->phase == PHASE_RACING)
        session->source.controls.gamepad_command =
            simulated_player_step(&fixture->driver, &session->timeline.race);
    fixture->now += FIXTURE_TICK_TIME;
    return race_session_update(session, fixture->now, link).transition;
}

/* Returns the final state hash. */
static uint64_t run_to_results(Fixture *fixture)
{
    while (step_fixture(fixture, (LinkState){}) != RACE_TRANSITION_RESULTS_DUE)
        assert_true(fixture->now < 300 * SECONDS);
    race_session_finish(fixture->session);
    return race_hash_state(&fixture->session->timeline.race);
}

static const char *read_profile_text(const Fixture *fixture)
{
    return fixture_read(format_label("%s", fixture->file.path));
}

/* Closes the session, and asserts that it has not changed the profile. */
static void assert_nothing_paid(Fixture *fixture)
{
    assert_false(race_session_has_payout(fixture->session));
    close_session(fixture);
    assert_int_equal(get_dollars(&fixture->file), get_tuning()->career.starting_dollars);
    assert_int_equal(get_coupons(&fixture->file), get_tuning()->career.starting_coupons);
    assert_int_equal(records_sum(&fixture->file.profile.document, nullptr).race_count, 0);
    assert_string_equal(read_profile_text(fixture), "");
}

static int64_t get_earnings(const Fixture *fixture)
{
    return payout_sum_earnings(race_session_get_result(fixture->session).payout);
}

TEST(test_replay_reproduces_recorded_hash_and_pays_nothing)
{
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        Fixture *recorded = create_fixture(make_options(mode_id, 1), nullptr);
        const uint64_t expected_hash = run_to_results(recorded);
        assert_true(race_session_has_payout(recorded->session));
        assert_int_equal(records_sum(&recorded->file.profile.document, nullptr).race_count, 1);

        Fixture *replayed = create_fixture(make_options(mode_id, 1), nullptr);
        race_session_use_replay(replayed->session, &recorded->session->timeline);
        key_input_press_with_release(&replayed->session->source.controls.keys, CONTROL_LEFT);
        assert_int_equal(run_to_results(replayed), expected_hash);
        assert_true(get_earnings(replayed) > 0);
        assert_nothing_paid(replayed);
        free_fixture(replayed);
        free_fixture(recorded);
    }
}

TEST(test_simulated_player_pays_nothing_and_is_not_rewound)
{
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        RaceOptions options = make_options(mode_id, 1);
        options.simulated_skill = skill_table_find(&get_tuning()->skills, "expert");
        Fixture *fixture = create_fixture(options, nullptr);
        const Race *race = &fixture->session->timeline.race;
        while (race->tick < 3 * SNAPSHOT_INTERVAL_TICKS)
            step_fixture(fixture, (LinkState){});
        assert_int_equal(step_fixture(fixture, (LinkState){.stalled = true}),
                         RACE_TRANSITION_PAUSED_FOR_LINK);
        assert_int_equal(race->tick, 3 * SNAPSHOT_INTERVAL_TICKS);
        race_session_enter_phase(fixture->session, PHASE_COUNTDOWN, fixture->now);
        run_to_results(fixture);
        assert_true(get_earnings(fixture) > 0);
        assert_nothing_paid(fixture);
        free_fixture(fixture);
    }
}

/* What a profile must receive from one session, computed without its PayoutLedger. A rewind repeats
 * ticks, so collected and counters are maxima and not sums. */
typedef struct {
    int collected, counters[COUNTER_COUNT];
    /* Its outcome is OUTCOME_RACING until the result is final. */
    RaceResult final_result;
    /* The number of rewinds that reduced the race's collected money or one of its counters. */
    int lossy_rewind_count;
} ExpectedPayout;

/* Collected money counts at once. The rest counts only if is_checkpoint is set. */
static void observe_result(ExpectedPayout *expected, RaceResult result, bool is_checkpoint)
{
    if (expected->final_result.outcome != OUTCOME_RACING)
        return;
    expected->collected = max_int(expected->collected, result.payout.collected);
    if (!is_checkpoint)
        return;
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        expected->counters[counter] =
            max_int(expected->counters[counter], result.counters[counter]);
    expected->final_result = result;
}

static void run_observed_ticks(Fixture *fixture, ExpectedPayout *expected, int tick_count)
{
    for (; tick_count > 0; tick_count--) {
        step_fixture(fixture, (LinkState){});
        const RaceResult result = race_session_get_result(fixture->session);
        observe_result(expected, result,
                       result.outcome != OUTCOME_RACING && result.outcome != OUTCOME_CRASH);
    }
}

static void stall_link(Fixture *fixture, ExpectedPayout *expected)
{
    const RaceResult before = race_session_get_result(fixture->session);
    if (step_fixture(fixture, (LinkState){.stalled = true}) != RACE_TRANSITION_PAUSED_FOR_LINK)
        return;
    const RaceResult after = race_session_get_result(fixture->session);
    expected->lossy_rewind_count +=
        after.payout.collected < before.payout.collected ||
        memcmp(after.counters, before.counters, sizeof after.counters) != 0;
    observe_result(expected, after, true);
}

/* Runs a random sequence of driving, honks, pauses, stalls and resumptions, and closes the session.
 */
static ExpectedPayout run_random_sequence(Fixture *fixture, Rng *rng)
{
    RaceSession *session = fixture->session;
    ExpectedPayout expected = {};
    for (int step_count = rng_generate_int(rng, 5, 80); step_count > 0; step_count--) {
        if (rng_generate_bool(rng, 0.5))
            key_input_press(&session->source.controls.keys, CONTROL_HORN);
        run_observed_ticks(fixture, &expected, rng_generate_int(rng, 1, 2 * TICKS_PER_SECOND));
        if (session->phase == PHASE_PAUSED) {
            race_session_enter_phase(session, PHASE_COUNTDOWN, fixture->now);
            /* Most countdowns are skipped, and the rest can be interrupted. */
            if (rng_generate_bool(rng, 0.8))
                fixture->now += COUNTDOWN_STEP_COUNT * race_session_get_countdown_step(session);
        } else if (rng_generate_bool(rng, 0.25)) {
            stall_link(fixture, &expected);
        } else if (rng_generate_bool(rng, 0.2) && race_session_is_active(session)) {
            race_session_enter_phase(session, PHASE_PAUSED, fixture->now);
            observe_result(&expected, race_session_get_result(session), true);
        }
    }
    observe_result(&expected, race_session_get_result(session), true);
    close_session(fixture);
    return expected;
}

/* The first daily challenge pays for honks. The progress of the others, which cannot be completed,
 * exposes the committed totals of two counters that sequence_index selects. */
static CareerSettings make_career(int sequence_index)
{
    CareerSettings career = get_tuning()->career;
    career.rewards.challenge_count = DAILY_CHALLENGE_COUNT;
    for (int i = 0; i < DAILY_CHALLENGE_COUNT; i++) {
        Challenge *challenge = &career.rewards.challenges[i];
        challenge->counter =
            i == 0 ? COUNTER_HONKS : (Counter)(((2 * sequence_index) + i) % COUNTER_COUNT);
        challenge->goal = i == 0 ? HONK_GOAL : UNREACHABLE_GOAL;
        challenge->coupons = HONK_COUPONS;
    }
    return career;
}

static void assert_saved_payout(const Fixture *fixture, Currency currency,
                                const ExpectedPayout *expected)
{
    const CareerSettings *career = fixture->file.career;
    const Rewards *rewards = &career->rewards;
    ProfileFile saved = profile_fixture_open_with(format_label("%s", fixture->file.directory),
                                                  career, PROFILE_VALID);
    const IniDocument *document = &saved.profile.document;
    for (int i = 0; i < DAILY_CHALLENGE_COUNT; i++) {
        const Challenge *challenge = &rewards->challenges[i];
        assert_int_equal(progression_get_challenge_progress(document, challenge,
                                                            day_from_unix_time(time(nullptr))),
                         min_int(expected->counters[challenge->counter], challenge->goal));
    }

    const bool has_challenge = expected->counters[COUNTER_HONKS] >= HONK_GOAL;
    Payout payout = expected->final_result.payout;
    payout.collected = expected->collected;
    const int xp = payout.xp + (has_challenge * rewards->challenge_xp);
    Wallet wallet = {.balances = {[CURRENCY_DOLLARS] = career->starting_dollars,
                                  [CURRENCY_COUPONS] =
                                      career->starting_coupons + (has_challenge * HONK_COUPONS) +
                                      rewards_compute_promotion_bonus(rewards, 0, xp)}};
    wallet.balances[currency] += payout_sum_earnings(payout) - payout.repair_cost;
    assert_int_equal(get_dollars(&saved), wallet.balances[CURRENCY_DOLLARS]);
    assert_int_equal(get_coupons(&saved), wallet.balances[CURRENCY_COUPONS]);
    assert_int_equal(progression_get_xp(document), xp);
    assert_int_equal(records_sum(document, nullptr).race_count,
                     expected->final_result.outcome != OUTCOME_RACING);
    profile_file_close(&saved);
}

TEST(test_random_interruptions_pay_each_dollar_coupon_and_counter_once)
{
    constexpr int SEQUENCE_COUNT = 2 * COUNTER_COUNT;
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        int finished_count = 0;
        int lossy_rewind_count = 0;
        for (int i = 0; i < SEQUENCE_COUNT; i++) {
            const CareerSettings career = make_career(i);
            Rng rng = rng_create_stream(mode_id, i);
            Fixture *fixture = create_fixture(make_options(mode_id, (uint64_t)i), &career);
            const ExpectedPayout expected = run_random_sequence(fixture, &rng);
            assert_saved_payout(fixture, MODES[mode_id].mode->record_format.earnings_currency,
                                &expected);
            finished_count += expected.final_result.outcome != OUTCOME_RACING;
            lossy_rewind_count += expected.lossy_rewind_count;
            free_fixture(fixture);
        }
        assert_between(finished_count, 3, SEQUENCE_COUNT - 3);
        assert_true(lossy_rewind_count >= 3);
    }
}

TEST(test_displayed_seat_affects_neither_race_nor_payout)
{
    Canvas canvas = {.display = {.color_depth = COLOR_DEPTH_256}};
    canvas_resize(&canvas, 80, 24);
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        if (!mode_is_multiplayer(mode_id))
            continue;
        Fixture *reference = create_fixture(make_options(mode_id, 2), nullptr);
        Fixture *fixture = create_fixture(make_options(mode_id, 2), nullptr);
        Race *race = &fixture->session->timeline.race;
        race->displayed_seat = 1;
        assert_int_equal(run_to_results(fixture), run_to_results(reference));
        session_fixture_draw(fixture->session, (Scene){.camera_mode = CAMERA_CHASE}, &canvas);
        assert_int_equal(race->displayed_seat, 1);
        assert_int_not_equal(payout_sum_earnings(race_get_result(race, 1).payout),
                             get_earnings(fixture));

        AUTO_FREE char *expected_text = copy_string(read_profile_text(reference));
        assert_string_not_equal(expected_text, "");
        assert_string_equal(read_profile_text(fixture), expected_text);
        free_fixture(fixture);
        free_fixture(reference);
    }
    canvas_free(&canvas);
}

TEST(test_payout_goes_to_its_stated_currency_whatever_the_rank)
{
    for (Currency currency = 0; currency < CURRENCY_COUNT; currency++) {
        for (int rank = 0; rank <= MAX_SEATS; rank++) {
            ProfileFile file = profile_fixture_open(fixture_create_directory());
            PayoutLedger ledger =
                payout_ledger_create(&file, make_record_key("mall", "bargain-hunt", false));
            Wallet expected = file.profile.inventory.wallet;
            expected.balances[currency] += 7 + 300 + 20 + 1000 - 50;
            payout_ledger_commit(&ledger, (RaceResult){.outcome = OUTCOME_WIN,
                                                       .rank = rank,
                                                       .payout = {.currency = currency,
                                                                  .collected = 7,
                                                                  .prize = 300,
                                                                  .item_bonus = 20,
                                                                  .damage_bonus = 1000,
                                                                  .repair_cost = 50}});
            assert_int_equal(get_dollars(&file), expected.balances[CURRENCY_DOLLARS]);
            assert_int_equal(get_coupons(&file), expected.balances[CURRENCY_COUPONS]);
            assert_int_equal(progression_get_xp(&file.profile.document), 0);
            profile_file_close(&file);
        }
    }
}
