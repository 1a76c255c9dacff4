#include "session/payout_ledger.h"

#include <time.h>

PayoutLedger payout_ledger_create(ProfileFile *profile_file, RecordKey record_key)
{
    const Record record = records_get(&profile_file->profile.document, record_key);
    return (PayoutLedger){.profile_file = profile_file,
                          .record_key = record_key,
                          .previous_best_score = record_get_best_score(record)};
}

bool payout_ledger_is_eligible(const PayoutLedger *ledger)
{
    return ledger->autopilot_ticks <= ledger->driven_ticks;
}

/* Reduces *total to its excess over *committed, and raises *committed by that. After a rewind
 * *total can be below *committed. Returns whether there is any excess. */
static bool extract_uncommitted(int *total, int *committed)
{
    *total = max_int(*total - *committed, 0);
    *committed += *total;
    return *total > 0;
}

static void add_to_summary(ChangeResult *summary, const ChangeResult *result)
{
    summary->repair_paid += result->repair_paid;
    summary->is_best_score |= result->is_best_score;
    summary->is_fastest_time |= result->is_fastest_time;
    summary->bonus.challenge_coupons += result->bonus.challenge_coupons;
    summary->bonus.promotion_coupons += result->bonus.promotion_coupons;
    summary->bonus.challenge_xp += result->bonus.challenge_xp;
}

void payout_ledger_commit(PayoutLedger *ledger, RaceResult result)
{
    if (ledger->settled)
        return;
    ledger->settled = result.outcome != OUTCOME_RACING;
    if (!payout_ledger_is_eligible(ledger))
        return;

    bool has_progress = extract_uncommitted(&result.payout.collected, &ledger->committed_collected);
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        has_progress |=
            extract_uncommitted(&result.counters[counter], &ledger->committed_counters[counter]);
    if (!ledger->settled && !has_progress)
        return;

    const ProfileChange change = {.kind = CHANGE_EARNINGS,
                                  .earnings = {.record_key = ledger->record_key,
                                               .result = result,
                                               .day = day_from_unix_time(time(nullptr))}};
    const ChangeResult change_result = profile_file_commit(ledger->profile_file, &change);
    add_to_summary(&ledger->summary, &change_result);
}
