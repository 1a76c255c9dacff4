/* Tests of generated store layouts, stock, shopping lists and rivals. */
#include "support/session_fixture.h"
#include "support/sweep_fixture.h"
#include "support/test.h"

#include <wchar.h>

constexpr int SEED_COUNT = 40;

TEST(test_store_dimensions_and_product_counts)
{
    static const struct {
        const char *id;
        int width, depth;
    } STORES[] = {{.id = "cost-plenty", .width = 74, .depth = 58},
                  {.id = "bullseye", .width = 64, .depth = 50},
                  {.id = "whole-farm", .width = 56, .depth = 46},
                  {.id = "best-buyout", .width = 62, .depth = 48},
                  {.id = "safely-market", .width = 60, .depth = 48}};
    assert_int_equal(sweep_fixture_get_rules()->store_count, COUNT_OF(STORES));
    for (int i = 0; i < COUNT_OF(STORES); i++) {
        const int store_index =
            ruleset_find_level(&fixture_get_default_tuning()->rulesets[MODE_SWEEP], STORES[i].id);
        Race race =
            sweep_fixture_start_race(fixture_get_default_tuning(), store_index, (Loadout){}, 1);
        assert_int_equal(get_sweep_world(&race)->map.store->width, STORES[i].width);
        assert_int_equal(get_sweep_world(&race)->map.store->depth, STORES[i].depth);
        assert_between(sweep_fixture_count_products(&race), 4000, 6000);
        race_free(&race);
    }
}

static bool has_route(const StoreMap *map, Vec start, Vec destination)
{
    Route route;
    return route_find(&route, map,
                      &(RouteQuery){.start = start,
                                    .radius = 0.35,
                                    .destinations = {destination},
                                    .destination_count = 1}) == 0;
}

/* Asserts that the list entry at entry_index has enough stock for every seat, and that a standard
 * cart can reach and collect it. */
static void assert_entry_is_collectable(Race *race, int entry_index)
{
    const StoreMap *map = &get_sweep_world(race)->map;
    const ListEntry entry = get_sweep_world(race)->list.entries[entry_index];
    int stock_count = 0;
    Vec pickup_position = {0, 0};
    for (const Fixture *fixture = map->fixtures; fixture < map->fixtures + map->fixture_count;
         fixture++) {
        for (BayId bay = 0; bay < BAY_TOP; bay++) {
            if (fixture->bays[bay].capacity == 0 || fixture->bays[bay].product != entry.product)
                continue;
            stock_count += fixture->bays[bay].capacity;
            pickup_position = fixture_get_pickup_position(fixture, bay, map->start_positions[0]);
        }
    }
    assert_true(stock_count >= entry.quantity * SWEEP_SEAT_COUNT);
    assert_true(has_route(map, map->start_positions[0], pickup_position));
    sweep_fixture_set_pose(race, 0, pickup_position, NORTH, 0);
    for (int tick = 0; tick < 120 && get_sweep_player(race)->basket[entry_index] < entry.quantity;
         tick++)
        race_step_solo(race, COAST);
    assert_int_equal(get_sweep_player(race)->basket[entry_index], entry.quantity);
}

static void assert_list_can_be_completed(Race *race)
{
    const StoreMap *map = &get_sweep_world(race)->map;
    get_sweep_state(race)->bots_frozen = true;
    for (int entry_index = 0; entry_index < get_sweep_world(race)->list.entry_count; entry_index++)
        assert_entry_is_collectable(race, entry_index);
    assert_int_equal(get_sweep_player(race)->item_count, get_sweep_world(race)->list.item_count);
    for (int lane = 0; lane < CHECKOUT_LANE_COUNT; lane++)
        assert_true(
            has_route(map, map->start_positions[0], box_get_center(map->boost_tiles[lane])));
}

TEST(test_every_list_is_completable_by_standard_cart)
{
    for (int i = 0; i < SEED_COUNT * sweep_fixture_get_rules()->store_count; i++) {
        Race race = sweep_fixture_start_race(fixture_get_default_tuning(), i / SEED_COUNT,
                                             (Loadout){}, (uint64_t)i);
        assert_list_can_be_completed(&race);
        race_free(&race);
    }
}

TEST(test_list_has_eight_entries_with_fragile_item_and_only_light_duplicates)
{
    int duplicate_count = 0;
    for (int i = 0; i < SEED_COUNT * sweep_fixture_get_rules()->store_count; i++) {
        Race race = sweep_fixture_start_race(fixture_get_default_tuning(), i / SEED_COUNT,
                                             (Loadout){}, (uint64_t)i);
        const ShoppingList *list = &get_sweep_world(&race)->list;
        bool has_fragile_product = false;
        assert_int_equal(list->entry_count, 8);
        for (int entry_index = 0; entry_index < list->entry_count; entry_index++) {
            const Product *product =
                &sweep_fixture_get_rules()->products[list->entries[entry_index].product];
            assert_int_equal(list->entry_by_product[list->entries[entry_index].product],
                             entry_index);
            assert_between(list->entries[entry_index].quantity, 1, product->mass <= 0.6 ? 2 : 1);
            has_fragile_product |= product_can_spill(product);
        }
        assert_true(has_fragile_product);
        duplicate_count += list->item_count - list->entry_count;
        race_free(&race);
    }
    assert_between((double)duplicate_count / (SEED_COUNT * sweep_fixture_get_rules()->store_count),
                   1, 3);
}

