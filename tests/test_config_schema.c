/* Tests of choice storage, family counts, the hashes of the rules, and the race ID. */
#include "base/alloc.h"
#include "config/diff.h"
#include "config/rules_hash.h"
#include "modes/mall/mall.h"
#include "support/fixture.h"
#include "support/test.h"

/* The caller frees the result. */
static Tuning *load_tuning(const char *local_text, const char *host_text)
{
    Tuning *tuning = tuning_load(&(ConfigSources){.local_text = local_text, .host_text = host_text},
                                 fixture_get_assets());
    error_list_print(&tuning->config.errors);
    assert_int_equal(tuning->config.errors.count, 0);
    return tuning;
}

/* Also asserts that text does not affect the hash of the defaults. */
static uint64_t hash_rules(const char *text)
{
    Tuning *tuning = load_tuning(text, nullptr);
    const uint64_t hash = config_hash_rules(&tuning->config);
    assert_int_equal(config_hash_default_rules(&tuning->config),
                     config_hash_rules(&fixture_get_default_tuning()->config));
    tuning_free(tuning);
    return hash;
}

TEST(test_choice_is_stored_and_loaded_with_the_size_of_its_field)
{
    typedef struct {
        enum : uint8_t { BYTE_FIRST, BYTE_SECOND } byte;
        uint8_t byte_guard;
        enum : uint16_t { SHORT_FIRST, SHORT_SECOND } half;
        uint32_t half_guard;
        enum : int { INT_FIRST, INT_SECOND } word;
        uint32_t word_guard;
        enum : uint64_t { LONG_FIRST, LONG_SECOND } wide;
    } Record;
    const Setting settings[] = {{FIELD(Record, byte), AS_CHOICE("first", "second")},
                                {FIELD(Record, half), AS_CHOICE("first", "second")},
                                {FIELD(Record, word), AS_CHOICE("first", "second")},
                                {FIELD(Record, wide), AS_CHOICE("first", "second")}};
    Record record;
    memset(&record, 0xff, sizeof record);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        assert_true(setting_parse(&settings[i], "second", &record));
        assert_false(setting_parse(&settings[i], "third", &record));
        AUTO_FREE char *text = setting_format(&settings[i], &record);
        assert_string_equal(text, "second");
        assert_true(setting_values_match(&settings[i], "second", "SECOND"));
        assert_false(setting_values_match(&settings[i], "second", "first"));
    }
    assert_true(record.byte == BYTE_SECOND && record.half == SHORT_SECOND);
    assert_true(record.word == INT_SECOND && record.wide == LONG_SECOND);
    assert_int_equal(record.byte_guard, UINT8_MAX);
    assert_int_equal(record.half_guard, UINT32_MAX);
    assert_int_equal(record.word_guard, UINT32_MAX);
}

TEST(test_family_count_includes_added_sections)
{
    const int default_count = config_count_family(&fixture_get_default_tuning()->config, "track");
    Tuning *tuning = load_tuning("[track.a]\nlike = bargain-hunt\n", nullptr);
    const MallRules *rules = tuning->rules[MODE_MALL];
    assert_int_equal(rules->track_count, default_count + 1);
    assert_int_equal(config_count_family(&tuning->config, "track"), rules->track_count);
    assert_int_equal(config_count_family(&tuning->config, "trac"), 0);
    assert_int_equal(config_count_family(&tuning->config, "keys"), 0);
    tuning_free(tuning);
}

TEST(test_rules_hash_ignores_number_format_comments_and_key_order)
{
    assert_int_equal(hash_rules("[track.bargain-hunt]\nduration = +060\n"), hash_rules(""));
    assert_int_equal(hash_rules("[pace]\njog_speed = 6\n[track.bargain-hunt]\nduration = 20\n"
                                "layout = split\nsolids = wall, planter\n"),
                     hash_rules("; Comment\n[Track.Bargain-Hunt]\n  SOLIDS=Wall planter\n"
                                "layout='SPLIT' # Comment\n\nduration:20\n"
                                "[pace]\njog_speed = 0.60e1\n"));
}

TEST(test_rules_hash_ignores_economy_and_preferences)
{
    assert_int_equal(hash_rules("[track.bargain-hunt]\nprize = 1\nlight = ahead\n"
                                "[display]\nunits = mph\n[song.a]\nuri = a\nbpm = 100\n"),
                     hash_rules(""));
}

TEST(test_rules_hash_depends_on_values_ids_and_section_order)
{
    static const char *const TEXTS[] = {
        "",
        "[pace]\njog_speed = 6\n",
        "[pace]\njog_speed = 6.000000000000001\n",
        "[track.bargain-hunt]\nduration = 61\n",
        "[track.bargain-hunt]\nlayout = split\n",
        "[track.bargain-hunt]\nrival = mega-mover\n",
        "[track.bargain-hunt]\nsolids = wall, planter\n",
        "[track.bargain-hunt]\nsolids = planter, wall\n",
        "[track.a]\nlike = bargain-hunt\n",
        "[track.b]\nlike = bargain-hunt\n",
        "[track.a]\nlike = bargain-hunt\n[track.b]\nlike = bargain-hunt\n",
        "[track.b]\nlike = bargain-hunt\n[track.a]\nlike = bargain-hunt\n",
    };
    uint64_t hashes[COUNT_OF(TEXTS)];
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        hashes[i] = hash_rules(TEXTS[i]);
        for (int j = 0; j < i; j++)
            assert_int_not_equal(hashes[i], hashes[j]);
    }
}

