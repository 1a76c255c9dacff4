/* Tests of INI parsing, layering, validation and key bindings. */
#include "config/ini_parser.h"
#include "modes/mall/mall.h"
#include "support/fixture.h"
#include "support/test.h"

static const Track *get_track(const Tuning *tuning, const char *id)
{
    const MallRules *rules = tuning->rules[MODE_MALL];
    const int index = FIND_RECORD_INDEX(rules->tracks, rules->track_count, id);
    assert_true(index >= 0);
    /* cmocka does not declare that a failed assertion never returns. */
    if (index < 0)
        abort();
    return &rules->tracks[index];
}

/* Loads text as the explicit configuration file "my.ini". The caller frees the result with
 * tuning_free(). */
static Tuning *load_tuning_from_text(const char *text)
{
    static Label path;
    path = fixture_join_path(fixture_create_directory(), "my.ini");
    fixture_write(path, text);
    return tuning_load(&(ConfigSources){.explicit_file = path.text}, fixture_get_assets());
}

TEST(test_default_track_values)
{
    static const struct {
        const char *id, *rival;
        int duration, max_obstacles, prize;
    } TRACKS[] = {
        {.id = "bargain-hunt",
         .rival = "cartmaster-1000",
         .duration = 60,
         .max_obstacles = 5,
         .prize = 1500},
        {.id = "everyday-shopper",
         .rival = "speedy-shopper",
         .duration = 120,
         .max_obstacles = 8,
         .prize = 4000},
        {.id = "black-friday-frenzy",
         .rival = "mega-mover",
         .duration = 180,
         .max_obstacles = 12,
         .prize = 9000},
        {.id = "clearance-chaos",
         .rival = "turbo-trolley",
         .duration = 300,
         .max_obstacles = 18,
         .prize = 20000},
    };
    const Tuning *tuning = fixture_load_tuning(nullptr);
    for (int i = 0; i < COUNT_OF(TRACKS); i++) {
        const Track *track = get_track(tuning, TRACKS[i].id);
        assert_string_equal(track->rival_vehicle, TRACKS[i].rival);
        assert_int_equal(track->duration_seconds, TRACKS[i].duration);
        assert_int_equal(track->max_obstacles, TRACKS[i].max_obstacles);
        assert_int_equal(track->prize_dollars, TRACKS[i].prize);
    }
}

TEST(test_later_layers_override_except_portable_defaults)
{
    const Label directory = fixture_create_directory();
    const Label paths[] = {
        fixture_join_path(directory, "system"), fixture_join_path(directory, "beside"),
        fixture_join_path(directory, "user"), fixture_join_path(directory, "named")};
    fixture_write(paths[0], "[track.bargain-hunt]\nduration=1\nprize=1\nmax_obstacles=1\n"
                            "water_share=1\ncash_share=1\n");
    fixture_write(paths[1], "[track.bargain-hunt]\nduration=60\nprize=2\nmax_obstacles=2\n");
    fixture_write(paths[2], "[track.bargain-hunt]\nmax_obstacles=3\nwater_share=3\n");
    fixture_write(paths[3], "[track.bargain-hunt]\nwater_share=4\ncash_share=4\n");
    const ConfigSources sources = {.system_file = paths[0].text,
                                   .portable_file = paths[1].text,
                                   .user_file = paths[2].text,
                                   .explicit_file = paths[3].text,
                                   .assignments = STRING_LIST("track.bargain-hunt.cash_share=6"),
                                   .assignment_count = 1};
    Tuning *tuning = tuning_load(&sources, fixture_get_assets());
    const Track *track = get_track(tuning, "bargain-hunt");
    assert_int_equal(track->duration_seconds, 1);
    assert_int_equal(track->prize_dollars, 2);
    assert_int_equal(track->max_obstacles, 3);
    assert_int_equal(track->water_weight, 4);
    assert_int_equal(track->cash_weight, 6);
    tuning_free(tuning);
}

TEST(test_like_inherits_unset_keys)
{
    Tuning *tuning =
        load_tuning_from_text("[track.sprint]\nlike = everyday-shopper\nduration = 20\n");
    assert_int_equal(tuning->config.errors.count, 0);
    assert_int_equal(get_track(tuning, "sprint")->duration_seconds, 20);
    assert_int_equal(get_track(tuning, "sprint")->prize_dollars, 4000);
    tuning_free(tuning);
}

