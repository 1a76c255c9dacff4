/* Tests of ProfileFile: persistence, concurrent sessions, write failures and recovery. */
#include "base/alloc.h"
#include "profile/file_io.h"
#include "profile/profile_names.h"
#include "support/profile_fixture.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const Catalogue *get_catalogue(void)
{
    return tuning_get_catalogue(fixture_get_default_tuning(), MODE_MALL);
}

static int64_t read_saved_money(Label directory)
{
    ProfileFile file = profile_fixture_open(directory);
    const int64_t money = get_dollars(&file);
    profile_file_close(&file);
    return money;
}

static ChangeResult commit_result(ProfileFile *file, RaceResult result)
{
    return profile_file_commit(
        file,
        &(ProfileChange){.kind = CHANGE_EARNINGS,
                         .earnings = {.record_key = make_record_key("mall", "bargain-hunt", false),
                                      .result = result}});
}

static PurchaseStatus commit_purchase(ProfileFile *file, PurchaseKind kind, int vehicle, int part)
{
    const ProfileChange change = make_purchase_change(
        get_catalogue(), (Purchase){.kind = kind, .vehicle = vehicle, .part = part});
    return profile_file_commit(file, &change).purchase_status;
}

TEST(test_purchases_earnings_and_records_persist)
{
    const Label directory = fixture_create_directory();
    ProfileFile file = profile_fixture_open(directory);
    assert_int_equal(commit_purchase(&file, PURCHASE_VEHICLE, 0, 0), PURCHASE_OK);
    assert_true(commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN,
                                                  .payout = {.collected = 30, .prize = 1500},
                                                  .score = 350})
                    .is_best_score);
    assert_false(
        commit_result(&file, (RaceResult){.outcome = OUTCOME_LOSS, .score = 300}).is_best_score);
    assert_int_equal(commit_purchase(&file, PURCHASE_PART, 0, 1), PURCHASE_OK);
    profile_file_close(&file);

    file = profile_fixture_open(directory);
    const Record record =
        records_get(&file.profile.document, make_record_key("mall", "bargain-hunt", false));
    assert_int_equal(get_dollars(&file), 500 - 100 + 1530 - 500);
    assert_int_equal(inventory_get_selected_vehicle(&file.profile.inventory, get_catalogue()), 0);
    assert_int_equal(inventory_get_part_state(&file.profile.inventory, get_catalogue(), 0, 1),
                     PART_EQUIPPED);
    assert_int_equal(record.race_count, 2);
    assert_int_equal(record.win_count, 1);
    assert_int_equal(record.best_score, 350);
    assert_int_equal(record.total_earned, 1530);
    profile_file_close(&file);
}

TEST(test_repair_charge_is_limited_to_balance)
{
    ProfileFile file = profile_fixture_open(fixture_create_directory());
    commit_purchase(&file, PURCHASE_VEHICLE, 0, 0);
    assert_int_equal(
        commit_result(&file, (RaceResult){.outcome = OUTCOME_CRASH, .payout = {.repair_cost = 250}})
            .repair_paid,
        250);
    assert_int_equal(
        commit_result(&file, (RaceResult){.outcome = OUTCOME_CRASH, .payout = {.repair_cost = 250}})
            .repair_paid,
        150);
    assert_int_equal(get_dollars(&file), 0);
    profile_file_close(&file);
}

TEST(test_concurrent_earnings_are_all_saved)
{
    constexpr int PROCESS_COUNT = 4;
    constexpr int RACE_COUNT = 15;
    const Label directory = fixture_create_directory();
    for (int process = 0; process < PROCESS_COUNT; process++) {
        if (fork() != 0)
            continue;
        ProfileFile file = profile_fixture_open(directory);
        for (int race = 0; race < RACE_COUNT; race++)
            commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 100}});
        _exit(0);
    }
    while (wait(nullptr) > 0)
        continue;
    assert_int_equal(read_saved_money(directory), 500 + PROCESS_COUNT * RACE_COUNT * 100);
}

