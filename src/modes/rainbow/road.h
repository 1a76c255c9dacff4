/* The endless road. A ring buffer inside Road holds the rows near the trolley, so no memory is
 * allocated.
 *
 * Road and trolley columns are unbounded in both directions. Only the view wraps them to
 * field_columns, so the simulation has no wraparound cases. */
#ifndef TROLLEY_MODES_RAINBOW_ROAD_H
#define TROLLEY_MODES_RAINBOW_ROAD_H

#include "base/rng.h"
#include "modes/rainbow/rules.h"

constexpr int ROAD_RING_ROWS = 128;
constexpr int ROAD_ROWS_AHEAD = 48;

typedef struct {
    double center;
    /* Score when the row was generated. The view increases its effects with this value. */
    int score;
} RoadRow;

typedef struct {
    Rng rng;
    RoadRow ring[ROAD_RING_ROWS];
    /* Index of the next row to generate. */
    int end_row;
    /* Slopes are in thirds of Aisle.max_slope. slope moves towards segment_slope by one step per
     * row. */
    int slope, segment_slope, segment_rows_left;
    /* Range of rows widened by a power-up. */
    int wide_start_row, wide_end_row;
} Road;

/* Column coordinates of the road's two edges on one row. */
typedef struct {
    double left, right;
} Span;

/* Generates the first rows, which start straight. The trolley's front starts at row 0. */
void road_init(Road *road, const Aisle *aisle, Rng rng);
/* Generates one row, overwriting the oldest. */
void road_append_row(Road *road, const Aisle *aisle, int score);
void road_start_wide_section(Road *road, const Aisle *aisle, int row);

/* Clamps row to the range that the ring buffer holds. */
const RoadRow *road_get_row(const Road *road, int row);
Span road_get_span(const Road *road, const Aisle *aisle, int row);

/* These two functions return the inclusive range of safe columns. A cell that is partly road counts
 * as road. */
static inline int span_get_first_column(Span span)
{
    return floor_int(span.left);
}

static inline int span_get_last_column(Span span)
{
    return -floor_int(-span.right) - 1;
}

uint64_t road_hash(uint64_t hash, const Road *road);

#endif
