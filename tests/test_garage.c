/* Tests of the mall catalogue's prices and stats, and of Inventory purchases. */
#include "garage/purchase.h"
#include "support/fixture.h"
#include "support/test.h"

typedef struct {
    const char *id;
    int price;
    /* In Stat order: speed, accel, decel, grip, boost, brake, health, weight. */
    Stats stats;
} ExpectedItem;

static void assert_price_and_stats(const ExpectedItem *expected, int price, Stats stats)
{
    assert_int_equal(price, expected->price);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        assert_near(stats.values[stat], expected->stats.values[stat]);
}

/* Owns the first vehicle_count vehicles of catalogue. The caller frees the result. */
static Inventory create_inventory(const Catalogue *catalogue, int dollars, int vehicle_count)
{
    Inventory inventory = {.wallet = {.balances = {[CURRENCY_DOLLARS] = dollars}}};
    for (int vehicle = 0; vehicle < vehicle_count; vehicle++)
        inventory_add_vehicle(&inventory, catalogue, vehicle);
    return inventory;
}

static int64_t get_balance(const Inventory *inventory)
{
    return inventory->wallet.balances[CURRENCY_DOLLARS];
}

TEST(test_trolley_prices_and_stats)
{
    static const ExpectedItem TROLLEYS[] = {
        {.id = "cartmaster-1000",
         .price = 100,
         .stats = {{1.8, 0.5, 0.35, 0.2, 1.5, 1.4, 120, 36}}},
        {.id = "speedy-shopper", .price = 5000, .stats = {{2.4, 0.7, 0.5, 0.38, 1.8, 1.6, 80, 28}}},
        {.id = "mega-mover", .price = 10000, .stats = {{2.04, 0.8, 0.4, 0.3, 1.2, 1.7, 300, 80}}},
        {.id = "turbo-trolley",
         .price = 20000,
         .stats = {{2.52, 1.0, 0.5, 0.18, 2.4, 2.2, 250, 30}}},
    };
    const Tuning *tuning = fixture_load_tuning(nullptr);
    const Catalogue *catalogue = tuning_get_catalogue(tuning, MODE_MALL);
    for (int i = 0; i < COUNT_OF(TROLLEYS); i++) {
        const Loadout loadout = fixture_make_loadout(tuning, TROLLEYS[i].id, "none");
        Inventory inventory = create_inventory(catalogue, 20000, 0);
        assert_int_equal(
            purchase_apply(&inventory, catalogue,
                           (Purchase){.kind = PURCHASE_VEHICLE, .vehicle = loadout.vehicle}),
            PURCHASE_OK);
        assert_int_equal(inventory_get_selected_vehicle(&inventory, catalogue), loadout.vehicle);
        assert_price_and_stats(&TROLLEYS[i], (int)(20000 - get_balance(&inventory)),
                               loadout_compute_stats(&loadout, catalogue));
        inventory_free(&inventory);
    }
}

TEST(test_upgrade_prices_and_stat_deltas)
{
    static const ExpectedItem UPGRADES[] = {
        {.id = "carbon-wheels", .price = 700, .stats = {{0.05, 0, 0, 0.2, 0, 0.4}}},
        {.id = "racing-handle", .price = 1000, .stats = {{0.075, 0, 0, 0.22}}},
        {.id = "scanning-computer", .price = 2000, .stats = {{0.025, 0.05}}},
        {.id = "carbon-frame", .price = 5000, .stats = {{0.04, 0.075, 0, 0, 0, 0, 120, -12}}},
        {.id = "nitrous", .price = 6000, .stats = {{0.06, 0.3, -0.45, 0, 0.2}}},
        {.id = "brakes", .price = 500, .stats = {{0, 0, 0.25, 0, 0, 0.35}}},
        {.id = "exhaust", .price = 800, .stats = {{0.02, 0.25, 0, 0, 0.12}}},
        {.id = "turbo", .price = 4500, .stats = {{0.025, 0.2, -0.5, 0, 0.15}}},
        {.id = "air-filter", .price = 350, .stats = {{0.01, 0.015, 0, 0, 0.02}}},
        {.id = "computer-chip", .price = 2500, .stats = {{0.02, 0.025, 0, 0, 0.15}}},
        {.id = "suspension", .price = 700, .stats = {{0, 0, 0.085, 0.15, 0, 0.5}}},
    };
    /* A base deceleration of 1 keeps every result above the stat's minimum, so none is clamped. */
    const Catalogue *catalogue = tuning_get_catalogue(
        fixture_load_tuning(STRING_LIST("vehicle.cartmaster-1000.decel=1")), MODE_MALL);
    for (int i = 0; i < COUNT_OF(UPGRADES); i++) {
        Inventory inventory = create_inventory(catalogue, 6000, 1);
        const Purchase purchase = {.kind = PURCHASE_PART,
                                   .vehicle = 0,
                                   .part = catalogue_find_part(catalogue, UPGRADES[i].id)};
        assert_int_equal(purchase_apply(&inventory, catalogue, purchase), PURCHASE_OK);
        const Loadout loadout = inventory_get_loadout(&inventory, catalogue, 0);
        Stats delta = loadout_compute_stats(&loadout, catalogue);
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            delta.values[stat] -= catalogue->vehicles[0].item.stats.values[stat];
        assert_price_and_stats(&UPGRADES[i], (int)(6000 - get_balance(&inventory)), delta);
        inventory_free(&inventory);
    }
}