TEST(test_concurrent_sessions_cannot_double_spend)
{
    const Label directory = fixture_create_directory();
    ProfileFile first = profile_fixture_open(directory);
    commit_purchase(&first, PURCHASE_VEHICLE, 0, 0);
    commit_result(&first, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 300}});
    ProfileFile second = profile_fixture_open(directory);
    assert_int_equal(commit_purchase(&first, PURCHASE_PART, 0, 1), PURCHASE_OK);
    assert_int_equal(commit_purchase(&second, PURCHASE_PART, 0, 2), PURCHASE_INSUFFICIENT_FUNDS);
    profile_file_close(&first);
    profile_file_close(&second);
}

TEST(test_unknown_keys_and_sections_are_preserved)
{
    const Label directory = fixture_create_directory();
    const Label path = fixture_join_path(directory, "default.ini");
    fixture_write(path, "[profile]\nversion = 1\nmoney = 9\nmood = \"a; b\"\n"
                        "[vehicle.hover-cart]\nfins = fitted\n");
    ProfileFile file = profile_fixture_open(directory);
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 1}});
    profile_file_close(&file);
    assert_contains(fixture_read(path), "money = 10\nmood = \"a; b\"\n");
    assert_contains(fixture_read(path), "[vehicle.hover-cart]\nfins = fitted\n");
}

TEST(test_version_1_profile_loads_completely)
{
    const Catalogue *catalogue = tuning_get_catalogue(fixture_get_default_tuning(), MODE_MALL);
    const Label directory = fixture_create_directory();
    profile_fixture_copy(fixture_join_path(directory, "default.ini"), "profile-v1.ini");
    ProfileFile file = profile_fixture_open(directory);
    const Inventory *inventory = &file.profile.inventory;
    const int cartmaster_index = catalogue_find_vehicle(catalogue, "cartmaster-1000");
    const int speedy_index = catalogue_find_vehicle(catalogue, "speedy-shopper");
    assert_int_equal(get_dollars(&file), 4210);
    assert_string_equal(ini_get_value(&file.profile.document, "profile", "coupons"), "200");
    assert_int_equal(inventory_get_selected_vehicle(inventory, catalogue), speedy_index);
    assert_int_equal(inventory_get_part_state(inventory, catalogue, cartmaster_index,
                                              catalogue_find_part(catalogue, "carbon-wheels")),
                     PART_EQUIPPED);
    assert_int_equal(inventory_get_part_state(inventory, catalogue, cartmaster_index,
                                              catalogue_find_part(catalogue, "brakes")),
                     PART_UNEQUIPPED);
    assert_int_equal(inventory_get_part_state(inventory, catalogue, speedy_index,
                                              catalogue_find_part(catalogue, "exhaust")),
                     PART_EQUIPPED);
    const Record untuned_record =
        records_get(&file.profile.document, make_record_key("mall", "bargain-hunt", false));
    assert_memory_equal(
        &untuned_record,
        (&(Record){.race_count = 7, .win_count = 5, .best_score = 402, .total_earned = 7810}),
        sizeof untuned_record);
    assert_int_equal(
        records_get(&file.profile.document, make_record_key("mall", "bargain-hunt", true))
            .best_score,
        911);

    Preferences preferences = fixture_get_default_tuning()->preferences;
    assert_true(preferences_restore(&preferences, &fixture_get_default_tuning()->config, &file,
                                    true, nullptr));
    assert_int_equal(preferences.display.units, UNITS_MPH);
    assert_int_equal(bindings_find_action(&preferences.keys, DEFAULT_ACTIONS, (Input){.key = ';'}),
                     ACTION_HORN);
    profile_file_close(&file);
}

