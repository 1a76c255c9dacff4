/* Tests of lobby addresses, message encoding, rule sharing and client-side prediction. */
#include "config/diff.h"
#include "net/server_race.h"
#include "race/prediction.h"
#include "support/fixture.h"
#include "support/test.h"

static Tuning *load_guest_tuning(const char *local_text, const char *host_text)
{
    return tuning_load(&(ConfigSources){.local_text = local_text, .host_text = host_text},
                       fixture_get_assets());
}

static uint64_t compute_race_hash(const Tuning *tuning, ModeId mode_id, const char *level_id,
                                  int tick_count)
{
    Race race;
    const BatchOptions batch =
        fixture_make_batch(tuning, mode_id, level_id, (Loadout){}, "average");
    fixture_start_race(&race, &batch, 11);
    while (race.tick < tick_count)
        race_step_solo(&race, AUTOPILOT_COMMAND);
    const uint64_t hash = race_hash_state(&race);
    race_free(&race);
    return hash;
}

TEST(test_lobby_address_parsing)
{
    static const char *const EQUIVALENT_INPUTS[] = {"BCDFG", "bcdfg", "  bCdFg ",
                                                    "trolley join BCDFG", "join bcdfg"};
    static const char *const INVALID_INPUTS[] = {"",       "BCDF",      "BCDFGH",      "ABCDE",
                                                 "BCDFG@", "BCDFG@a b", "BCDFG@$(id)", "B\033[2J"};
    LobbyAddress address;
    for (int i = 0; i < COUNT_OF(EQUIVALENT_INPUTS); i++) {
        assert_true(lobby_address_parse(&address, EQUIVALENT_INPUTS[i], nullptr));
        assert_string_equal(address.code.letters, "BCDFG");
        assert_string_equal(address.host, "");
    }
    assert_true(lobby_address_parse(&address, "bcdfg@Till-4.example", nullptr));
    assert_string_equal(address.host, "Till-4.example");
    for (int i = 0; i < COUNT_OF(INVALID_INPUTS); i++) {
        AUTO_ERROR error = {};
        assert_false(lobby_address_parse(&address, INVALID_INPUTS[i], &error));
        assert_true(error.message && *error.message);
    }
    for (int i = 0; i < 100; i++) {
        const LobbyCode code = lobby_code_generate();
        assert_true(lobby_address_parse(&address, code.letters, nullptr));
        assert_between(lobby_code_to_port(code), FIRST_PORT, FIRST_PORT + PORT_COUNT - 1);
    }
}

TEST(test_ticks_message_round_trips_and_rejects_truncation)
{
    for (int seed = 0; seed < 30; seed++) {
        Rng rng = rng_create_stream(3, seed);
        Message original = {.kind = MESSAGE_TICKS,
                            .ticks = {.race_number = 1,
                                      .clock_ms = 2,
                                      .acknowledged_tick = 3,
                                      .slack_ticks = -4,
                                      .checksum_tick = 60,
                                      .checksum = rng_generate(&rng),
                                      .is_last = true,
                                      .first_tick = 70000,
                                      .tick_count = seed}};
        for (int i = 0; i < seed * MAX_SEATS; i++) {
            Command *command = &original.ticks.commands[i / MAX_SEATS][i % MAX_SEATS];
            command->steer = (int8_t)(rng_generate_int(&rng, -1, 1) * STEER_FULL);
            command->buttons = rng_generate_bool(&rng, 0.5) ? BUTTON_AUTOPILOT : BUTTON_THROTTLE;
        }
        uint8_t bytes[2048];
        Message decoded;
        const size_t length = message_encode(&original, bytes, sizeof bytes);
        assert_true(message_decode(&decoded, bytes, length));
        assert_int_equal(decoded.ticks.slack_ticks, -4);
        assert_int_equal(decoded.ticks.first_tick, 70000);
        assert_int_equal(decoded.ticks.checksum, original.ticks.checksum);
        for (int i = 0; i < seed * MAX_SEATS; i++)
            assert_true(command_equals(decoded.ticks.commands[i / MAX_SEATS][i % MAX_SEATS],
                                       original.ticks.commands[i / MAX_SEATS][i % MAX_SEATS]));
        for (size_t prefix_length = 0; prefix_length < length; prefix_length++)
            assert_false(message_decode(&decoded, bytes, prefix_length));
    }
}

TEST(test_decode_rejects_escape_in_player_name)
{
    uint8_t bytes[256];
    Message message = {.kind = MESSAGE_LOBBY_REQUEST, .request = {.player = {.name = "Zoë X[2J"}}};
    const size_t length = message_encode(&message, bytes, sizeof bytes);
    assert_true(message_decode(&message, bytes, length));
    assert_string_equal(message.request.player.name, "Zoë X[2J");
    /* The encoder sends each character as its offset from the minimum value, 1. */
    *(uint8_t *)memchr(bytes, 'X' - 1, length) = '\033' - 1;
    assert_false(message_decode(&message, bytes, length));
}