TEST(test_stat_is_clamped_after_summing_parts)
{
    const Tuning *tuning = fixture_load_tuning(nullptr);
    const Catalogue *catalogue = tuning_get_catalogue(tuning, MODE_MALL);
    const Loadout below_minimum =
        fixture_make_loadout(tuning, "cartmaster-1000", "nitrous,turbo,brakes");
    const Loadout above_minimum = fixture_make_loadout(tuning, "cartmaster-1000", "nitrous,brakes");
    assert_near(loadout_compute_stats(&below_minimum, catalogue).values[STAT_DECEL], 0.05);
    assert_near(loadout_compute_stats(&above_minimum, catalogue).values[STAT_DECEL],
                0.35 - 0.45 + 0.25);
}

TEST(test_part_is_bought_once_per_trolley_and_reequipped_free)
{
    const Catalogue *catalogue = tuning_get_catalogue(fixture_load_tuning(nullptr), MODE_MALL);
    const int brakes_index = catalogue_find_part(catalogue, "brakes");
    Inventory inventory = create_inventory(catalogue, 1200, 2);
    assert_int_equal(
        purchase_apply(&inventory, catalogue,
                       (Purchase){.kind = PURCHASE_PART, .vehicle = 0, .part = brakes_index}),
        PURCHASE_OK);
    assert_int_equal(
        purchase_apply(
            &inventory, catalogue,
            (Purchase){.kind = PURCHASE_UNEQUIP_PART, .vehicle = 0, .part = brakes_index}),
        PURCHASE_OK);
    assert_false(inventory_get_loadout(&inventory, catalogue, 0).part_levels[brakes_index]);
    assert_int_equal(
        purchase_apply(&inventory, catalogue,
                       (Purchase){.kind = PURCHASE_PART, .vehicle = 0, .part = brakes_index}),
        PURCHASE_ALREADY_OWNED);
    assert_int_equal(
        purchase_apply(&inventory, catalogue,
                       (Purchase){.kind = PURCHASE_EQUIP_PART, .vehicle = 1, .part = brakes_index}),
        PURCHASE_NOT_OWNED);
    assert_int_equal(
        purchase_apply(&inventory, catalogue,
                       (Purchase){.kind = PURCHASE_EQUIP_PART, .vehicle = 0, .part = brakes_index}),
        PURCHASE_OK);
    assert_true(inventory_get_loadout(&inventory, catalogue, 0).part_levels[brakes_index]);
    assert_int_equal(get_balance(&inventory), 700);
    inventory_free(&inventory);
}

TEST(test_balance_is_never_negative_and_failed_purchase_has_no_effect)
{
    const Catalogue *catalogue = tuning_get_catalogue(fixture_load_tuning(nullptr), MODE_MALL);
    for (int seed = 0; seed < 50; seed++) {
        Rng rng = rng_create_stream(1, seed);
        Inventory inventory = create_inventory(catalogue, 500, 0);
        for (int step = 0; step < 300; step++) {
            const int64_t previous_balance = get_balance(&inventory);
            const PartStates previous_states = fixture_get_part_states(&inventory, catalogue);
            Purchase purchase = {.kind = (PurchaseKind)rng_generate_int(&rng, PURCHASE_VEHICLE,
                                                                        PURCHASE_UNEQUIP_PART)};
            purchase.vehicle = rng_generate_int(&rng, 0, catalogue->vehicle_count - 1);
            purchase.part = rng_generate_int(&rng, 0, catalogue->part_count - 1);
            if (purchase_apply(&inventory, catalogue, purchase) != PURCHASE_OK) {
                assert_int_equal(get_balance(&inventory), previous_balance);
                const PartStates states = fixture_get_part_states(&inventory, catalogue);
                assert_memory_equal(&states, &previous_states, sizeof states);
            }
            const int64_t balance = get_balance(&inventory);
            assert_int_equal(wallet_subtract(&inventory.wallet, CURRENCY_DOLLARS, 250),
                             balance < 250 ? balance : 250);
            assert_true(get_balance(&inventory) >= 0);
            wallet_add(&inventory.wallet, CURRENCY_DOLLARS,
                       rng_generate_bool(&rng, 0.2) ? 2500 : 0);
        }
        inventory_free(&inventory);
    }
}
