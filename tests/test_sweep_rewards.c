/* Tests of Store Sweep's damage charges, payouts, daily challenges and saved progression. */
#include "base/alloc.h"
#include "modes/sweep/cheats.h"
#include "modes/sweep/payout.h"
#include "support/session_fixture.h"
#include "support/sweep_fixture.h"
#include "support/test.h"
#include "view/sweep/receipt.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int BASE_DAY = 20800;
constexpr int MAX_RACE_COUNT = 60;

static const Rewards *get_rewards(void)
{
    return &fixture_get_default_tuning()->career.rewards;
}

static const Catalogue *get_catalogue(void)
{
    return tuning_get_catalogue(fixture_get_default_tuning(), MODE_SWEEP);
}

static int find_part(const char *id)
{
    return catalogue_find_part(get_catalogue(), id);
}

/* Returns career settings in which each of the three challenges of every day pays 100 coupons for
 * three honks. */
static const CareerSettings *get_honk_career(void)
{
    static CareerSettings career;
    career = fixture_get_default_tuning()->career;
    career.rewards.challenge_count = DAILY_CHALLENGE_COUNT;
    for (Challenge *challenge = career.rewards.challenges;
         challenge < career.rewards.challenges + 3; challenge++) {
        challenge->counter = COUNTER_HONKS;
        challenge->goal = 3;
        challenge->coupons = 100;
    }
    return &career;
}

static ProfileFile open_profile(Label directory)
{
    return profile_fixture_open_with(directory, get_honk_career(), PROFILE_VALID);
}

static ProfileFile open_fixture_profile(Label directory, const char *name)
{
    profile_fixture_copy(fixture_join_path(directory, "default.ini"), name);
    return open_profile(directory);
}

static const Inventory *get_inventory(const ProfileFile *file)
{
    return &file->profile.inventory;
}

static void assert_saved(Label directory, int coupons, int xp, int race_count)
{
    ProfileFile file = open_profile(directory);
    assert_int_equal(get_coupons(&file), coupons);
    assert_int_equal(progression_get_xp(&file.profile.document), xp);
    assert_int_equal(
        records_get(&file.profile.document, make_record_key("sweep", "safely-market", false))
            .race_count,
        race_count);
    assert_int_equal(get_dollars(&file), 500);
    profile_file_close(&file);
}

/* Adds the payout that the mode computes for result. */
static ProgressionBonus commit_result(ProfileFile *file, RaceResult result, int64_t day)
{
    result.payout = sweep_compute_payout(get_rewards(), &result);
    return profile_file_commit(file,
                               &(ProfileChange){.kind = CHANGE_EARNINGS,
                                                .earnings = {.record_key = make_record_key(
                                                                 "sweep", "safely-market", false),
                                                             .result = result,
                                                             .day = day}})
        .bonus;
}

static RaceResult make_honk_result(int honk_count)
{
    return (RaceResult){
        .outcome = OUTCOME_RACING, .rank = 8, .counters = {[COUNTER_HONKS] = honk_count}};
}

static PurchaseStatus commit_purchase(ProfileFile *file, PurchaseKind kind, const char *cart_id,
                                      const char *part_id)
{
    const ProfileChange change = make_purchase_change(
        get_catalogue(), (Purchase){.kind = kind,
                                    .vehicle = catalogue_find_vehicle(get_catalogue(), cart_id),
                                    .part = find_part(part_id)});
    return profile_file_commit(file, &change).purchase_status;
}

