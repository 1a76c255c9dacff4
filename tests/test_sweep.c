/* Tests of Store Sweep's rules: item pickup, damage, restocking and ranking. */
#include "modes/sweep/awards.h"
#include "modes/sweep/cheats.h"
#include "modes/sweep/stock.h"
#include "support/sweep_fixture.h"
#include "support/test.h"

constexpr int SECOND = TICKS_PER_SECOND;

/* Starts a race with the player moving at speed toward fixture 0, the middle shelf in a row of
 * three. A fourth shelf stands one aisle behind it. All four hold product. */
static Race start_at_shelves(const char *product, double speed)
{
    static const Vec SHELF_CENTERS[] = {{33, 24}, {33, 21.6}, {33, 26.4}, {33 + AISLE_PITCH, 24}};
    Race race = sweep_fixture_start_empty_store("standard", "none");
    for (int i = 0; i < COUNT_OF(SHELF_CENTERS); i++)
        sweep_fixture_add_shelf(&race, SHELF_CENTERS[i], product);
    sweep_fixture_set_pose(&race, 0, STORE_CENTER, EAST, speed);
    return race;
}

TEST(test_jog_collision_rocks_shelf_without_spilling)
{
    Race race = start_at_shelves("soup", 5);
    assert_true(sweep_fixture_run_until(&race, JOG, EVENT_ROCK, SECOND));
    sweep_fixture_run(&race, JOG, 2 * SECOND);
    assert_true(get_sweep_state(&race)->fixtures[0].hit_tick > 0);
    assert_int_equal(sweep_fixture_count_fallen(&race), 0);
    assert_int_equal(sweep_fixture_count_dropped(&race), 0);
    assert_int_equal(damage_get_subtotal_cents(&get_sweep_player(&race)->damage), 0);
    assert_true(get_sweep_player(&race)->body.position.x < 32.5);
    race_free(&race);
}

TEST(test_sprint_collision_topples_one_shelf_and_items_come_to_rest)
{
    Race race = start_at_shelves("soup", 7.8);
    assert_true(sweep_fixture_run_until(&race, SPRINT, EVENT_TOPPLE, SECOND));
    sweep_fixture_run(&race, COAST, 6 * SECOND);
    assert_int_equal(get_sweep_state(&race)->fixtures[0].fall_direction, -1);
    assert_int_equal(sweep_fixture_count_fallen(&race), 1);
    assert_int_equal(sweep_fixture_count_dropped(&race), 40);
    assert_int_equal(get_sweep_player(&race)->damage.toppled_shelf_count, 1);
    assert_int_equal(get_sweep_player(&race)->damage.damage_cents, 129900);
    for (int i = 0; i < MAX_DROPPED_ITEMS; i++)
        assert_int_not_equal(get_sweep_state(&race)->dropped_items[i].state, DROPPED_MOVING);
    race_free(&race);
}

TEST(test_electronics_break_without_puddle_and_are_charged_to_player)
{
    Race race = start_at_shelves("tv", 7.8);
    const DamageLog *damage = &get_sweep_player(&race)->damage;
    assert_true(sweep_fixture_run_until(&race, SPRINT, EVENT_TOPPLE, SECOND));
    sweep_fixture_run(&race, COAST, 4 * SECOND);
    assert_between(damage->broken_electronics_count, 10, 40);
    assert_int_equal(damage->broken_electronics_count + sweep_fixture_count_dropped(&race), 40);
    assert_int_equal(damage->damage_cents, 129900 + 89999 * damage->broken_electronics_count);
    assert_int_equal(sweep_fixture_count_puddles(&race), 0);
    race_free(&race);
}

TEST(test_spill_resets_restock_timer)
{
    Race race = start_at_shelves("eggs", 0);
    const StepContext context = make_step_context(race.world, race.state, &race.events, 0);
    get_sweep_state(&race)->fixtures[0].restock_tick = get_sweep_state(&race)->tick + SECOND;
    stock_drop_from_bay(&context, 0, BAY_FRONT, 20, NORTH);
    sweep_fixture_run(&race, COAST, 10 * SECOND);
    assert_true(sweep_fixture_count_puddles(&race) > 0);
    race_free(&race);
}

