/* A profile's XP and daily challenge progress, stored in the caller's IniDocument. */
#ifndef TROLLEY_PROFILE_PROGRESSION_H
#define TROLLEY_PROFILE_PROGRESSION_H

#include "garage/rewards.h"

/* What the profile earns in addition to a race's Payout. */
typedef struct {
    int challenge_coupons, promotion_coupons;
    int challenge_xp;
} ProgressionBonus;

static inline int bonus_sum_coupons(ProgressionBonus bonus)
{
    return bonus.challenge_coupons + bonus.promotion_coupons;
}

int64_t progression_get_xp(const IniDocument *document);
/* Returns a value from 0 to challenge->goal; the goal means that it has been paid for day. */
int progression_get_challenge_progress(const IniDocument *document, const Challenge *challenge,
                                       int64_t day);
void progression_validate(const IniDocument *document, ErrorList *errors);

/* Stores xp, and returns the coupons for the promotions that result. The caller adds them. */
int progression_add_xp(IniDocument *document, const Rewards *rewards, int xp);
/* Advances the challenges of day by counters, and stores race_xp plus the challenges' XP. The
 * caller adds the coupons. */
ProgressionBonus progression_apply_race(IniDocument *document, const Rewards *rewards,
                                        const int counters[COUNTER_COUNT], int race_xp,
                                        int64_t day);
/* Sets the progress of each incomplete challenge of day to goal - 1. */
void progression_prepare_challenges(IniDocument *document, const Rewards *rewards, int64_t day);

#endif