TEST(test_receipt_matches_expected_amounts)
{
    static const char *const EXPECTED_LINES[][2] = {
        {"1 Shelf", "$1,299.00"},         {"3 Eggs", "$10.47"},    {"1 TV", "$899.99"},
        {"1 Emotional damage", "$49.99"}, {"Damage", "$2,259.45"}, {"Combo surcharge", "$1,810.46"},
        {"Chaos tax 8.25%", "$335.77"},   {"TOTAL", "$4,405.68"},  {"You saved", "$0.00"}};
    const SweepRules *rules = sweep_fixture_get_rules();
    DamageLog damage = {.toppled_shelf_count = 1, .dealt_bump_count = 1};
    damage.broken_counts[sweep_fixture_find_product("eggs")] = 3;
    damage.broken_counts[sweep_fixture_find_product("tv")] = 1;
    assert_int_equal(damage_add(&damage, rules, 600, 129900), 129900);
    assert_int_equal(damage_add(&damage, rules, 610, 349), 524);
    assert_int_equal(damage_add(&damage, rules, 610, 349), 698);
    assert_int_equal(damage_add(&damage, rules, 620, 349), 873);
    /* A charge exactly 180 ticks (3 s) after the previous one continues the combo. One 181 ticks
     * after starts a new combo. */
    assert_int_equal(damage_add(&damage, rules, 800, 89999), 269997);
    assert_int_equal(damage_add(&damage, rules, 981, 4999), 4999);

    Receipt receipt;
    int line_count = 0;
    receipt_build(&receipt, rules, &rules->stores[0], &damage);
    for (const ReceiptLine *line = receipt.lines; line < receipt.lines + receipt.line_count;
         line++) {
        if (!*line->amount)
            continue;
        assert_true(line_count < COUNT_OF(EXPECTED_LINES));
        assert_string_equal(line->text, EXPECTED_LINES[line_count][0]);
        assert_string_equal(line->amount, EXPECTED_LINES[line_count++][1]);
    }
    assert_int_equal(line_count, COUNT_OF(EXPECTED_LINES));
}

TEST(test_combo_multiplier_rises_by_half_up_to_five)
{
    static const int EXPECTED_CENTS[] = {100, 150, 200, 250, 300, 350, 400, 450, 500, 500, 500};
    DamageLog damage = {};
    for (int i = 0; i < COUNT_OF(EXPECTED_CENTS); i++)
        assert_int_equal(damage_add(&damage, sweep_fixture_get_rules(), i, 100), EXPECTED_CENTS[i]);
}

TEST(test_race_payout_coupons_and_xp)
{
    /* Columns: rank, item count, damage in dollars, expected coupons, expected XP. */
    static const int CASES[][5] = {{1, 10, 0, 200, 140},   {2, 9, 59, 155, 127},
                                   {3, 9, 60, 136, 118},   {4, 8, 1299, 131, 125},
                                   {5, 8, 4800, 175, 174}, {6, 3, 6000, 160, 149},
                                   {7, 1, 9000, 190, 133}, {8, 0, 999999, 175, 120}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const RaceResult result = {.outcome = CASES[i][0] == 1 ? OUTCOME_WIN : OUTCOME_LOSS,
                                   .rank = CASES[i][0],
                                   .item_count = CASES[i][1],
                                   .score = CASES[i][2]};
        const Payout payout = sweep_compute_payout(get_rewards(), &result);
        assert_int_equal(payout_sum_earnings(payout), CASES[i][3]);
        assert_int_equal(payout.currency, CURRENCY_COUPONS);
        assert_int_equal(payout.xp, CASES[i][4]);
    }
}

TEST(test_career_rank_thresholds_and_promotion_bonuses)
{
    static const int XP_THRESHOLDS[] = {0,    200,  550,  1050, 1700, 2500,
                                        3450, 4550, 5800, 7200, 8750, 10450};
    assert_int_equal(get_rewards()->rank_count, COUNT_OF(XP_THRESHOLDS));
    for (int rank = 1; rank < COUNT_OF(XP_THRESHOLDS); rank++) {
        assert_int_equal(rewards_get_career_rank(get_rewards(), XP_THRESHOLDS[rank] - 1), rank - 1);
        assert_int_equal(rewards_compute_promotion_bonus(get_rewards(), XP_THRESHOLDS[rank] - 1,
                                                         XP_THRESHOLDS[rank]),
                         100 + 50 * rank);
    }
    assert_int_equal(rewards_compute_promotion_bonus(get_rewards(), 0, 1049), 150 + 200);
    assert_int_equal(rewards_compute_promotion_bonus(get_rewards(), 10450, 99999), 0);
}