TEST(test_checked_out_cart_drops_no_items)
{
    Race race = sweep_fixture_start_empty_store("standard", "none");
    sweep_apply_cheat(race.world, race.state, &race.events, 0, CHEAT_FINISH, 0);
    for (int crash = 0; crash < 20; crash++) {
        sweep_fixture_set_pose(&race, 0, (Vec){58, 24}, EAST, 15);
        assert_true(sweep_fixture_run_until(&race, COAST, EVENT_HIT, SECOND));
        sweep_fixture_run(&race, COAST, SECOND);
    }
    assert_int_equal(get_sweep_player(&race)->item_count, get_sweep_world(&race)->list.item_count);
    race_free(&race);
}

TEST(test_boost_tile_nitro_is_usable_with_largest_tank)
{
    Race race = sweep_fixture_start_empty_store("standard", "nitro-tank");
    get_sweep_player(&race)->body.boost_meter =
        sweep_fixture_get_rules()->boost_tile_nitro_seconds /
        get_sweep_world(&race)->entrants[0].handling.boost_seconds;
    sweep_fixture_run(&race, NITRO, 1);
    assert_true(get_sweep_player(&race)->body.boosting);
    race_free(&race);
}

TEST(test_restock_waits_for_blocking_cart_and_resets_fixture)
{
    for (int is_parked = 0; is_parked <= 1; is_parked++) {
        Race race = start_at_shelves("eggs", 7.8);
        const FixtureState *shelf = &get_sweep_state(&race)->fixtures[0];
        assert_true(sweep_fixture_run_until(&race, SPRINT, EVENT_TOPPLE, SECOND));
        sweep_fixture_set_pose(&race, 0, is_parked ? (Vec){33.5, 24} : STORE_CENTER, NORTH, 0);
        assert_false(sweep_fixture_run_until(&race, COAST, EVENT_RESTOCK, 60 * SECOND - 1));
        assert_true(sweep_fixture_count_puddles(&race) > 0 &&
                    sweep_fixture_count_dropped(&race) > 0);
        if (is_parked) {
            assert_false(sweep_fixture_run_until(&race, COAST, EVENT_RESTOCK, 20 * SECOND));
            sweep_fixture_set_pose(&race, 0, STORE_CENTER, NORTH, 0);
        }
        assert_true(sweep_fixture_run_until(&race, COAST, EVENT_RESTOCK, SECOND / 2));
        assert_true(shelf->fall_direction == 0 && shelf->hit_tick == 0 && shelf->restock_tick == 0);
        assert_int_equal(shelf->stock[BAY_FRONT] + shelf->stock[BAY_BACK], 40);
        assert_int_equal(sweep_fixture_count_puddles(&race), 0);
        assert_int_equal(sweep_fixture_count_dropped(&race), 0);
        race_free(&race);
    }
}

