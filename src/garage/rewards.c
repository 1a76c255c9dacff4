#include "garage/rewards.h"

#include "base/rng.h"

#include <stdlib.h>

#define COUPONS AS_INT(0, 100000, "coupons")
#define XP AS_INT(0, 100000, "XP")
#define RANK_ROW(name, rank) {FIELD_AS(name, Rewards, rank_coupons[(rank) - 1]), COUPONS}

static const Setting REWARD_SETTINGS[] = {
    RANK_ROW("first", 1),
    RANK_ROW("second", 2),
    RANK_ROW("third", 3),
    RANK_ROW("fourth", 4),
    RANK_ROW("fifth", 5),
    RANK_ROW("sixth", 6),
    RANK_ROW("seventh", 7),
    RANK_ROW("eighth", 8),
    {FIELD(Rewards, item_coupons), COUPONS},
    {FIELD(Rewards, dollars_per_point), AS_INT(1, 100000, "dollars")},
    {FIELD_AS("most_damage_coupons", Rewards, max_damage_coupons), COUPONS},
    {FIELD(Rewards, race_xp), XP},
    {FIELD_AS("place_xp", Rewards, rank_xp), XP},
    {FIELD(Rewards, item_xp), XP},
    {FIELD_AS("most_damage_xp", Rewards, max_damage_xp), XP},
    {FIELD(Rewards, challenge_xp), XP},
    {FIELD(Rewards, promotion_coupons), COUPONS},
    {FIELD(Rewards, promotion_step), COUPONS},
};

static const Setting RANK_SETTINGS[] = {
    {FIELD(CareerRank, name), AS_TEXT},
    {FIELD(CareerRank, xp), AS_INT(0, 10000000, "XP")},
};

static const Setting CHALLENGE_SETTINGS[] = {
    {FIELD(Challenge, name), AS_TEXT},
    {FIELD_AS("feat", Challenge, counter),
     AS_CHOICE("shelves", "combos", "eggs", "electronics", "dollars", "bumps", "spins", "honks",
               "tiles", "riding", "items", "checkouts", "podiums", "wins", "spotless")},
    {FIELD(Challenge, goal), AS_INT(1, 1000000, "times")},
    {FIELD(Challenge, coupons), COUPONS},
};

#define ECONOMY_SCHEMA(section, rows) \
    (&(const Schema){.name = (section), \
                     .settings = (rows), \
                     .setting_count = COUNT_OF(rows), \
                     .scope = SCOPE_ECONOMY})

static int compare_ranks(const void *a, const void *b)
{
    return ((const CareerRank *)a)->xp - ((const CareerRank *)b)->xp;
}

void rewards_load(Rewards *rewards, Config *config)
{
    config_read(config, ECONOMY_SCHEMA("rewards", REWARD_SETTINGS), rewards);
    rewards->rank_count =
        CONFIG_READ_FAMILY(config, ECONOMY_SCHEMA("rank", RANK_SETTINGS), rewards->ranks);
    rewards->challenge_count = CONFIG_READ_FAMILY(
        config, ECONOMY_SCHEMA("challenge", CHALLENGE_SETTINGS), rewards->challenges);
    qsort(rewards->ranks, (size_t)rewards->rank_count, sizeof(CareerRank), compare_ranks);
}

int rewards_get_career_rank(const Rewards *rewards, int64_t xp)
{
    int rank = 0;
    while (rank + 1 < rewards->rank_count && xp >= rewards->ranks[rank + 1].xp)
        rank++;
    return rank;
}

int rewards_compute_promotion_bonus(const Rewards *rewards, int64_t xp_before, int64_t xp_after)
{
    int coupons = 0;
    for (int rank = rewards_get_career_rank(rewards, xp_before) + 1;
         rank <= rewards_get_career_rank(rewards, xp_after); rank++)
        coupons += rewards->promotion_coupons + rank * rewards->promotion_step;
    return coupons;
}

DailyChallenges rewards_get_daily_challenges(const Rewards *rewards, int64_t day)
{
    Rng rng = rng_create_stream((uint64_t)day, 0);
    int order[MAX_CHALLENGES];
    rng_generate_permutation(&rng, order, rewards->challenge_count);
    DailyChallenges challenges = {.count =
                                      min_int(rewards->challenge_count, DAILY_CHALLENGE_COUNT)};
    for (int i = 0; i < challenges.count; i++)
        challenges.items[i] = &rewards->challenges[order[i]];
    return challenges;
}