static RaceSession *start_session(ProfileFile *file)
{
    RaceSession *session =
        session_fixture_start(fixture_get_default_tuning(),
                              &(RaceOptions){.mode_id = MODE_SWEEP, .setup = {.seed = 1}}, file);
    Race *race = timeline_begin_unlogged_change(&session->timeline);
    get_sweep_state(race)->bots_frozen = true;
    sweep_fixture_set_list(race, "soup", 4);
    return session;
}

static void press_horn(RaceSession *session, int press_count)
{
    for (; press_count > 0; press_count--) {
        key_input_press(&session->source.controls.keys, CONTROL_HORN);
        for (int tick = 0; tick < 20; tick++)
            session_fixture_step(session);
    }
}

static void finish_race(RaceSession *session)
{
    Race *race = timeline_begin_unlogged_change(&session->timeline);
    sweep_apply_cheat(race->world, race->state, &race->events, 0, CHEAT_FINISH, 0);
}

TEST(test_saving_race_and_challenge_rewards_is_idempotent)
{
    const Label directory = fixture_create_directory();
    ProfileFile file = open_profile(directory);
    RaceSession *session = start_session(&file);
    press_horn(session, 2);
    session_fixture_pause(session);
    session_fixture_pause(session);
    assert_saved(directory, 200, 0, 0);
    press_horn(session, 1);
    session_fixture_pause(session);
    assert_saved(directory, 200 + 300, 150, 0);
    press_horn(session, 3);
    finish_race(session);
    for (int i = 0; i < 3; i++) {
        race_session_finish(session);
        const Payout payout = race_session_get_result(session).payout;
        const ProgressionBonus bonus = session->ledger.summary.bonus;
        assert_saved(directory, 200 + 300 + 170 + 150, 150 + 122, 1);
        assert_int_equal(payout_sum_earnings(payout) + bonus_sum_coupons(bonus), 300 + 170 + 150);
        assert_int_equal(payout.xp + bonus.challenge_xp, 150 + 122);
    }
    race_session_close(session);
    profile_file_close(&file);
}

TEST(test_abandoned_races_count_only_toward_challenges)
{
    const Label directory = fixture_create_directory();
    for (int race = 1; race <= 5; race++) {
        ProfileFile file = open_profile(directory);
        RaceSession *session = start_session(&file);
        press_horn(session, 1);
        race_session_close(session);
        profile_file_close(&file);
        assert_saved(directory, race < 3 ? 200 : 500, race < 3 ? 0 : 150, 0);
    }
}

TEST(test_rewound_progress_is_not_counted_twice)
{
    const Label directory = fixture_create_directory();
    ProfileFile file = open_profile(directory);
    RaceSession *session = start_session(&file);
    for (int i = 0; i < 2; i++) {
        press_horn(session, 2);
        session_fixture_pause(session);
        session_fixture_stall_link(session);
        assert_int_equal(get_sweep_player(&session->timeline.race)->damage.honk_count, 0);
    }
    race_session_close(session);
    assert_saved(directory, 200, 0, 0);
    profile_file_close(&file);
}

TEST(test_concurrent_sessions_pay_each_race_and_challenge_once)
{
    const Label directory = fixture_create_directory();
    ProfileFile first = open_profile(directory);
    ProfileFile second = open_profile(directory);
    RaceResult last_rank_result = make_honk_result(3);
    last_rank_result.outcome = OUTCOME_LOSS;
    assert_int_equal(commit_result(&first, last_rank_result, BASE_DAY).challenge_coupons, 300);
    assert_int_equal(commit_result(&second, last_rank_result, BASE_DAY).challenge_coupons, 0);
    assert_saved(directory, 200 + 300 + 2 * 25 + 150, 150 + 2 * 40, 2);
    profile_file_close(&first);
    profile_file_close(&second);
}