TEST(test_pickup_takes_only_listed_items_in_range)
{
    static const struct {
        const char *product;
        double gap_metres;
        int expected_count;
    } CASES[] = {{.product = "soup", .gap_metres = 1.35, .expected_count = 2},
                 {.product = "soup", .gap_metres = 1.45, .expected_count = 0},
                 {.product = "pasta", .gap_metres = 1, .expected_count = 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Race race = sweep_fixture_start_empty_store("standard", "none");
        sweep_fixture_set_list(&race, "soup", 2);
        sweep_fixture_add_shelf(&race, (Vec){30.5 + CASES[i].gap_metres, 28}, CASES[i].product);
        sweep_fixture_run(&race, JOG, 3 * SECOND);
        assert_int_equal(get_sweep_player(&race)->item_count, CASES[i].expected_count);
        assert_int_equal(get_sweep_state(&race)->fixtures[0].stock[BAY_FRONT],
                         20 - CASES[i].expected_count);
        assert_int_equal(get_sweep_state(&race)->fixtures[0].stock[BAY_BACK], 20);
        race_free(&race);
    }
}

/* Drives a cart that holds one item into the back wall at speed. Returns whether the item is
 * dropped. */
static bool try_drop_item_by_collision(Race *race, double speed)
{
    SweepRacer *player = get_sweep_player(race);
    memset(get_sweep_state(race)->dropped_items, 0, sizeof get_sweep_state(race)->dropped_items);
    player->basket[0] = player->item_count = 1;
    player->hit_cooldown_ticks = 0;
    sweep_fixture_set_pose(race, 0, (Vec){30, 47.4}, NORTH, speed);
    return sweep_fixture_run_until(race, COAST, EVENT_DROP, 3);
}

TEST(test_hard_collision_drops_item_one_time_in_three)
{
    Race race = sweep_fixture_start_empty_store("standard", "none");
    int drop_count = 0;
    for (int i = 0; i < 400; i++) {
        drop_count += try_drop_item_by_collision(&race, 7.5);
        assert_false(try_drop_item_by_collision(&race, 5));
    }
    assert_between(drop_count / 4.0, 28, 42);
    race_free(&race);
}

TEST(test_dropped_item_can_be_collected_again)
{
    Race race = sweep_fixture_start_empty_store("standard", "none");
    for (int i = 0; i < 50 && !try_drop_item_by_collision(&race, 7.5); i++)
        continue;
    assert_int_equal(get_sweep_player(&race)->item_count, 0);
    assert_int_equal(sweep_fixture_count_dropped(&race), 1);
    sweep_fixture_set_pose(&race, 0, STORE_CENTER, NORTH, 0);
    sweep_fixture_run(&race, COAST, 3 * SECOND);
    get_sweep_state(&race)->bots_frozen = false;
    for (int seat = 1; seat < SWEEP_SEAT_COUNT; seat++)
        get_sweep_world(&race)->entrants[seat].skill =
            *skill_table_find(&fixture_get_default_tuning()->skills, "idle");
    assert_true(sweep_fixture_run_until(&race, AUTOPILOT_COMMAND, EVENT_GRAB, 15 * SECOND));
    assert_int_equal(get_sweep_player(&race)->item_count, 1);
    assert_int_equal(sweep_fixture_count_dropped(&race), 0);
    race_free(&race);
}

TEST(test_every_checkout_lane_requires_complete_list)
{
    for (int i = 0; i < 2 * CHECKOUT_LANE_COUNT; i++) {
        const bool is_complete = i % 2;
        Race race = sweep_fixture_start_empty_store("standard", "none");
        const Vec lane_center = box_get_center(get_sweep_world(&race)->map.boost_tiles[i / 2]);
        get_sweep_player(&race)->basket[0] = get_sweep_player(&race)->item_count = 5 + is_complete;
        sweep_fixture_set_pose(&race, 0, vec_add_scaled(lane_center, NORTH, 3), (Vec){0, -1}, 5);
        assert_int_equal(sweep_fixture_run_until(&race, JOG, EVENT_CHECKOUT, SECOND), is_complete);
        assert_int_equal(race_get_result(&race, 0).outcome,
                         is_complete ? OUTCOME_WIN : OUTCOME_RACING);
        assert_true(race_is_running(&race));
        race_free(&race);
    }
}

TEST(test_final_ranking_orders_by_finish_time_then_item_count)
{
    static const int ITEM_COUNTS[SWEEP_SEAT_COUNT] = {3, 0, 5, 0, 1, 4, 0, 2};
    static const int EXPECTED_RANKS[SWEEP_SEAT_COUNT] = {5, 8, 3, 2, 7, 4, 1, 6};
    Race race = sweep_fixture_start_empty_store("standard", "none");
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++)
        get_sweep_state(&race)->racers[seat].basket[0] =
            get_sweep_state(&race)->racers[seat].item_count = ITEM_COUNTS[seat];
    for (int seat = 6; seat > 0; seat -= 3) {
        sweep_apply_cheat(race.world, race.state, &race.events, seat, CHEAT_FINISH, 0);
        race_step_solo(&race, COAST);
    }
    sweep_fixture_run(&race, COAST, 180 * SECOND - race.tick - 1);
    assert_int_equal(race_get_result(&race, 0).outcome, OUTCOME_RACING);
    race_step_solo(&race, COAST);
    assert_int_equal(race_get_result(&race, 0).outcome, OUTCOME_LOSS);
    assert_false(race_is_running(&race));
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++)
        assert_int_equal(sweep_get_rank(race.state, seat), EXPECTED_RANKS[seat]);
    race_free(&race);
}

TEST(test_bump_is_charged_to_initiator_and_counts_for_awards)
{
    Race race = sweep_fixture_start_empty_store("standard", "none");
    sweep_fixture_set_pose(&race, 0, STORE_CENTER, NORTH, 5);
    sweep_fixture_set_pose(&race, 3, vec_add_scaled(STORE_CENTER, NORTH, 3), NORTH, 0);
    assert_int_equal(award_find_winner(race.state, AWARD_DAMAGE), NO_SEAT);
    assert_true(sweep_fixture_run_until(&race, JOG, EVENT_BUMP, SECOND));
    assert_int_equal(get_sweep_player(&race)->damage.damage_cents, 4999);
    assert_int_equal(get_sweep_state(&race)->racers[3].damage.damage_cents, 0);
    assert_int_equal(award_find_winner(race.state, AWARD_BUMPS_DEALT), 0);
    assert_int_equal(award_find_winner(race.state, AWARD_BUMPS_TAKEN), 3);
    for (int seat = 0; seat <= 3; seat += 3)
        sweep_apply_cheat(race.world, race.state, &race.events, seat, CHEAT_FINISH, 0);
    assert_int_equal(award_find_winner(race.state, AWARD_NO_DAMAGE), 3);
    race_free(&race);
}