TEST(test_sigkill_leaves_consistent_unlocked_profile)
{
    const Label directory = fixture_create_directory();
    Rng rng = rng_create_stream(4, 0);
    for (int iteration = 0; iteration < 60 || read_saved_money(directory) == 500; iteration++) {
        const pid_t child = fork();
        if (child == 0)
            for (ProfileFile file = profile_fixture_open(directory);;)
                commit_result(&file,
                              (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 100}});
        /* The random delay selects the point of the save at which SIGKILL arrives. */
        const useconds_t kill_delay_us = (useconds_t)rng_generate_int(&rng, 0, 8000);
        usleep(kill_delay_us);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        ProfileFile file = profile_fixture_open(directory);
        assert_int_equal(get_dollars(&file),
                         500 + 100 * records_get(&file.profile.document,
                                                 make_record_key("mall", "bargain-hunt", false))
                                         .win_count);
        profile_file_close(&file);
    }
}

TEST(test_write_failure_keeps_old_file_and_retries)
{
    const Label directory = fixture_create_directory();
    ProfileFile file = profile_fixture_open(directory);
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 100}});
    struct rlimit original_limit;
    getrlimit(RLIMIT_FSIZE, &original_limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, original_limit.rlim_max});
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 20}});
    const bool flushed = profile_file_flush(&file);
    setrlimit(RLIMIT_FSIZE, &original_limit);

    assert_false(flushed);
    assert_contains(file.error.message, "File too large");
    assert_int_equal(read_saved_money(directory), 600);
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 3}});
    assert_int_equal(read_saved_money(directory), 623);
    profile_file_close(&file);
}

TEST(test_truncated_profile_is_reported_as_damaged)
{
    const Label directory = fixture_create_directory();
    const Label path = fixture_join_path(directory, "default.ini");
    ProfileFile file = profile_fixture_open(directory);
    commit_purchase(&file, PURCHASE_VEHICLE, 0, 0);
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 1500}});
    profile_file_close(&file);
    Label text = format_label("%s", fixture_read(path));
    for (size_t length = strlen(text.text) - 1; length-- > 0;) {
        text.text[length] = '\0';
        fixture_write(path, text.text);
        file = profile_fixture_open_with(directory, nullptr, PROFILE_DAMAGED);
        profile_file_close(&file);
    }
}

TEST(test_corruption_during_session_saves_earnings_to_backup)
{
    const Label directory = fixture_create_directory();
    const Label path = fixture_join_path(directory, "default.ini");
    AUTO_FREE char *archived_name = nullptr;
    ProfileFile file = profile_fixture_open(directory);
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 100}});
    fixture_write(path, "oops");
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 20}});
    assert_false(profile_file_flush(&file));
    profile_file_close(&file);
    assert_string_equal(fixture_read(path), "oops");

    file = profile_fixture_open_with(directory, nullptr, PROFILE_DAMAGED);
    assert_true(profile_file_recover(&file, true, &archived_name));
    profile_file_close(&file);
    assert_int_equal(read_saved_money(directory), 620);
    assert_string_equal(fixture_read(fixture_join_path(directory, archived_name)), "oops");
}

TEST(test_reset_archives_damaged_file_and_backup)
{
    const Label directory = fixture_create_directory();
    AUTO_FREE char *archived_name = nullptr;
    fixture_write(fixture_join_path(directory, "default.ini"), "oops");
    profile_fixture_write(fixture_join_path(directory, "default.ini.bak"), 9, "");
    ProfileFile file = profile_fixture_open_with(directory, nullptr, PROFILE_DAMAGED);
    assert_true(profile_file_recover(&file, false, &archived_name));
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 1}});
    profile_file_close(&file);
    assert_int_equal(read_saved_money(directory), 501);
    assert_string_equal(fixture_read(fixture_join_path(directory, "default.ini.damaged-1")),
                        "oops");
    assert_contains(fixture_read(fixture_join_path(directory, "default.ini.damaged-1.bak")),
                    "money = 9");
}

TEST(test_open_profile_rejects_rename_and_survives_file_move)
{
    const Label directory = fixture_create_directory();
    ProfileFile file = profile_fixture_open(directory);
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 100}});
    AUTO_ERROR error = {};
    assert_false(profile_rename(directory.text, "default", "other", &error));
    assert_contains(error.message, "is in use; quit that game first");
    assert_int_equal(rename(file.path, fixture_join_path(directory, "other").text), 0);
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 20}});
    profile_file_close(&file);
    assert_int_equal(read_saved_money(directory), 620);
}

