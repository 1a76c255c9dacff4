/* The coupons and XP that a race pays. Nothing here allocates. */
#ifndef TROLLEY_MODES_SWEEP_PAYOUT_H
#define TROLLEY_MODES_SWEEP_PAYOUT_H

#include "race/result.h"

/* Uses the outcome, rank, item_count and score of result. Every amount is 0 while the outcome is
 * OUTCOME_RACING. */
Payout sweep_compute_payout(const Rewards *rewards, const RaceResult *result);

#endif