TEST(test_horn_triggers_once_per_press_and_startles_cart_ahead)
{
    Race race = sweep_fixture_start_empty_store("standard", "none");
    sweep_fixture_set_pose(&race, 1, vec_add_scaled(STORE_CENTER, NORTH, 4), NORTH, 0);
    sweep_fixture_set_pose(&race, 2, vec_add_scaled(STORE_CENTER, NORTH, -3), NORTH, 0);
    sweep_fixture_run(&race, (Command){.buttons = BUTTON_HORN}, 10);
    assert_int_equal(get_sweep_player(&race)->damage.honk_count, 1);
    assert_true(get_sweep_state(&race)->racers[1].startled_ticks > 0);
    assert_int_equal(get_sweep_state(&race)->racers[2].startled_ticks, 0);
    race_free(&race);
}

TEST(test_product_count_is_conserved_under_random_input)
{
    const Tuning *tuning = fixture_load_tuning(STRING_LIST("sweep.restock_seconds=15"));
    for (int store_index = 0; store_index < sweep_fixture_get_rules()->store_count; store_index++) {
        Race race = sweep_fixture_start_race(
            tuning, store_index, fixture_make_loadout(tuning, "mega", "oil-dropper"), 2);
        Rng rng = rng_create_stream(2, store_index);
        const int product_count = sweep_fixture_count_products(&race);
        while (race.tick < 60 * SECOND) {
            race_step_solo(&race, sweep_fixture_generate_command(&rng, &race));
            assert_int_equal(sweep_fixture_count_products(&race), product_count);
        }
        assert_true(get_sweep_state(&race)->restocked_count > 0 &&
                    get_sweep_state(&race)->destroyed_count > 0);
        race_free(&race);
    }
}

TEST(test_toppling_all_shelves_respects_pool_limits_and_restocks)
{
    for (int store_index = 0; store_index < sweep_fixture_get_rules()->store_count; store_index++) {
        Race race =
            sweep_fixture_start_race(fixture_get_default_tuning(), store_index, (Loadout){}, 3);
        const int product_count = sweep_fixture_count_products(&race);
        const StoreMap *map = &get_sweep_world(&race)->map;
        int shelf_count = 0;
        for (int i = 0; i < map->fixture_count; i++)
            shelf_count += map->fixtures[i].kind == FIXTURE_SHELF;
        get_sweep_state(&race)->bots_frozen = true;
        sweep_apply_cheat(race.world, race.state, &race.events, 0, CHEAT_TOPPLE, MAX_FIXTURES);
        assert_int_equal(sweep_fixture_count_fallen(&race), shelf_count);
        assert_int_equal(sweep_fixture_count_dropped(&race), MAX_DROPPED_ITEMS);
        sweep_fixture_run(&race, COAST, 5 * SECOND);
        assert_int_equal(sweep_fixture_count_products(&race), product_count);
        sweep_fixture_run(&race, COAST, 56 * SECOND);
        assert_int_equal(sweep_fixture_count_fallen(&race) + sweep_fixture_count_dropped(&race) +
                             sweep_fixture_count_puddles(&race),
                         0);
        assert_int_equal(sweep_fixture_count_products(&race), product_count);
        race_free(&race);
    }
}

static uint64_t compute_random_race_hash(uint64_t seed)
{
    Race race = sweep_fixture_start_race(fixture_get_default_tuning(), 0, (Loadout){}, seed);
    Rng rng = rng_create_stream(1, 0);
    while (race.tick < 20 * SECOND)
        race_step_solo(&race, sweep_fixture_generate_command(&rng, &race));
    const uint64_t hash = race_hash_state(&race);
    race_free(&race);
    return hash;
}

TEST(test_race_is_deterministic_for_seed_and_commands)
{
    assert_int_equal(compute_random_race_hash(7), compute_random_race_hash(7));
    assert_int_not_equal(compute_random_race_hash(7), compute_random_race_hash(8));
}