TEST(test_new_sections_need_only_required_keys)
{
    Tuning *tuning = load_tuning_from_text(
        "[track.copy]\nlike = lunch-break\n"
        "[track.lunch-break]\nduration = 20\nmax_obstacles = 3\nprize = 9\nrival = basket\n"
        "[vehicle.basket]\nprice = 1\nspeed = 2\naccel = 1\ndecel = 1\ngrip = 1\nboost = 1\n"
        "brake = 1\nhealth = 50\nweight = 5\n[part.fins]\nprice = 5\nboost = 1\n");
    const Catalogue *catalogue = tuning_get_catalogue(tuning, MODE_MALL);
    assert_int_equal(tuning->config.errors.count, 0);
    assert_string_equal(get_track(tuning, "lunch-break")->name, "Lunch Break");
    assert_string_equal(get_track(tuning, "copy")->scenery, "bargain");
    assert_near(catalogue->parts[catalogue_find_part(catalogue, "fins")].stats.values[STAT_GRIP],
                0);
    tuning_free(tuning);
}

TEST(test_commands_are_accepted_only_from_user_and_explicit_files)
{
    const Label path = fixture_join_path(fixture_create_directory(), "my.ini");
    const ConfigSources sources[] = {{.system_file = path.text},
                                     {.portable_file = path.text},
                                     {.user_file = path.text},
                                     {.explicit_file = path.text}};
    fixture_write(path, "[jukebox]\nplay = playerctl open {}\nstop = true\n");
    for (int i = 0; i < COUNT_OF(sources); i++) {
        Tuning *tuning = tuning_load(&sources[i], fixture_get_assets());
        assert_int_equal(tuning->config.errors.count, i < 2);
        tuning_free(tuning);
    }
}

TEST(test_ini_syntax_variants_are_equivalent)
{
    static const char *const CASES[] = {
        "\xef\xbb\xbf[track.bargain-hunt]\r\nprize = 77\r\nbonus = yes\r\nlayout = split\r\n",
        "  [ Track.Bargain-Hunt ]\n\tPRIZE\t=\t77\n    Bonus=ON\n  layout = Split",
        "[track.bargain-hunt] ; mine\nprize: 77 # more\nbonus = true ; yes\nlayout = \"split\"\n",
        "[track.bargain-hunt]\rprize = '77'\rbonus = 1\rlayout = split\r",
        "[track.bargain-hunt]\n\xc2\xa0prize\xc2\xa0=77;more\nbonus=yes#!\nlayout=split\n",
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tuning *tuning = load_tuning_from_text(CASES[i]);
        error_list_print(&tuning->config.errors);
        assert_int_equal(tuning->config.errors.count, 0);
        assert_int_equal(get_track(tuning, "bargain-hunt")->prize_dollars, 77);
        assert_true(get_track(tuning, "bargain-hunt")->is_bonus);
        assert_int_equal(get_track(tuning, "bargain-hunt")->layout, LAYOUT_SPLIT);
        tuning_free(tuning);
    }
}

TEST(test_errors_report_file_line_and_cause)
{
    static const struct {
        const char *text, *message;
    } CASES[] = {
        {"[track.bargain-hunt]\nprize = 1,500\n", "my.ini:2: prize: '1,500' is not an integer"},
        {"[mall]\n\nbounce = nan\n", "my.ini:3: bounce: 'nan' is not a number from 0 to 1"},
        {"[mall]\nbounce = 2\n", "my.ini:2: bounce: '2' is not a number from 0 to 1"},
        {"[mall]\nbounce = 0\nbounce = 1\n", "my.ini:3: 'bounce' is already set on line 2"},
        {"[mall]\nbonuce = 1\n",
         "my.ini:2: unknown key 'bonuce' in [mall]; did you mean 'bounce'?"},
        {"[vehicle.mega-mover]\ntop_speed = 1\n", "did you mean 'speed'?"},
        {"[track.bargin-hunt]\nprize = 1\n", "requires 'like = ID'; did you mean 'bargain-hunt'?"},
        {"[part.turbbo]\nprice = 1\n", "did you mean 'turbo'?"},
        {"[track.sprint]\nprize = 1\n", "or these keys: duration max_obstacles rival"},
        {"[track.bargain-hunt]\nlike = clearance-chaos\n",
         "my.ini:2: like: built-in section [track.bargain-hunt] cannot inherit"},
        {"[part.turbo]\nname = Caf\xe9\n", "my.ini:2: name: 'Caf?' is not printable UTF-8"},
        {"[mal]\n", "my.ini:1: unknown section [mal]; did you mean 'mall'?"},
        {"bounce = 1\n", "my.ini:1: key 'bounce' is outside any [section]"},
        {"[mall]\nbounce\n", "my.ini:2: expected 'key = value'"},
        {"[track.bargain-hunt]\nrival = bus\n", "my.ini:2: rival: unknown vehicle 'bus'"},
        {"[track.a]\nlike = b\n[track.b]\nlike = a\n", "my.ini:2: like: inheritance is circular"},
        {"[part.fins]\nlike = turbo\nart = fins\n", "my.ini:3: art: unknown part asset 'fins'"},
        {"[keys]\nhorn = w\n", "my.ini:2: horn: 'w' is already bound to up"},
        {"[mall]\nbounce = \033[2J\n", "my.ini:2: the line contains a control character"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tuning *tuning = load_tuning_from_text(CASES[i].text);
        assert_contains(tuning->config.errors.messages[0], CASES[i].message);
        tuning_free(tuning);
    }
}

TEST(test_errors_are_sorted_by_line)
{
    Tuning *tuning = load_tuning_from_text("[sweep]\nduration = x\n[display]\nfps = y\nnonsense\n");
    assert_int_equal(tuning->config.errors.count, 3);
    assert_contains(tuning->config.errors.messages[0], "my.ini:2:");
    assert_contains(tuning->config.errors.messages[1], "my.ini:4:");
    tuning_free(tuning);
}

TEST(test_default_bindings_have_no_conflicts)
{
    const Bindings *bindings = &fixture_load_tuning(nullptr)->preferences.keys;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const bool sweep_only = action >= ACTION_SPRINT && action <= ACTION_MAP;
        assert_true(bindings_validate_action(bindings, action, nullptr));
        for (int i = 0; i < bindings->keys[action].count; i++)
            assert_int_equal(bindings_find_action(
                                 bindings,
                                 sweep_only ? MODES[MODE_SWEEP].mode->actions : DEFAULT_ACTIONS,
                                 (Input){.key = key_from_name(bindings->keys[action].words[i])}),
                             action);
    }
}

