/* The settings for coupons, XP, career ranks and daily challenges. Rewards needs no freeing, and
 * DailyChallenges points into it. */
#ifndef TROLLEY_GARAGE_REWARDS_H
#define TROLLEY_GARAGE_REWARDS_H

#include "garage/catalogue.h"

constexpr int PAID_RANK_COUNT = 8;
constexpr int MAX_RANKS = 32;
constexpr int MAX_CHALLENGES = 64;
constexpr int DAILY_CHALLENGE_COUNT = 3;

/* The race statistics that a challenge can count. */
typedef enum : int {
    COUNTER_SHELVES,
    COUNTER_COMBOS,
    COUNTER_EGGS,
    COUNTER_ELECTRONICS,
    COUNTER_DOLLARS,
    COUNTER_BUMPS,
    COUNTER_SPINS,
    COUNTER_HONKS,
    COUNTER_TILES,
    COUNTER_RIDING_SECONDS,
    COUNTER_ITEMS,
    COUNTER_CHECKOUTS,
    COUNTER_PODIUMS,
    COUNTER_WINS,
    COUNTER_NO_DAMAGE,
    COUNTER_COUNT,
} Counter;

typedef struct {
    Id id;
    char name[32];
    int xp;
} CareerRank;

typedef struct {
    Id id;
    char name[NAME_SIZE];
    Counter counter;
    int goal, coupons;
} Challenge;

typedef struct {
    int rank_coupons[PAID_RANK_COUNT];
    int item_coupons, dollars_per_point, max_damage_coupons;
    int race_xp, rank_xp, item_xp, max_damage_xp, challenge_xp;
    int promotion_coupons, promotion_step;
    CareerRank ranks[MAX_RANKS];
    Challenge challenges[MAX_CHALLENGES];
    int rank_count, challenge_count;
} Rewards;

void rewards_load(Rewards *rewards, Config *config);
/* Returns an index into rewards->ranks. */
int rewards_get_career_rank(const Rewards *rewards, int64_t xp);
/* Returns the total coupons for every career rank reached between xp_before and xp_after. */
int rewards_compute_promotion_bonus(const Rewards *rewards, int64_t xp_before, int64_t xp_after);

typedef struct {
    const Challenge *items[DAILY_CHALLENGE_COUNT];
    int count;
} DailyChallenges;

/* Returns the days since 1970-01-01 UTC, so that every player has the same daily challenges. */
static inline int64_t day_from_unix_time(int64_t unix_seconds)
{
    return unix_seconds / 86400;
}

DailyChallenges rewards_get_daily_challenges(const Rewards *rewards, int64_t day);

#endif
