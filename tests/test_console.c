/* Tests each console command in an App without a terminal. */
#include "modes/sweep/cheats.h"
#include "screens/console_interpreter.h"
#include "screens/menu.h"
#include "screens/registry.h"
#include "screens/solo_race.h"
#include "support/session_fixture.h"
#include "support/sweep_fixture.h"
#include "support/test.h"
#include "view/sweep/effects.h"

#include <time.h>

static App app;
static Console console;
static ProfileFile profile_file;

/* Resets app to a new profile, with the console open over the main menu. */
static void open_menu(void)
{
    static const ConfigSources SOURCES = {};
    static const Overrides OVERRIDES = {};
    Tuning *tuning = (Tuning *)fixture_get_default_tuning();
    if (app.tuning) {
        app_pop_to_screen(&app, nullptr);
        app_free(&app);
        console_free(&console);
        profile_file_close(&profile_file);
    }
    profile_file = profile_fixture_open(fixture_create_directory());
    app = (App){.tuning = tuning,
                .sources = &SOURCES,
                .overrides = &OVERRIDES,
                .assets = fixture_get_assets(),
                .profile_file = &profile_file,
                .screens = &SCREEN_REGISTRY,
                .next_seed = 1,
                .audio = {.settings = &app.preferences.sound}};
    app_load_preferences(&app);
    app_push_screen(&app, SCREEN_REGISTRY.main_menu);
    menu_open_console(&app);
}

static void open_race(RaceOptions options)
{
    open_menu();
    app_pop_screen(&app);
    start_solo_race(&app, options);
    menu_open_console(&app);
}

/* Returns the last line of the console's reply. */
static const char *submit_line(const char *line)
{
    console_submit_line(&console, &app, line);
    return console.lines[CONSOLE_LINE_COUNT - 1];
}

static const char *submit_cheat(const char *line)
{
    const char *reply = submit_line(line);
    return console.pending_command ? submit_line("y") : reply;
}

/* Sends input to the top screen, as the main loop does. */
static void press_key(Key key)
{
    const Input input = {
        .kind = INPUT_KEY, .key = key, .glyph = key >= ' ' && key <= '~' ? key : 0};
    const InputEvent event = {.input = input,
                              .action = bindings_find_menu_action(&app.preferences.keys, input)};
    app.stack.top->type->handle_input(&app, app.stack.top, event);
}

static void type_line(const char *line)
{
    for (; *line; line++)
        press_key((Key)*line);
    press_key(CODE_ENTER);
}

static Race *open_sweep(void)
{
    open_race((RaceOptions){.mode_id = MODE_SWEEP});
    return &app.race->timeline.race;
}

TEST(test_help_lists_every_command)
{
    open_menu();
    submit_line("help");
    assert_string_equal(console.lines[CONSOLE_LINE_COUNT - 2],
                        "Anywhere: help, coupons [N], money [N], xp N, unlock, max, daily, reset");
    assert_string_equal(console.lines[CONSOLE_LINE_COUNT - 1],
                        "In Store Sweep: cart TYPE, nitro, restock, win, finish, time SECONDS, tp "
                        "ITEM|checkout, freeze, topple [all], pa [EVENT], honk, say TEXT");
}

TEST(test_only_first_cheat_requires_confirmation)
{
    open_menu();
    assert_contains(submit_line("coupons"), "(y/n)");
    assert_contains(submit_line("n"), "Nothing was changed");
    assert_contains(submit_line("coupons"), "(y/n)");
    assert_contains(submit_line("money"), "Nothing was changed");
    assert_false(profile_has_cheated(&profile_file.profile));
    assert_int_equal(get_coupons(&profile_file), 200);
    submit_line("coupons");
    submit_line("Y");
    assert_true(profile_has_cheated(&profile_file.profile));
    type_line("  COUPONS   5 ");
    assert_int_equal(get_coupons(&profile_file), 10205);
}

TEST(test_money_and_xp_are_granted_with_promotion_bonuses)
{
    open_menu();
    submit_cheat("money");
    submit_cheat("money 7");
    submit_cheat("xp 550");
    assert_int_equal(get_dollars(&profile_file), 10507);
    assert_string_equal(app_make_player(&app, MODE_SWEEP).name, "Shelf Stacker");
    assert_int_equal(get_coupons(&profile_file), 200 + 150 + 200);
}

