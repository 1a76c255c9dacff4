/* The arcade leaderboard: a file with one fixed-length line per profile, which that profile's
 * process updates. Reading it opens no profile files. The caller provides the Leaderboard, and
 * nothing needs freeing. */
#ifndef TROLLEY_PROFILE_LEADERBOARD_H
#define TROLLEY_PROFILE_LEADERBOARD_H

#include "profile/presence.h"

typedef enum : uint8_t { METRIC_WINS, METRIC_XP, METRIC_DOLLARS, METRIC_COUNT } LeaderboardMetric;

typedef struct {
    Id key;
    char nickname[NICKNAME_SIZE];
    int64_t values[METRIC_COUNT];
} LeaderboardRow;

constexpr int LEADERBOARD_MAX_ROWS = 100;

typedef struct {
    LeaderboardRow rows[LEADERBOARD_MAX_ROWS];
    int row_count, total_count;
    /* Starts at 1; 0 if own_key is not listed. */
    int own_rank;
} Leaderboard;

/* Adds or replaces the line for row->key. Returns false on an I/O error. */
bool leaderboard_write_row(const char *path, const LeaderboardRow *row);
/* Reads the highest rows by metric, skipping those that have no profile in directory. */
void leaderboard_read(Leaderboard *leaderboard, const char *path, const char *directory,
                      LeaderboardMetric metric, const char *own_key);

#endif