static void assert_no_overlaps(const StoreMap *map)
{
    const Box bounds = {{0, 0}, {map->store->width, map->store->depth}};
    for (int i = 0; i < map->fixture_count; i++) {
        const Box box = map->fixtures[i].box;
        assert_true(box_is_near(bounds, box.min, 1e-6) && box_is_near(bounds, box.max, 1e-6));
        for (int j = 0; j < i; j++) {
            const Box other_box = map->fixtures[j].box;
            assert_true(
                min_real(box.max.x, other_box.max.x) - max_real(box.min.x, other_box.min.x) <
                    1e-6 ||
                min_real(box.max.y, other_box.max.y) - max_real(box.min.y, other_box.min.y) < 1e-6);
        }
        for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++)
            assert_false(box_is_near(box, map->start_positions[seat], 1.25));
    }
}

TEST(test_stores_are_valid_at_setting_boundaries)
{
    SweepRules rules = *sweep_fixture_get_rules();
    StoreDef store_def = rules.stores[0];
    rules.stores = &store_def;
    rules.store_count = 1;
    Ruleset ruleset = fixture_get_default_tuning()->rulesets[MODE_SWEEP];
    ruleset.rules = &rules;
    for (int boundary_mask = 0; boundary_mask < 1 << 6; boundary_mask++) {

        store_def.width = boundary_mask & 1 ? STORE_MAX_WIDTH : 48;
        store_def.depth = boundary_mask & 2 ? STORE_MAX_DEPTH : 32;
        store_def.produce_columns = boundary_mask & 4 ? 3 : 1;
        store_def.display_columns = boundary_mask & 8 ? 3 : 1;
        store_def.side_wall = boundary_mask & 16 ? SIDE_WALL_DAIRY : SIDE_WALL_PLAIN;
        store_def.produce_side = boundary_mask & 32 ? SIDE_RIGHT : SIDE_LEFT;
        Race race;
        race_start(&race, &ruleset, &(RaceSetup){.seed = 1});
        assert_between(get_sweep_world(&race)->map.fixture_count, 30, MAX_FIXTURES);
        assert_no_overlaps(&get_sweep_world(&race)->map);
        assert_list_can_be_completed(&race);
        race_free(&race);
    }
}

TEST(test_rivals_are_distinct_and_20_percent_exotic)
{
    constexpr int RACE_COUNT = 100;
    int exotic_count = 0;
    assert_int_equal(sweep_fixture_get_rules()->shopper_count, 12);
    for (int seed = 0; seed < RACE_COUNT; seed++) {
        Race race =
            sweep_fixture_start_race(fixture_get_default_tuning(), 0, (Loadout){}, (uint64_t)seed);
        const SweepEntrant *entrants = get_sweep_world(&race)->entrants;
        assert_null(entrants[0].shopper);
        for (int seat = 1; seat < SWEEP_SEAT_COUNT; seat++) {
            exotic_count +=
                entrants[seat].loadout.vehicle > 0 || entrants[seat].stats.values[STAT_ENGINE] > 0;
            for (int other_seat = 0; other_seat < seat; other_seat++)
                assert_ptr_not_equal(entrants[seat].shopper, entrants[other_seat].shopper);
        }
        race_free(&race);
    }
    assert_between(100.0 * exotic_count / (7 * RACE_COUNT), 15, 25);
}

static Label render_top_row(const RaceSession *session, const Canvas *canvas)
{
    Label row = {""};
    session_fixture_draw(session, (Scene){.camera_mode = CAMERA_FIRST_PERSON}, canvas);
    for (int x = 0; x < canvas->width; x++)
        row = format_label("%s%lc", row.text, (wint_t)canvas_get_cell(canvas, x, 0)->glyph);
    return row;
}

TEST(test_following_navigation_arrow_completes_every_store)
{
    const Tuning *tuning = fixture_get_default_tuning();
    Canvas canvas = {.display = {.color_depth = COLOR_DEPTH_256, .lean = true}};
    canvas_resize(&canvas, 80, 24);
    ProfileFile file = profile_fixture_open(fixture_create_directory());
    for (int store_index = 0; store_index < sweep_fixture_get_rules()->store_count; store_index++) {
        RaceSession *session = session_fixture_start(
            tuning,
            &(RaceOptions){.mode_id = MODE_SWEEP, .setup = {.seed = 1, .level_index = store_index}},
            &file);
        key_input_press(&session->source.controls.keys, CONTROL_THROTTLE);
        while (race_get_result(&session->timeline.race, 0).outcome == OUTCOME_RACING) {
            const char key = *get_key_for_arrow(render_top_row(session, &canvas).text);
            if (key == 'a' || key == 'd')
                key_input_press(&session->source.controls.keys,
                                key == 'a' ? CONTROL_LEFT : CONTROL_RIGHT);
            for (int tick = 0; tick < TICKS_PER_SECOND / 5; tick++)
                session_fixture_step(session);
        }
        assert_true(get_sweep_player(&session->timeline.race)->rank > 0);
        session_fixture_discard(session);
    }
    canvas_free(&canvas);
    profile_file_close(&file);
}
