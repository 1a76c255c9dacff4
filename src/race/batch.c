#include "race/batch.h"

static void accumulate_status(BatchTotals *totals, RaceStatus status)
{
    totals->racer_count += status.racer_count;
    totals->finisher_count += status.finisher_count;
    totals->finished_race_count += status.finisher_count > 0;
    totals->winner_ticks += status.winner_ticks;
    totals->longest_stall_ticks = max_int(totals->longest_stall_ticks, status.longest_stall_ticks);
}

static void accumulate_payout(BatchTotals *totals, Payout payout)
{
    if (payout.currency != CURRENCY_DOLLARS)
        return;
    totals->prize_dollars += payout.prize;
    totals->cash_dollars += payout.collected;
    totals->repair_dollars += payout.repair_cost;
}

static void run_race(const BatchOptions *batch, const RaceSetup *setup, BatchTotals *totals)
{
    Race race;
    race_start(&race, &batch->ruleset, setup);
    SimulatedPlayer player = simulated_player_create(&race, 0, batch->skill, batch->controls,
                                                     batch->latency_ms, setup->seed);
    while (race_is_running(&race))
        race_step_solo(&race, simulated_player_step(&player, &race));

    const RaceResult result = race_get_result(&race, 0);
    accumulate_status(totals, race_get_status(&race));
    accumulate_payout(totals, result.payout);
    totals->race_count++;
    totals->win_count += result.outcome == OUTCOME_WIN;
    totals->draw_count += result.outcome == OUTCOME_DRAW;
    totals->loss_count += result.outcome == OUTCOME_LOSS;
    totals->crash_count += result.outcome == OUTCOME_CRASH;
    totals->total_ticks += race.tick;
    totals->total_score += result.score;
    totals->hit_count += result.hit_count;
    totals->hash = hash_int(totals->hash, (int64_t)race_hash_state(&race));
    race_free(&race);
}

BatchTotals batch_run(const BatchOptions *batch, int race_count)
{
    BatchTotals totals = {};
    RaceSetup setup = batch->setup;
    for (; totals.race_count < race_count; setup.seed++)
        run_race(batch, &setup, &totals);
    return totals;
}
