/* Builds the ResultSummary for each outcome of a Mall Race. Nothing is allocated. */
#include "view/mall/draw_context.h"

static const ResultSummary OUTCOME_SUMMARIES[] = {
    [OUTCOME_WIN] = {.banner = "TIME!",
                     .heading = "YOU WIN",
                     .headline_sprite = "headline.win",
                     .scene_sprite = "result.win",
                     .captions = {"Thank you for shopping with us. Please never do that again.",
                                  "Security would like a word, and an autograph.",
                                  "Fastest service this branch has ever seen."}},
    [OUTCOME_DRAW] = {.banner = "TIME!",
                      .heading = "DEAD HEAT",
                      .headline_sprite = "headline.draw",
                      .scene_sprite = "result.draw",
                      .captions = {"Two trolleys, one checkout, half the prize each.",
                                   "The judges checked the receipt twice.",
                                   "Buy one win, get half."}},
    [OUTCOME_LOSS] = {.banner = "TIME!",
                      .heading = "BEATEN",
                      .headline_sprite = "headline.loss",
                      .scene_sprite = "result.loss",
                      .captions = {"The other queue always moves faster.",
                                   "Losing is free, and so is another go.",
                                   "Next time, keep some boost for the last seconds."}},
    [OUTCOME_CRASH] = {.banner = "CRASH!",
                       .heading = "WRECKED",
                       .headline_sprite = "headline.crash",
                       .scene_sprite = "result.crash",
                       .captions = {"Clean-up on aisle you.", "All breakages must be paid for.",
                                    "One wheel was last seen leaving the car park."}},
};

static const ResultSummary CHAMPION_SUMMARY = {
    .banner = "TIME!",
    .heading = "CHAMPION OF THE MALL",
    .headline_sprite = "headline.champion",
    .scene_sprite = "result.champion",
    .captions = {"Nobody is left to beat. Except, perhaps, after midnight.",
                 "Your portrait now hangs in Security.",
                 "You may keep the pound from the trolley."}};

/* Returns true for a single-player race on the track with the highest prize, excluding bonus
 * tracks. */
static bool is_final_track(const MallWorld *world)
{
    const MallRules *rules = world->rules;
    for (const Track *track = rules->tracks; track < rules->tracks + rules->track_count; track++)
        if (track != world->track && !track->is_bonus &&
            track->prize_dollars >= world->track->prize_dollars)
            return false;
    return !world->track->is_bonus && world->player_count == 1;
}

static void add_standings(ResultSummary *summary, const Race *race)
{
    const MallWorld *world = race->world;
    static_assert((int)MALL_MAX_SEATS <= SUMMARY_MAX_STATISTICS, "a figure for each seat");
    for (int i = 0; i < world->seat_count * world->seat_count; i++) {
        const int seat = i % world->seat_count;
        const int rank = 1 + i / world->seat_count;
        if (mall_get_rank(world, race->state, seat) == rank)
            summary_add_statistic(summary, race->setup.players[seat].name,
                                  format_label(" %d m  %s", race_get_result(race, seat).score,
                                               format_ordinal(rank).text));
    }
}

ResultSummary mall_summarize_result(const Race *race, Units units)
{
    const RaceResult result = race_get_result(race, race->displayed_seat);
    ResultSummary summary = result.outcome == OUTCOME_WIN && is_final_track(race->world)
                                ? CHAMPION_SUMMARY
                                : OUTCOME_SUMMARIES[result.outcome];
    if (result.all_opponents_wrecked)
        summary.banner = "RIVAL WRECKED!";
    if (race->setup.guest_count > 0) {
        add_standings(&summary, race);
        return summary;
    }
    summary_add_statistic(&summary, "Distance", format_label("%d m", result.score));
    if (result.all_opponents_wrecked) {
        summary_add_statistic(&summary, "Rival", format_label("wrecked"));
    } else {
        summary_add_statistic(&summary, result.lead_metres < 0 ? "Behind by" : "Ahead by",
                              format_label("%.1f m", fabs(result.lead_metres)));
    }
    summary_add_statistic(&summary, "Top speed", format_speed(result.max_speed, units));
    summary_add_statistic(&summary, "Things hit", format_label("%d", result.hit_count));
    return summary;
}