TEST(test_player_info_is_limited_to_valid_loadout)
{
    const Ruleset *ruleset = &fixture_get_default_tuning()->rulesets[MODE_SWEEP];
    const Catalogue *catalogue = ruleset->catalogue;
    const PlayerInfo info = {
        .name = "Mallory",
        .vehicle = "tank",
        .hat = "rocket",
        .paint = "",
        .horn = "goat",
        .parts = {{"rocket", 9}, {"electric", 1}, {"top-speed", 9}, {"warp", 1}},
        .part_count = 4};
    const Player player = player_from_info(&info, ruleset);
    assert_int_equal(player.loadout.vehicle, 0);
    assert_int_equal(player.loadout.part_levels[catalogue_find_part(catalogue, "rocket")], 0);
    assert_int_equal(player.loadout.part_levels[catalogue_find_part(catalogue, "electric")], 1);
    assert_int_equal(player.loadout.part_levels[catalogue_find_part(catalogue, "top-speed")], 5);
    assert_null(player.cosmetics.hat);
    assert_string_equal(player.cosmetics.horn->id, "goat");
}

TEST(test_host_config_may_contain_only_rules)
{
    static const char *const INVALID_HOST_TEXTS[] = {
        "[track.bargain-hunt]\nprize = 9999999\n",
        "[rewards]\nfirst = 9999\n",
        "[keys]\nhorn = j\n",
        "[display]\nbell = on\n",
        "[rank.king]\nlike = bag-boy\n",
        "[cart.micro]\nlike = mega\n",
        "[track.mine]\nlike = bargain-hunt\nname = Mine\n",
        "[sweep]\nduration = 0\n",
        "[no-such]\nthing = 1\n",
        "gibberish"};
    for (int i = 0; i < COUNT_OF(INVALID_HOST_TEXTS); i++) {
        Tuning *tuning = load_guest_tuning("", INVALID_HOST_TEXTS[i]);
        assert_true(tuning->config.errors.count > 0);
        tuning_free(tuning);
    }
    Tuning *tuning = load_guest_tuning(
        "", "[sweep]\nduration = 20\n[track.mine]\nlike = bargain-hunt\nduration = 5\n");
    assert_int_equal(tuning->config.errors.count, 0);
    tuning_free(tuning);
}

TEST(test_guest_uses_host_rules_and_local_prices)
{
    const Tuning *host = fixture_load_tuning(STRING_LIST(
        "track.mine.like=everyday-shopper", "track.mine.layout=winding", "track.mine.prize=777777",
        "vehicle.speedy-shopper.speed=3", "pace.jog_speed=6", "product.tea.breaks=milk",
        "cart.micro.like=mega", "gear.wings.name=Wings", "gear.wings.price=1",
        "gear.wings.slot=engine", "gear.wings.speed_percent=90", "sweep.exotic_percent=100"));
    const Tuning *guest = fixture_load_tuning(
        STRING_LIST("track.everyday-shopper.prize=12", "pace.jog_speed=2", "mall.cash_min=40",
                    "mall.cash_max=5000", "cart.standard.price=5000", "product.gum.like=tea",
                    "product.gum.art=tea", "store.safely-market.flooring=carpet"));
    char *rules = config_diff_rules(&host->config);
    char *non_rules = config_diff_non_rules(&guest->config);
    Tuning *merged = load_guest_tuning(non_rules, rules);
    error_list_print(&merged->config.errors);
    assert_int_equal(merged->config.errors.count, 0);
    assert_null(strstr(rules, "777777"));
    assert_string_equal(ini_get_value(&merged->config.document, "track.everyday-shopper", "prize"),
                        "12");
    assert_int_equal(compute_race_hash(merged, MODE_MALL, "mine", 3000),
                     compute_race_hash(host, MODE_MALL, "mine", 3000));
    assert_int_equal(compute_race_hash(merged, MODE_SWEEP, "safely-market", 900),
                     compute_race_hash(host, MODE_SWEEP, "safely-market", 900));
    assert_int_not_equal(compute_race_hash(merged, MODE_SWEEP, "safely-market", 900),
                         compute_race_hash(guest, MODE_SWEEP, "safely-market", 900));
    tuning_free(merged);
    free(rules);
    free(non_rules);
}

TEST(test_prediction_applies_local_input_and_smooths_remote_correction)
{
    const Tuning *tuning = fixture_load_tuning(STRING_LIST("track.bargain-hunt.max_obstacles=0"));
    const Command commands[MAX_SEATS] = {{-STEER_FULL, BUTTON_THROTTLE},
                                         {STEER_FULL, BUTTON_THROTTLE}};
    Timeline timeline;
    Prediction prediction;
    timeline_start(&timeline, &tuning->rulesets[MODE_MALL], &(RaceSetup){.guest_count = 1});
    prediction_start(&prediction, &timeline, 0);
    const Body *local_body = race_get_vehicle(&prediction.displayed, 0).body;
    const Body *remote_body = race_get_vehicle(&prediction.displayed, 1).body;
    const double start_x[] = {local_body->position.x, remote_body->position.x};

    prediction_step(&prediction, commands[0]);
    assert_true(local_body->position.x < start_x[0]);
    while (prediction.displayed.tick < 12)
        prediction_step(&prediction, commands[0]);
    assert_near(remote_body->position.x, start_x[1]);

    for (int tick = 0; tick < 8; tick++)
        prediction_confirm_tick(&prediction, commands);
    prediction_resimulate(&prediction);
    const double error = vec_length(prediction.position_offsets[1]);
    assert_true(error > 0.5);
    assert_near(vec_length(prediction.position_offsets[0]), 0);
    prediction_step(&prediction, commands[0]);
    assert_between(remote_body->position.x - start_x[1], 0.01, error / 2);
    for (int tick = 0; tick < 6; tick++)
        prediction_step(&prediction, commands[0]);
    assert_true(vec_length(prediction.position_offsets[1]) < error / 4);
    prediction_free(&prediction);
    timeline_free(&timeline);
}
