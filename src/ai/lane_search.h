/* Path search over the rows of a scrolling track. Each row of up to 64 columns is one bit mask, so
 * a search takes a few hundred shifts. Allocates no memory. */
#ifndef TROLLEY_AI_LANE_SEARCH_H
#define TROLLEY_AI_LANE_SEARCH_H

#include "base/util.h"

typedef uint64_t ColumnMask;

constexpr int LANE_SEARCH_MAX_ROWS = 48;

static inline ColumnMask make_mask_below(int end)
{
    return end >= 64 ? ~(ColumnMask)0 : ((ColumnMask)1 << max_int(end, 0)) - 1;
}

/* Returns the mask of the columns in [first, end), clipped to columns 0 to 63. */
static inline ColumnMask make_mask_between(int first, int end)
{
    return make_mask_below(end) & ~make_mask_below(first);
}

/* Returns the set bit of columns that is nearest to column. columns must not be 0. */
int find_nearest_column(ColumnMask columns, int column);

typedef struct {
    /* Columns that the trolley may occupy on each row ahead. Index 0 is its current row. */
    ColumnMask open_columns[LANE_SEARCH_MAX_ROWS];
    int row_count;
    int column;
    /* Maximum distance in columns from column to the start of the path, for when column is not
     * viable. */
    int start_tolerance;
    /* Maximum lateral movement per row travelled. */
    double columns_per_row;
} LaneSearch;

/* Returns the columns of the longest straight run that begins a path through all rows, or 0 if no
 * path exists. */
ColumnMask find_lanes(const LaneSearch *search);

/* An inclusive range of columns. */
typedef struct {
    double left, right;
} Lane;

/* Returns the run of set bits in lanes that is nearest to column, inset at each edge by clearance
 * or by half of its width, whichever is smaller. */
Lane find_nearest_lane(ColumnMask lanes, double column, double clearance);

#endif
