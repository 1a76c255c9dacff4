/* make balance: checks the results of simulated players with the default tuning against their
 * targets. */
#include "modes/mall/mall.h"
#include "modes/sweep/sweep.h"
#include "support/fixture.h"

#include <stdlib.h>

constexpr int RACE_COUNT = 200;
constexpr int SWEEP_RACE_COUNT = 100;
constexpr int CAREER_COUNT = 101;

static const Tuning *tuning;
static int miss_count;

static void report_result(const char *label, double value, double low, double high)
{
    const bool is_met = value >= low && value <= high;
    printf("%-4s %-68s %7.1f  (%g to %g)\n", is_met ? "ok" : "MISS", label, value, low, high);
    miss_count += !is_met;
}

static BatchOptions make_mall_batch(const char *track, const char *vehicle, const char *parts,
                                    const char *driver)
{
    return fixture_make_batch(tuning, MODE_MALL, track,
                              fixture_make_loadout(tuning, vehicle, parts), driver);
}

static void check_win_rates(void)
{
    static const struct {
        const char *track, *vehicle, *parts, *driver;
        double low, high;
    } ROWS[] = {
        {.track = "bargain-hunt",
         .vehicle = "cartmaster-1000",
         .parts = "none",
         .driver = "idle",
         .low = 0,
         .high = 4.9},
        {.track = "bargain-hunt",
         .vehicle = "cartmaster-1000",
         .parts = "none",
         .driver = "throttle",
         .low = 0,
         .high = 14.9},
        {.track = "bargain-hunt",
         .vehicle = "cartmaster-1000",
         .parts = "none",
         .driver = "novice",
         .low = 35,
         .high = 70},
        {.track = "bargain-hunt",
         .vehicle = "cartmaster-1000",
         .parts = "none",
         .driver = "average",
         .low = 60,
         .high = 90},
        {.track = "everyday-shopper",
         .vehicle = "cartmaster-1000",
         .parts = "none",
         .driver = "average",
         .low = 0,
         .high = 24.9},
        {.track = "everyday-shopper",
         .vehicle = "speedy-shopper",
         .parts = "none",
         .driver = "average",
         .low = 40,
         .high = 75},
        {.track = "everyday-shopper",
         .vehicle = "cartmaster-1000",
         .parts = "all",
         .driver = "average",
         .low = 40,
         .high = 75},
        {.track = "black-friday-frenzy",
         .vehicle = "mega-mover",
         .parts = "none",
         .driver = "average",
         .low = 30,
         .high = 65},
        {.track = "black-friday-frenzy",
         .vehicle = "speedy-shopper",
         .parts = "all",
         .driver = "average",
         .low = 40,
         .high = 80},
        {.track = "clearance-chaos",
         .vehicle = "cartmaster-1000",
         .parts = "none",
         .driver = "expert",
         .low = 0,
         .high = 4.9},
        {.track = "clearance-chaos",
         .vehicle = "turbo-trolley",
         .parts = "all",
         .driver = "expert",
         .low = 35,
         .high = 75},
        /* No trolley guarantees a win on the last track. */
        {.track = "clearance-chaos",
         .vehicle = "cartmaster-1000",
         .parts = "all",
         .driver = "expert",
         .low = 0,
         .high = 80},
        {.track = "clearance-chaos",
         .vehicle = "speedy-shopper",
         .parts = "all",
         .driver = "expert",
         .low = 0,
         .high = 80},
        {.track = "clearance-chaos",
         .vehicle = "mega-mover",
         .parts = "all",
         .driver = "expert",
         .low = 0,
         .high = 80},
        /* Every trolley is worth buying, and every track can be won. */
        {.track = "everyday-shopper",
         .vehicle = "turbo-trolley",
         .parts = "none",
         .driver = "average",
         .low = 50,
         .high = 100},
        {.track = "food-court-slalom",
         .vehicle = "speedy-shopper",
         .parts = "none",
         .driver = "average",
         .low = 30,
         .high = 100},
        {.track = "garden-centre-split",
         .vehicle = "speedy-shopper",
         .parts = "all",
         .driver = "average",
         .low = 30,
         .high = 100},
        {.track = "midnight-madness",
         .vehicle = "turbo-trolley",
         .parts = "all",
         .driver = "expert",
         .low = 20,
         .high = 75},
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const BatchOptions batch =
            make_mall_batch(ROWS[i].track, ROWS[i].vehicle, ROWS[i].parts, ROWS[i].driver);
        const Label label = format_label("%% won: %s, %s, %s parts, %s", ROWS[i].track,
                                         ROWS[i].vehicle, ROWS[i].parts, ROWS[i].driver);
        report_result(label.text, 100.0 * batch_run(&batch, RACE_COUNT).win_count / RACE_COUNT,
                      ROWS[i].low, ROWS[i].high);
    }
}

