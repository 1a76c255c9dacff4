/* The "trolley sim" command: runs a batch of headless races and prints the totals. */
#include "cli/commands.h"

#include "race/batch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static double get_finish_rate(const BatchTotals *totals)
{
    return (double)totals->finisher_count / (double)totals->racer_count;
}

static double get_mean_winner_seconds(const BatchTotals *totals)
{
    return (double)totals->winner_ticks * TICK_SECONDS /
           max_real((double)totals->finished_race_count, 1);
}

static void print_json(const BatchTotals *totals)
{
    printf("{\"races\": %d, \"wins\": %d, \"draws\": %d, \"losses\": %d, \"crashes\": %d, "
           "\"ticks\": %" PRId64 ", \"score\": %" PRId64 ", \"hits\": %" PRId64
           ", \"prizes\": %" PRId64 ", \"cash\": %" PRId64 ", ",
           totals->race_count, totals->win_count, totals->draw_count, totals->loss_count,
           totals->crash_count, totals->total_ticks, totals->total_score, totals->hit_count,
           totals->prize_dollars, totals->cash_dollars);
    if (totals->racer_count > 0)
        printf("\"finish_rate\": %.4f, \"winner_seconds\": %.1f, \"longest_stall_seconds\": %.1f, ",
               get_finish_rate(totals), get_mean_winner_seconds(totals),
               totals->longest_stall_ticks * TICK_SECONDS);
    printf("\"hash\": \"%016" PRIx64 "\"}\n", totals->hash);
}

static void print_table(const BatchOptions *batch, const BatchTotals *totals)
{
    const struct {
        const char *name;
        int count;
    } outcomes[] = {{"wins", totals->win_count},
                    {"draws", totals->draw_count},
                    {"losses", totals->loss_count},
                    {"crashes", totals->crash_count}};
    const double race_count = totals->race_count;
    printf("%s, %s driver in a %s, %d ms of latency\n\n",
           ruleset_get_level(&batch->ruleset, batch->setup.level_index).id, batch->skill->id,
           batch->ruleset.catalogue->vehicles[batch->setup.players[0].loadout.vehicle].item.id,
           batch->latency_ms);
    printf("%-14s%8d\n", "races", totals->race_count);
    for (int i = 0; i < COUNT_OF(outcomes); i++)
        printf("%-14s%8d%6.0f%%\n", outcomes[i].name, outcomes[i].count,
               100 * outcomes[i].count / race_count);
    printf("%-14s%8.1f %s\n", "score a race", (double)totals->total_score / race_count,
           batch->ruleset.mode->record_format.score_unit);
    printf("%-14s%8.1f\n", "hits a race", (double)totals->hit_count / race_count);
    if (totals->racer_count > 0) {
        printf("%-14s%8.1f%% of all racers\n", "checked out", 100 * get_finish_rate(totals));
        printf("%-14s%8.1f s\n", "winner's time", get_mean_winner_seconds(totals));
        printf("%-14s%8.1f s\n", "longest stall", totals->longest_stall_ticks * TICK_SECONDS);
    } else {
        printf("%-14s%8s\n", "prize a race",
               format_dollars(totals->prize_dollars / totals->race_count).text);
        printf("%-14s%8s\n", "cash a race",
               format_dollars(totals->cash_dollars / totals->race_count).text);
    }
    printf("%-14s%8" PRId64 "\n", "ticks", totals->total_ticks);
    printf("%-6s%016" PRIx64 "\n", "hash", totals->hash);
}

int run_sim_command(Startup *startup)
{
    const Tuning *tuning = startup->tuning;
    RaceOptions race_options;
    const int status = startup_parse_bot_race(startup, &race_options);
    if (status != EXIT_SUCCESS)
        return status;
    const BatchOptions batch = {.ruleset = tuning->rulesets[race_options.mode_id],
                                .controls = &tuning->preferences.controls,
                                .skill = race_options.simulated_skill,
                                .latency_ms = race_options.latency_ms,
                                .setup = race_options.setup};
    const BatchTotals totals = batch_run(&batch, startup->options->race_count);
    if (startup->options->json)
        print_json(&totals);
    else
        print_table(&batch, &totals);
    return EXIT_SUCCESS;
}