TEST(test_challenges_are_paid_once_despite_sigkill)
{
    const Label directory = fixture_create_directory();
    Rng rng = rng_create_stream(4, 0);
    int64_t paid_day_count = 0;
    for (int iteration = 0; iteration < 30 || paid_day_count == 0; iteration++) {
        const pid_t child = fork();
        if (child == 0) {
            ProfileFile file = open_profile(directory);
            for (int64_t day = paid_day_count > 0 ? paid_day_count - 1 : 0;; day++)
                commit_result(&file, make_honk_result(3), BASE_DAY + day);
        }
        /* The random delay selects the point of the save at which SIGKILL arrives. */
        const useconds_t kill_delay_us = (useconds_t)rng_generate_int(&rng, 0, 10000);
        usleep(kill_delay_us);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        ProfileFile file = open_profile(directory);
        const Challenge *challenge = file.career->rewards.challenges;
        while (progression_get_challenge_progress(&file.profile.document, challenge,
                                                  BASE_DAY + paid_day_count) == 3)
            paid_day_count++;
        profile_file_close(&file);
        assert_saved(directory,
                     (int)(200 + 300 * paid_day_count) +
                         rewards_compute_promotion_bonus(get_rewards(), 0, 150 * paid_day_count),
                     (int)(150 * paid_day_count), 0);
    }
}

TEST(test_challenges_reset_daily_and_ignore_clock_rollback)
{
    ProfileFile file = open_profile(fixture_create_directory());
    assert_int_equal(commit_result(&file, make_honk_result(2), BASE_DAY).challenge_coupons, 0);
    assert_int_equal(commit_result(&file, make_honk_result(2), BASE_DAY + 1).challenge_coupons, 0);
    assert_int_equal(commit_result(&file, make_honk_result(1), BASE_DAY + 1).challenge_coupons,
                     300);
    assert_int_equal(commit_result(&file, make_honk_result(3), BASE_DAY).challenge_coupons, 0);
    assert_int_equal(commit_result(&file, make_honk_result(3), BASE_DAY + 1).challenge_coupons, 0);
    assert_int_equal(commit_result(&file, make_honk_result(3), BASE_DAY + 2).challenge_coupons,
                     300);
    profile_file_close(&file);
}

/* Returns the first day, starting at BASE_DAY, whose daily challenges include challenge. */
static int64_t find_day_with_challenge(const Challenge *challenge)
{
    for (int64_t day = BASE_DAY; day < BASE_DAY + 60; day++) {
        const DailyChallenges daily_challenges = rewards_get_daily_challenges(get_rewards(), day);
        assert_int_equal(daily_challenges.count, 3);
        for (int i = 0; i < 3; i++) {
            assert_ptr_not_equal(daily_challenges.items[i], daily_challenges.items[(i + 1) % 3]);
            if (daily_challenges.items[i] == challenge)
                return day;
        }
    }
    fail_msg("challenge %s is not scheduled within 60 days", challenge->id);
    return 0;
}

/* Returns the cached result of race race_index. Odd races use the autopilot and even races use
 * random input. */
static const RaceResult *get_race_result(int race_index)
{
    static RaceResult *results;
    if (!results)
        results = allocate_zeroed(MAX_RACE_COUNT, sizeof *results);
    if (results[race_index].outcome == OUTCOME_RACING) {
        Race race = sweep_fixture_start_race(fixture_get_default_tuning(), race_index % 5,
                                             (Loadout){}, (uint64_t)race_index);
        Rng rng = rng_create_stream(6, race_index);
        while (race_get_result(&race, 0).outcome == OUTCOME_RACING)
            race_step_solo(&race, race_index % 2 ? AUTOPILOT_COMMAND
                                                 : sweep_fixture_generate_command(&rng, &race));
        results[race_index] = race_get_result(&race, 0);
        race_free(&race);
    }
    return &results[race_index];
}