TEST(test_unlock_saves_every_item_in_both_catalogues)
{
    open_menu();
    submit_cheat("unlock");
    profile_file_refresh(&profile_file);
    for (int i = 0; i < app.tuning->catalogues.count; i++) {
        const Catalogue *catalogue = &app.tuning->catalogues.items[i];
        for (int vehicle = 0; vehicle < catalogue->vehicle_count; vehicle++) {
            assert_true(inventory_has_vehicle(app_get_inventory(&app), catalogue, vehicle));
            for (int part = 0; part < catalogue->part_count; part++)
                assert_true(inventory_get_part_level(app_get_inventory(&app), catalogue, vehicle,
                                                     part) > 0);
        }
    }
    assert_int_equal(get_dollars(&profile_file), 500);
    assert_int_equal(get_coupons(&profile_file), 200);
}

TEST(test_max_grants_engines_equips_rocket_and_maximizes_upgrades)
{
    open_menu();
    const Catalogue *catalogue = tuning_get_catalogue(app.tuning, MODE_SWEEP);
    submit_cheat("max");
    profile_file_refresh(&profile_file);
    const Loadout loadout = app_make_player(&app, MODE_SWEEP).loadout;
    for (int part = 0; part < catalogue->part_count; part++) {
        const Item *item = &catalogue->parts[part];
        assert_int_equal(inventory_get_part_level(app_get_inventory(&app), catalogue, 0, part) > 0,
                         item->slot == SLOT_UPGRADE || item->slot == SLOT_ENGINE ||
                             item->price == 0);
        if (item->slot == SLOT_UPGRADE || item->slot == SLOT_ENGINE)
            assert_int_equal(loadout.part_levels[part],
                             item->slot == SLOT_UPGRADE ? 5 : text_equals(item->id, "rocket"));
    }
}

TEST(test_daily_sets_challenge_progress_to_goal_minus_one)
{
    open_menu();
    const int64_t day = day_from_unix_time(time(nullptr));
    submit_cheat("daily");
    submit_cheat("daily");
    const DailyChallenges challenges =
        rewards_get_daily_challenges(&profile_file.career->rewards, day);
    for (int i = 0; i < challenges.count; i++)
        assert_int_equal(progression_get_challenge_progress(&profile_file.profile.document,
                                                            challenges.items[i], day),
                         challenges.items[i]->goal - 1);
    assert_int_equal(get_coupons(&profile_file), 200);
}

TEST(test_reset_requires_confirmation_ends_race_and_replaces_profile)
{
    open_sweep();
    submit_cheat("coupons");
    assert_contains(submit_line("reset"), "(y/n)");
    submit_line("no");
    assert_int_equal(get_coupons(&profile_file), 10200);
    submit_cheat("reset");
    assert_int_equal(get_coupons(&profile_file), 200);
    assert_false(profile_has_cheated(&profile_file.profile));
    assert_ptr_equal(app.stack.top->type, SCREEN_REGISTRY.main_menu);
    assert_null(app.race);
    assert_contains(app.notice.text, "kept as");
}

TEST(test_cart_changes_vehicle_for_current_race_only)
{
    const Race *race = open_sweep();
    submit_cheat("cart choo-choo");
    assert_string_equal(get_sweep_world(race)->entrants[0].vehicle->item.id, "choo-choo");
    assert_near(race_get_vehicle(race, 0).handling->mass, 130);
    assert_int_equal(app_make_player(&app, MODE_SWEEP).loadout.vehicle, 0);
}

TEST(test_nitro_fills_boost_meter)
{
    const Race *race = open_sweep();
    get_sweep_player(race)->body.boost_meter = 0;
    submit_cheat("nitro");
    assert_near(get_sweep_player(race)->body.boost_meter, 1);
}