static void check_rainbow(void)
{
    static const struct {
        const char *driver;
        double low, high;
    } ROWS[] = {{.driver = "idle", .low = 0, .high = 0},
                {.driver = "average", .low = 10, .high = 50},
                {.driver = "expert", .low = 60.1, .high = 100}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const BatchOptions batch =
            fixture_make_batch(tuning, MODE_RAINBOW, "classic", (Loadout){}, ROWS[i].driver);
        report_result(format_label("%% won: rainbow, %s", ROWS[i].driver).text,
                      100.0 * batch_run(&batch, RACE_COUNT).win_count / RACE_COUNT, ROWS[i].low,
                      ROWS[i].high);
    }
}

static void check_sweep(void)
{
    const SweepRules *rules = tuning->rules[MODE_SWEEP];
    for (int i = 0; i < rules->store_count; i++) {
        const char *store = rules->stores[i].id;
        const BatchOptions batch = fixture_make_batch(
            tuning, MODE_SWEEP, store, fixture_make_loadout(tuning, "standard", "none"), "average");
        const BatchTotals totals = batch_run(&batch, SWEEP_RACE_COUNT);
        report_result(format_label("%% of racers who check out: %s", store).text,
                      100 * (double)totals.finisher_count / (double)totals.racer_count, 85, 100);
        report_result(format_label("longest bot stall, seconds: %s", store).text,
                      totals.longest_stall_ticks * TICK_SECONDS, 0, 10);
        report_result(format_label("mean winning time, seconds: %s", store).text,
                      (double)totals.winner_ticks * TICK_SECONDS /
                          (double)totals.finished_race_count,
                      50, 120);
        report_result(format_label("%% won: %s, standard, none parts, average", store).text,
                      100.0 * totals.win_count / SWEEP_RACE_COUNT, 10, 40);
    }
}

static double get_dollars_per_minute(const BatchTotals *totals)
{
    return (double)(totals->prize_dollars + totals->cash_dollars - totals->repair_dollars) * 60 *
           TICKS_PER_SECOND / (double)totals->total_ticks;
}

static void check_earnings(void)
{
    const MallRules *rules = tuning->rules[MODE_MALL];
    const BatchOptions baseline_batch =
        make_mall_batch("bargain-hunt", "cartmaster-1000", "none", "average");
    const BatchTotals baseline_totals = batch_run(&baseline_batch, RACE_COUNT);
    for (int i = 0; i < rules->track_count; i++) {
        const Track *track = &rules->tracks[i];
        const BatchOptions expert_batch =
            make_mall_batch(track->id, track->rival_vehicle, "all", "expert");
        const BatchTotals expert_totals = batch_run(&expert_batch, RACE_COUNT / 4);
        report_result(format_label("expert cash as %% of prize: %s", track->id).text,
                      100.0 * (double)expert_totals.cash_dollars / expert_totals.race_count /
                          track->prize_dollars,
                      0.1, 25);

        const BatchOptions stock_batch =
            make_mall_batch(track->id, "cartmaster-1000", "none", "average");
        const BatchTotals stock_totals = batch_run(&stock_batch, RACE_COUNT / 2);
        if (stock_totals.win_count < stock_totals.race_count / 10)
            report_result(
                format_label("income when losing as %% of baseline income: %s", track->id).text,
                100 * max_real(get_dollars_per_minute(&stock_totals), 0) /
                    get_dollars_per_minute(&baseline_totals),
                0, 99);
    }
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void check_career(void)
{
    const Catalogue *catalogue = tuning_get_catalogue(tuning, MODE_MALL);
    const Purchase upgrade = {.kind = PURCHASE_VEHICLE,
                              .vehicle = catalogue_find_vehicle(catalogue, "speedy-shopper")};
    BatchOptions batch = make_mall_batch("bargain-hunt", "cartmaster-1000", "none", "average");
    int race_counts[CAREER_COUNT] = {};
    for (int career = 0; career < CAREER_COUNT; career++) {
        Inventory inventory = {};
        wallet_add(&inventory.wallet, CURRENCY_DOLLARS, tuning->career.starting_dollars);
        purchase_apply(&inventory, catalogue,
                       (Purchase){.kind = PURCHASE_VEHICLE,
                                  .vehicle = batch.setup.players[0].loadout.vehicle});
        while (race_counts[career] < 50 &&
               purchase_apply(&inventory, catalogue, upgrade) != PURCHASE_OK) {
            const BatchTotals totals = batch_run(&batch, 1);
            wallet_add(&inventory.wallet, CURRENCY_DOLLARS,
                       totals.prize_dollars + totals.cash_dollars);
            wallet_subtract(&inventory.wallet, CURRENCY_DOLLARS, totals.repair_dollars);
            batch.setup.seed++;
            race_counts[career]++;
        }
        inventory_free(&inventory);
    }
    qsort(race_counts, CAREER_COUNT, sizeof race_counts[0], compare_ints);
    const int median = race_counts[CAREER_COUNT / 2];
    report_result("races to afford the Speedy Shopper: median career", median, 4, 8);
}

int main(void)
{
    text_init_locale();
    tuning = fixture_load_tuning(nullptr);
    check_win_rates();
    check_rainbow();
    check_sweep();
    check_earnings();
    check_career();
    return miss_count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