TEST(test_rules_hash_ignores_order_of_families)
{
    assert_int_equal(
        hash_rules("[track.a]\nlike = bargain-hunt\n[vehicle.a]\nlike = mega-mover\n"),
        hash_rules("[vehicle.a]\nlike = mega-mover\n[track.a]\nlike = bargain-hunt\n"));
}

TEST(test_client_with_host_diff_has_the_rules_hash_of_the_host)
{
    Tuning *host = load_tuning("[track.a]\nlike = b\nduration = 20\n"
                               "[track.b]\nlike = bargain-hunt\nlayout = split\n"
                               "[product.milk]\nbreaks = oil\n[pace]\njog_speed = 6\n",
                               nullptr);
    char *diff = config_diff_rules(&host->config);
    Tuning *client = load_tuning("[display]\nunits = mph\n", diff);
    assert_int_equal(config_hash_rules(&client->config), config_hash_rules(&host->config));
    tuning_free(client);
    free(diff);
    tuning_free(host);
}

typedef struct {
    uint64_t protocol_hash;
    RaceId race_id;
} BuildIdentity;

/* Identifies a build in whose embedded trolley.ini the first occurrence of original is replaced. */
static BuildIdentity identify_build(const char *original, const char *replacement)
{
    AssetStore assets = asset_store_open();
    AssetFile *file = &assets.files[assets_find_file(&assets, "trolley.ini") - assets.files];
    assert_contains(file->bytes, original);
    const char *match = strstr(file->bytes, original);
    AUTO_FREE char *text = format_string("%.*s%s%s", (int)(match - file->bytes), file->bytes,
                                         replacement, match + strlen(original));
    file->bytes = text;
    file->size = strlen(text);
    Tuning *tuning = tuning_load(&(ConfigSources){}, &assets);
    assert_int_equal(tuning->config.errors.count, 0);
    const BuildIdentity identity = {.protocol_hash = tuning_hash_protocol(tuning),
                                    .race_id = tuning_identify_race(tuning, MODE_SWEEP, 0)};
    tuning_free(tuning);
    asset_store_close(&assets);
    return identity;
}

TEST(test_race_id_and_protocol_hash_depend_on_default_rules_but_not_comments_or_economy)
{
    static const struct {
        const char *original, *replacement;
        bool changes_rule;
    } CASES[] = {
        {.original = "\n[pace]", .replacement = "\n; Comment\n\n[pace] ; Comment"},
        {.original = "\nstarting_money = ", .replacement = "\nstarting_money = 1"},
        {.original = "\nprize = ", .replacement = "\nprize = 1"},
        {.original = "\njog_speed = ", .replacement = "\njog_speed = 1", .changes_rule = true}};
    const Tuning *defaults = fixture_get_default_tuning();
    const RaceId default_id = tuning_identify_race(defaults, MODE_SWEEP, 0);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const BuildIdentity identity = identify_build(CASES[i].original, CASES[i].replacement);
        assert_int_equal(identity.protocol_hash != tuning_hash_protocol(defaults),
                         CASES[i].changes_rule);
        assert_int_equal(identity.race_id.rules_hash != default_id.rules_hash,
                         CASES[i].changes_rule);
        assert_int_equal(identity.race_id.simulation_version, SIMULATION_VERSION);
    }
}

/* A host sends its changed rules to the clients, so they must not affect the protocol hash. */
TEST(test_user_rule_changes_race_id_but_not_protocol_hash)
{
    static const struct {
        const char *text;
        bool changes_rule;
    } CASES[] = {{.text = "; Comment\n[track.bargain-hunt]\nprize = 1\n[rewards]\nfirst = 9\n"},
                 {.text = "[track.bargain-hunt]\nduration = 61\n", .changes_rule = true}};
    const Tuning *defaults = fixture_get_default_tuning();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tuning *tuning = load_tuning(CASES[i].text, nullptr);
        assert_int_equal(tuning_identify_race(tuning, MODE_MALL, 0).rules_hash !=
                             tuning_identify_race(defaults, MODE_MALL, 0).rules_hash,
                         CASES[i].changes_rule);
        assert_int_equal(tuning_hash_protocol(tuning), tuning_hash_protocol(defaults));
        tuning_free(tuning);
    }
}

TEST(test_race_id_depends_on_mode_and_level)
{
    const Tuning *tuning = fixture_get_default_tuning();
    const uint64_t hash = tuning_identify_race(tuning, MODE_MALL, 0).rules_hash;
    assert_int_not_equal(tuning_identify_race(tuning, MODE_MALL, 1).rules_hash, hash);
    assert_int_not_equal(tuning_identify_race(tuning, MODE_SWEEP, 0).rules_hash, hash);
}

TEST(test_race_id_ignores_rules_of_other_modes_and_levels)
{
    Tuning *tuning =
        load_tuning("[pace]\njog_speed = 2\n[track.everyday-shopper]\nduration = 61\n", nullptr);
    const Tuning *defaults = fixture_get_default_tuning();
    assert_int_equal(tuning_identify_race(tuning, MODE_MALL, 0).rules_hash,
                     tuning_identify_race(defaults, MODE_MALL, 0).rules_hash);
    assert_int_not_equal(tuning_identify_race(tuning, MODE_MALL, 1).rules_hash,
                         tuning_identify_race(defaults, MODE_MALL, 1).rules_hash);
    assert_int_not_equal(tuning_identify_race(tuning, MODE_SWEEP, 0).rules_hash,
                         tuning_identify_race(defaults, MODE_SWEEP, 0).rules_hash);
    tuning_free(tuning);
}