TEST(test_profile_name_validation)
{
    static const char *const VALID_NAMES[] = {"Zoë",   "Zoe\xcc\x88", "李小龍",      "ピーター",
                                              "हिन्दी", "น้ำ",          "O'Brien jr.", "7"};
    static const char *const INVALID_NAMES[] = {
        "",    "..",      ".x",        "a/b",
        "-x",  " a",      "a ",        "a\nb",
        "a=b", "a\033[m", "a\xc2\x9b", "a\xff",
        "a]",  "a;b",     "$(x)",      "abcdefghijklmnopqrstuvwxyz0123456"};
    for (int i = 0; i < COUNT_OF(VALID_NAMES); i++)
        assert_true(profile_name_is_valid(VALID_NAMES[i]));
    for (int i = 0; i < COUNT_OF(INVALID_NAMES); i++)
        assert_false(profile_name_is_valid(INVALID_NAMES[i]));
}

TEST(test_relative_xdg_path_is_ignored_and_new_directories_are_private)
{
    static const char *const CASES[][2] = {{"/data", "/data/trolley/profiles"},
                                           {"", "/home/x/.local/share/trolley/profiles"},
                                           {"data", "/home/x/.local/share/trolley/profiles"}};
    setenv("HOME", "/home/x", true);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        setenv("XDG_DATA_HOME", CASES[i][0], true);
        char *directory = get_profile_directory();
        assert_string_equal(directory, CASES[i][1]);
        free(directory);
    }
    const Label root = fixture_create_directory();
    struct stat status;
    assert_true(create_parent_directories(fixture_join_path(root, "a/b/file").text, nullptr));
    assert_int_equal(stat(fixture_join_path(root, "a").text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0700);
}

TEST(test_recovery_by_another_session_pays_win_once)
{
    const Label directory = fixture_create_directory();
    ProfileFile first = profile_fixture_open(directory);
    commit_result(&first, (RaceResult){.outcome = OUTCOME_LOSS});
    commit_result(&first, (RaceResult){.outcome = OUTCOME_LOSS});
    fixture_write(fixture_join_path(directory, "default.ini"), "oops");
    commit_result(&first, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 100}});
    ProfileFile second = profile_fixture_open_with(directory, nullptr, PROFILE_DAMAGED);
    AUTO_FREE char *archived_name = nullptr;
    assert_true(profile_file_recover(&second, true, &archived_name));
    assert_true(profile_file_flush(&first));
    profile_file_refresh(&second);
    assert_int_equal(get_dollars(&second), 600);
    profile_file_close(&first);
    profile_file_close(&second);
}

TEST(test_corruption_after_last_save_keeps_earnings_in_backup)
{
    const Label directory = fixture_create_directory();
    ProfileFile file = profile_fixture_open(directory);
    commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 100}});
    fixture_write(fixture_join_path(directory, "default.ini"), "oops");
    assert_false(profile_file_flush(&file));
    profile_file_close(&file);
    assert_contains(fixture_read(fixture_join_path(directory, "default.ini.bak")), "money = 600");
}

TEST(test_orphan_backup_is_kept_and_save_follows_symlink)
{
    const Label directory = fixture_create_directory();
    const Label path = fixture_join_path(directory, "default.ini");
    const Label link_target = fixture_join_path(fixture_create_directory(), "career");
    fixture_write(fixture_join_path(directory, "default.ini.bak"), "an old career");
    for (int is_linked = 0; is_linked < 2; is_linked++) {
        ProfileFile file = profile_fixture_open(directory);
        commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 1}});
        commit_result(&file, (RaceResult){.outcome = OUTCOME_WIN, .payout = {.prize = 1}});
        profile_file_close(&file);
        if (!is_linked)
            assert_true(rename(path.text, link_target.text) == 0 &&
                        symlink(link_target.text, path.text) == 0);
    }
    assert_contains(fixture_read(link_target), "money = 504");
    assert_string_equal(fixture_read(fixture_join_path(directory, "default.ini.bak.kept-1")),
                        "an old career");
}
