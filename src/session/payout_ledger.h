/* Tracks what one race has paid into a profile, so that the payout can be committed at any point of
 * the race and nothing is paid twice. A PayoutLedger borrows its profile file. */
#ifndef TROLLEY_SESSION_PAYOUT_LEDGER_H
#define TROLLEY_SESSION_PAYOUT_LEDGER_H

#include "profile/profile_file.h"

typedef struct {
    ProfileFile *profile_file;
    RecordKey record_key;
    /* The record's best score when the race started. */
    int previous_best_score;
    /* The ticks of a network race that the player drove, and that were on autopilot. */
    int driven_ticks, autopilot_ticks;

    int committed_collected, committed_counters[COUNTER_COUNT];
    /* Set once the final outcome has been committed, or forfeited. */
    bool settled;
    /* The combined result of every commit. */
    ChangeResult summary;
} PayoutLedger;

PayoutLedger payout_ledger_create(ProfileFile *profile_file, RecordKey record_key);
/* Returns false if the autopilot has driven more than half of the race, which forfeits the payout.
 */
bool payout_ledger_is_eligible(const PayoutLedger *ledger);
/* Commits the uncommitted part of result to the profile. */
void payout_ledger_commit(PayoutLedger *ledger, RaceResult result);

#endif
