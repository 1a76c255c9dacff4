/* A profile's records as formatted rows: one per level, and a second for a level that has been
 * raced under changed rules. */
#ifndef TROLLEY_SESSION_RECORD_ROWS_H
#define TROLLEY_SESSION_RECORD_ROWS_H

#include "session/tuning.h"

#define RECORDS_HEADING "Races Wins              Best     Earned"
#define RECORDS_FOOTNOTE "* with changed rules, or cheats"

typedef struct {
    /* Starts with '*' for changed rules. */
    Label name;
    /* Aligned with RECORDS_HEADING. */
    Label columns;
    bool has_win;
} RecordRow;

typedef struct {
    /* The caller frees rows. */
    RecordRow *rows;
    int row_count;
    int level_count, won_level_count;
} RecordTable;

RecordTable record_table_create(const Tuning *tuning, const Profile *profile);

#endif