TEST(test_every_challenge_is_scheduled_and_achievable)
{
    assert_true(get_rewards()->challenge_count >= 12);
    for (int i = 0; i < get_rewards()->challenge_count; i++) {
        const Challenge *challenge = &get_rewards()->challenges[i];
        const int64_t day = find_day_with_challenge(challenge);
        IniDocument document = {};
        assert_between(challenge->coupons, 100, 250);
        for (int race_index = 0;
             progression_get_challenge_progress(&document, challenge, day) < challenge->goal;
             race_index++) {
            if (race_index == MAX_RACE_COUNT)
                fail_msg("challenge %s is incomplete after %d races", challenge->id,
                         MAX_RACE_COUNT);
            const RaceResult *result = get_race_result(race_index);
            progression_apply_race(&document, get_rewards(), result->counters, result->payout.xp,
                                   day);
        }
        ini_free(&document);
    }
}

TEST(test_upgrade_price_rises_by_75_percent_of_base_per_level)
{
    static const int PRICES[] = {220, 385, 550, 715, 880};
    const Label directory = fixture_create_directory();
    int coupons = 10000;
    profile_fixture_write(fixture_join_path(directory, "default.ini"), 500, "coupons = 10000\n");
    for (int level = 0; level <= 5; level++) {
        ProfileFile file = open_profile(directory);
        assert_int_equal(inventory_get_part_level(get_inventory(&file), get_catalogue(), 0,
                                                  find_part("top-speed")),
                         level);
        assert_int_equal(commit_purchase(&file, PURCHASE_PART, "standard", "top-speed"),
                         level < 5 ? PURCHASE_OK : PURCHASE_ALREADY_OWNED);
        profile_file_close(&file);
        coupons -= level < 5 ? PRICES[level] : 0;
        assert_saved(directory, coupons, 0, 0);
    }
}

TEST(test_purchases_persist_apply_to_all_carts_and_share_slots)
{
    const Label directory = fixture_create_directory();
    ProfileFile file = open_profile(directory);
    assert_int_equal(commit_purchase(&file, PURCHASE_VEHICLE, "limo", "casters"),
                     PURCHASE_INSUFFICIENT_FUNDS);
    profile_file_commit(&file, &(ProfileChange){.kind = CHANGE_CHEAT,
                                                .cheat = {.kind = CHEAT_COUPONS, .amount = 2000}});
    assert_int_equal(commit_purchase(&file, PURCHASE_PART, "standard", "ram"), PURCHASE_OK);
    assert_int_equal(commit_purchase(&file, PURCHASE_PART, "standard", "magnet"), PURCHASE_OK);
    assert_int_equal(commit_purchase(&file, PURCHASE_PART, "standard", "duck"), PURCHASE_OK);
    assert_int_equal(commit_purchase(&file, PURCHASE_VEHICLE, "limo", "casters"), PURCHASE_OK);
    profile_file_close(&file);

    file = open_profile(directory);
    const Inventory *inventory = get_inventory(&file);
    const Loadout loadout = inventory_get_selected_loadout(inventory, get_catalogue());
    const Loadout expected = fixture_make_loadout(fixture_get_default_tuning(), "limo",
                                                  "casters,magnet,bare-head,factory,duck");
    assert_memory_equal(&loadout, &expected, sizeof expected);
    assert_int_equal(inventory_get_part_state(inventory, get_catalogue(), 0, find_part("ram")),
                     PART_UNEQUIPPED);
    assert_int_equal(get_coupons(&file), 2200 - 450 - 600 - 150 - 600);
    profile_file_close(&file);
}

