/* A profile's record for each level, stored in the caller's IniDocument. */
#ifndef TROLLEY_PROFILE_RECORDS_H
#define TROLLEY_PROFILE_RECORDS_H

#include "config/ini_document.h"

typedef struct {
    Id mode_id, level_id;
    /* Races under changed rules, or after a cheat, have a separate record. */
    bool tuned;
} RecordKey;

typedef struct {
    int64_t race_count, win_count, best_score, total_earned;
    /* The fastest win in modes that record one; otherwise 0. */
    int64_t fastest_ticks;
} Record;

RecordKey make_record_key(const char *mode_id, const char *level_id, bool tuned);

/* Returns zeros if there is no such record. */
Record records_get(const IniDocument *document, RecordKey key);
void records_set(IniDocument *document, RecordKey key, Record record);
/* Counts wins under both default and tuned rules. */
bool records_has_win(const IniDocument *document, const char *mode_id, const char *level_id);
/* Sums race_count, win_count and total_earned over the records of mode_id, or over all records if
 * mode_id is nullptr. */
Record records_sum(const IniDocument *document, const char *mode_id);
void records_validate(const IniDocument *document, ErrorList *errors);

/* Clamps best_score to int, because a file can hold a larger value. */
static inline int record_get_best_score(Record record)
{
    return record.best_score < INT32_MAX ? (int)record.best_score : INT32_MAX;
}

#endif