TEST(test_topple_affects_one_or_all_shelves_and_restock_restores_them)
{
    const Race *race = open_sweep();
    submit_cheat("topple");
    assert_int_equal(sweep_fixture_count_fallen(race), 1);
    submit_cheat("topple all");
    assert_true(sweep_fixture_count_fallen(race) > 50);
    submit_cheat("restock");
    assert_int_equal(sweep_fixture_count_fallen(race) + sweep_fixture_count_dropped(race), 0);
}

TEST(test_win_completes_list_and_tp_moves_to_checkout)
{
    Race *race = open_sweep();
    submit_cheat("win");
    assert_int_equal(get_sweep_player(race)->item_count, get_sweep_world(race)->list.item_count);
    assert_int_equal(race_get_result(race, 0).outcome, OUTCOME_RACING);
    submit_cheat("tp checkout");
    assert_true(sweep_fixture_run_until(race, JOG, EVENT_CHECKOUT, 2 * TICKS_PER_SECOND));
}

TEST(test_tp_accepts_product_id_or_name)
{
    Race *race = open_sweep();
    const ShoppingList *list = &get_sweep_world(race)->list;
    for (int entry = 0; entry < list->entry_count; entry++) {
        const Product *product = &sweep_fixture_get_rules()->products[list->entries[entry].product];
        assert_string_equal(
            submit_cheat(format_label("tp %s", entry % 2 ? product->id : product->name).text),
            "Whoosh.");
        sweep_fixture_run(race, COAST, TICKS_PER_SECOND);
    }
    assert_int_equal(get_sweep_player(race)->item_count, list->item_count);
}

TEST(test_finish_checks_out_once_and_marks_record_as_tuned)
{
    const Race *race = open_sweep();
    submit_cheat("finish");
    assert_int_equal(race_get_result(race, 0).outcome, OUTCOME_WIN);
    assert_contains(submit_cheat("finish"), "requires a running race");
    assert_int_equal(get_sweep_state(race)->finisher_count, 1);
    race_session_finish(app.race);
    assert_int_equal(
        records_get(&profile_file.profile.document, make_record_key("sweep", "safely-market", true))
            .win_count,
        1);
    assert_int_equal(records_get(&profile_file.profile.document,
                                 make_record_key("sweep", "safely-market", false))
                         .race_count,
                     0);
}

TEST(test_time_sets_remaining_seconds)
{
    Race *race = open_sweep();
    sweep_fixture_run(race, COAST, 100);
    submit_cheat("time 2");
    sweep_fixture_run(race, COAST, 2 * TICKS_PER_SECOND - 1);
    assert_true(race_is_running(race));
    race_step_solo(race, COAST);
    assert_false(race_is_running(race));
}

TEST(test_freeze_toggles_bot_movement)
{
    Race *race = open_sweep();
    for (int unfrozen = 0; unfrozen <= 1; unfrozen++) {
        submit_cheat("freeze");
        sweep_fixture_run(race, COAST, 2 * TICKS_PER_SECOND);
        for (int seat = 1; seat < SWEEP_SEAT_COUNT; seat++)
            assert_int_equal(vec_distance(get_sweep_state(race)->racers[seat].body.position,
                                          get_sweep_world(race)->map.start_positions[seat]) > 0,
                             unfrozen);
    }
}

TEST(test_pa_honk_and_say_are_not_cheats)
{
    const Race *race = open_sweep();
    const SweepEffects *effects = app.race->presenter.view_state;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        submit_line(format_label("pa %s", dialogue_get_topic_name(topic)).text);
        assert_int_equal(effects->cue.topic, topic);
    }
    submit_line("pa");
    assert_int_equal(effects->cue.topic, TOPIC_IDLE);
    submit_line("say Mind  the Eggs");
    assert_string_equal(effects->bubbles[0].text, "Mind  the Eggs");
    submit_line("honk");
    session_fixture_step(app.race);
    assert_int_equal(get_sweep_player(race)->damage.honk_count, 1);
    assert_false(profile_has_cheated(&profile_file.profile));
}

TEST(test_announcement_requested_before_start_survives_first_tick)
{
    open_sweep();
    submit_line("pa topple");
    session_fixture_step(app.race);
    assert_int_equal(((const SweepEffects *)app.race->presenter.view_state)->cue.topic,
                     TOPIC_TOPPLE);
}