TEST(test_version_1_profile_gains_default_cart_and_keeps_mall_data)
{
    const Label directory = fixture_create_directory();
    ProfileFile file = open_fixture_profile(directory, "profile-v1.ini");
    const Catalogue *mall_catalogue = tuning_get_catalogue(fixture_get_default_tuning(), MODE_MALL);
    const PartStates expected_states =
        fixture_get_part_states(get_inventory(&file), mall_catalogue);
    assert_int_equal(inventory_get_selected_vehicle(get_inventory(&file), get_catalogue()),
                     catalogue_find_vehicle(get_catalogue(), "standard"));
    commit_result(&file, (RaceResult){.outcome = OUTCOME_LOSS, .rank = 8}, BASE_DAY);
    profile_file_close(&file);

    file = open_profile(directory);
    assert_int_equal(get_coupons(&file), 225);
    assert_int_equal(get_dollars(&file), 4210);
    const PartStates states = fixture_get_part_states(get_inventory(&file), mall_catalogue);
    assert_memory_equal(&states, &expected_states, sizeof states);
    assert_int_equal(
        records_get(&file.profile.document, make_record_key("mall", "bargain-hunt", false))
            .total_earned,
        7810);
    profile_file_close(&file);
}

TEST(test_sweep_profile_loads_completely)
{
    ProfileFile file = open_fixture_profile(fixture_create_directory(), "profile-sweep.ini");
    const Inventory *inventory = get_inventory(&file);
    const IniDocument *document = &file.profile.document;
    const Loadout loadout = inventory_get_selected_loadout(inventory, get_catalogue());
    Loadout expected = fixture_make_loadout(fixture_get_default_tuning(), "choo-choo",
                                            "treads,magnet,electric,viking,pea-green,goat");
    expected.part_levels[find_part("top-speed")] = 3;
    assert_memory_equal(&loadout, &expected, sizeof expected);
    assert_true(inventory_has_vehicle(inventory, get_catalogue(),
                                      catalogue_find_vehicle(get_catalogue(), "limo")));
    assert_false(inventory_has_vehicle(inventory, get_catalogue(),
                                       catalogue_find_vehicle(get_catalogue(), "mega")));
    assert_int_equal(inventory_get_part_state(inventory, get_catalogue(), 0, find_part("ram")),
                     PART_UNEQUIPPED);
    assert_int_equal(inventory_get_part_level(inventory, get_catalogue(), 0, find_part("torque")),
                     5);
    assert_int_equal(get_coupons(&file), 1375);
    assert_int_equal(progression_get_xp(document), 1820);
    assert_int_equal(progression_get_challenge_progress(
                         document, &(Challenge){.id = "eggs", .goal = 12}, BASE_DAY),
                     7);
    assert_int_equal(progression_get_challenge_progress(
                         document, &(Challenge){.id = "wins", .goal = 1}, BASE_DAY),
                     1);
    const Record record =
        records_get(&file.profile.document, make_record_key("sweep", "whole-farm", false));
    assert_memory_equal(&record,
                        (&(Record){.race_count = 9,
                                   .win_count = 2,
                                   .best_score = 18342,
                                   .total_earned = 2215,
                                   .fastest_ticks = 3725}),
                        sizeof record);
    assert_int_equal(
        records_get(&file.profile.document, make_record_key("sweep", "whole-farm", true))
            .best_score,
        40);
    assert_false(profile_has_cheated(&file.profile));
    profile_file_close(&file);
}

TEST(test_invalid_sweep_entries_mark_profile_as_damaged)
{
    static const char *const INVALID_ENTRIES[] = {"coupons = -1", "xp = lots", "[gear]\nram = bent",
                                                  "[levels]\ntorque = 2.5",
                                                  "[challenge.eggs]\npaid = soon"};
    const Label directory = fixture_create_directory();
    for (int i = 0; i < COUNT_OF(INVALID_ENTRIES); i++) {
        profile_fixture_write(fixture_join_path(directory, "default.ini"), 1,
                              format_label("%s\n", INVALID_ENTRIES[i]).text);
        ProfileFile file = profile_fixture_open_with(directory, get_honk_career(), PROFILE_DAMAGED);
        profile_file_close(&file);
    }
}