TEST(test_custom_binding_overrides_sweep_default)
{
    const Bindings *bindings = &fixture_load_tuning(STRING_LIST("keys.left=q", "keys.leave=x",
                                                                "keys.horn=f", "keys.right=e"))
                                    ->preferences.keys;
    const ActionSet action_sets[] = {DEFAULT_ACTIONS, MODES[MODE_SWEEP].mode->actions};
    for (int i = 0; i < COUNT_OF(action_sets); i++) {
        assert_int_equal(bindings_find_action(bindings, action_sets[i], (Input){.key = 'q'}),
                         ACTION_LEFT);
        assert_int_equal(bindings_find_action(bindings, action_sets[i], (Input){.key = 'f'}),
                         ACTION_HORN);
        assert_int_equal(bindings_find_action(bindings, action_sets[i], (Input){.key = 'e'}),
                         ACTION_RIGHT);
    }
}

TEST(test_all_errors_are_reported_including_overridden_values)
{
    const Label path = fixture_join_path(fixture_create_directory(), "my.ini");
    fixture_write(path, "[mall]\nbounce = 7\nfun = 1\n[display]\nfps = many\n");
    Tuning *tuning = tuning_load(&(ConfigSources){.explicit_file = path.text,
                                                  .assignments = STRING_LIST("mall.bounce=0"),
                                                  .assignment_count = 1},
                                 fixture_get_assets());
    assert_int_equal(tuning->config.errors.count, 3);
    tuning_free(tuning);
}

TEST(test_file_size_limit_is_one_mebibyte)
{
    constexpr int MAX_FILE_BYTES = 1 << 20;
    static char text[MAX_FILE_BYTES + 2] = "[mall]\nbounce = 0 ;";
    memset(text + strlen(text), 'x', MAX_FILE_BYTES - strlen(text));
    Tuning *tuning = load_tuning_from_text(text);
    assert_int_equal(tuning->config.errors.count, 0);
    tuning_free(tuning);
    text[MAX_FILE_BYTES] = 'x';
    tuning = load_tuning_from_text(text);
    assert_contains(tuning->config.errors.messages[0], "larger than 1 MiB");
    tuning_free(tuning);
}

TEST(test_only_relevant_rule_changes_mark_race_as_tuned)
{
    static const struct {
        const char *text;
        bool is_tuned;
    } CASES[] = {
        {"[mall]\nbounce = 0.250\n[driver.idle]\nlike = novice\n", false},
        {"[display]\nfps = 5\n[track.bargain-hunt]\nname = Mine\nprize = 9\n", false},
        {"[track.clearance-chaos]\nduration = 9\n[part.fins]\nlike = turbo\nspeed = 9\n", false},
        {"[track.bargain-hunt]\nduration = 600\n", true},
        {"[vehicle.cartmaster-1000]\nspeed = 3\n", true},
        {"[physics]\nspeed_scale = 4\n", true},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tuning *tuning = load_tuning_from_text(CASES[i].text);
        assert_int_equal(tuning->config.errors.count, 0);
        assert_int_equal(tuning_has_changed_rules(tuning, MODE_MALL, &(RaceSetup){}),
                         CASES[i].is_tuned);
        tuning_free(tuning);
    }
}