TEST(test_invalid_command_reports_error_and_changes_nothing)
{
    static const char *const CASES[][2] = {
        {"cupons", "coupons"},
        {"zzzzzzzz", "try help"},
        {"help me", "Usage: help"},
        {"coupons -1", "not an integer"},
        {"coupons 1 2", "not an integer"},
        {"money lots", "not an integer"},
        {"money 99999999999999999999", "not an integer"},
        {"xp", "Usage: xp N"},
        {"xp 1.5", "not an integer"},
        {"unlock all", "Usage: unlock"},
        {"max 5", "Usage: max"},
        {"daily 1", "Usage: daily"},
        {"reset y", "Usage: reset"},
        {"cart", "Usage: cart TYPE"},
        {"cart %s%n", "ground-scraper"},
        {"nitro 9", "Usage: nitro"},
        {"restock eggs", "Usage: restock"},
        {"win now", "Usage: win"},
        {"finish 1", "Usage: finish"},
        {"time", "Usage: time SECONDS"},
        {"time -5", "not an integer"},
        {"time 1801", "not an integer"},
        {"tp", "Usage: tp"},
        {"tp egs", "eggs"},
        {"tp tv", "Unknown product 'tv' in this store"},
        {"freeze me", "Usage: freeze"},
        {"topple 3", "topple all"},
        {"pa weather", "kombucha"},
        {"honk honk", "Usage: honk"},
        {"say", "Usage: say TEXT"},
        {"say I should like to speak to whoever is in charge of all these shelves",
         "the limit is 55"},
    };
    const Race *race = open_sweep();
    const uint64_t hash = race_hash_state(race);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(submit_line(CASES[i][0]), CASES[i][1]);
        assert_null(console.pending_command);
    }
    assert_int_equal(race_hash_state(race), hash);
    assert_false(profile_has_cheated(&profile_file.profile));
}

TEST(test_race_commands_are_rejected_in_menus_and_other_modes)
{
    static const char *const LINES[] = {"cart mega", "nitro",  "restock", "win",
                                        "finish",    "time 1", "tp eggs", "freeze",
                                        "topple",    "pa",     "honk",    "say hi"};
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        if (mode_id == MODE_SWEEP)
            open_menu();
        else
            open_race((RaceOptions){.mode_id = mode_id});
        for (int i = 0; i < COUNT_OF(LINES); i++)
            assert_contains(submit_line(LINES[i]), "requires a running race in Store Sweep");
    }
}

TEST(test_console_is_disabled_in_multiplayer_and_arcade)
{
    static LobbySession lobby;
    static ArcadeSession arcade;
    for (int i = 0; i < 2; i++) {
        open_menu();
        app_pop_screen(&app);
        app.lobby = i == 0 ? &lobby : nullptr;
        app.arcade = i == 1 ? &arcade : nullptr;
        press_key('`');
        assert_ptr_equal(app.stack.top->type, SCREEN_REGISTRY.main_menu);
        assert_contains(app.notice.text,
                        i == 0 ? "unavailable in multiplayer" : "unavailable in the arcade");
    }
}

TEST(test_only_race_cheats_make_timeline_unverifiable)
{
    static const char *const CHEATS[] = {"cart mega", "nitro",       "restock", "win",   "finish",
                                         "time 9",    "tp checkout", "freeze",  "topple"};
    static const char *const OTHER_LINES[] = {"pa", "honk", "say hi", "coupons", "time -1"};
    for (int i = 0; i < COUNT_OF(CHEATS); i++) {
        open_sweep();
        for (int j = 0; j < COUNT_OF(OTHER_LINES); j++)
            submit_cheat(OTHER_LINES[j]);
        assert_true(app.race->timeline.verifiable);
        submit_cheat(CHEATS[i]);
        assert_false(app.race->timeline.verifiable);
    }
}

TEST(test_cheat_in_watch_mode_does_not_mark_profile)
{
    open_race((RaceOptions){
        .mode_id = MODE_SWEEP,
        .simulated_skill = skill_table_find(&fixture_get_default_tuning()->skills, "average")});
    assert_string_equal(submit_line("topple"), "Timber.");
    assert_false(profile_has_cheated(&profile_file.profile));
}
