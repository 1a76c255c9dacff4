#include "ai/lane_search.h"

/* Returns the lowest set bit of columns that is at least column, or 1000 if there is none. */
static int find_first_set_from(ColumnMask columns, int column)
{
    columns &= ~make_mask_below(column);
    return columns ? __builtin_ctzll(columns) : 1000;
}

/* Returns the highest set bit of columns that is below column, or -1000 if there is none. */
static int find_last_set_before(ColumnMask columns, int column)
{
    columns &= make_mask_below(column);
    return columns ? 63 - __builtin_clzll(columns) : -1000;
}

int find_nearest_column(ColumnMask columns, int column)
{
    const int right = find_first_set_from(columns, column);
    const int left = find_last_set_before(columns, column);
    return right - column <= column - left ? right : left;
}

/* Returns the columns that are reachable from mask by moving at most distance columns within open.
 */
static ColumnMask dilate_mask(ColumnMask mask, ColumnMask open, int distance)
{
    mask &= open;
    for (; distance > 0 && mask != open; distance--)
        mask = (mask | mask << 1 | mask >> 1) & open;
    return mask;
}

/* Equivalent to dilate_mask with unlimited distance. Doubles the stride on each iteration. */
static ColumnMask flood_fill_mask(ColumnMask mask, ColumnMask open)
{
    ColumnMask left = mask & open;
    ColumnMask right = left;
    ColumnMask open_left = open;
    for (int stride = 1; stride < 64; stride *= 2) {
        right |= open & right << stride;
        open &= open << stride;
        left |= open_left & left >> stride;
        open_left &= open_left >> stride;
    }
    return left | right;
}

static int get_max_shift(const LaneSearch *search, int row)
{
    return (int)(search->columns_per_row * (row + 1)) - (int)(search->columns_per_row * row);
}

ColumnMask find_lanes(const LaneSearch *search)
{
    /* Backward pass: viable[row] has the columns from which all later rows can be traversed. */
    ColumnMask viable[LANE_SEARCH_MAX_ROWS + 1];
    viable[search->row_count] = ~(ColumnMask)0;
    for (int row = search->row_count - 1; row >= 0; row--)
        viable[row] =
            dilate_mask(viable[row + 1], search->open_columns[row], get_max_shift(search, row));
    if (!viable[0])
        return 0;
    const int start = find_nearest_column(viable[0], search->column);
    if (start < search->column - search->start_tolerance ||
        start > search->column + search->start_tolerance)
        return 0;

    /* Forward pass: straight has the columns that are viable on every row so far. Stops when none
     * of them is reachable. */
    ColumnMask reached = make_mask_between(start, start + 1);
    ColumnMask straight = flood_fill_mask(reached, search->open_columns[0]);
    for (int row = 0; row + 1 < search->row_count; row++) {
        reached = dilate_mask(reached, search->open_columns[row], get_max_shift(search, row)) &
                  viable[row + 1];
        const ColumnMask extended = straight & viable[row + 1];
        if (!(extended & reached)) {
            const int edge = find_nearest_column(straight, find_nearest_column(reached, start));
            return make_mask_between(edge, edge + 1);
        }
        /* Discard clear lanes that cannot be reached in time. */
        if (extended != straight)
            straight = flood_fill_mask(reached, extended);
    }
    return straight;
}

Lane find_nearest_lane(ColumnMask lanes, double column, double clearance)
{
    const int lane_column = find_nearest_column(lanes, round_int(column));
    const int left = max_int(find_last_set_before(~lanes, lane_column) + 1, 0);
    const int right = min_int(find_first_set_from(~lanes, lane_column) - 1, 63);
    clearance = min_real(clearance, (right - left) / 2.0);
    return (Lane){.left = left + clearance, .right = right - clearance};
}
