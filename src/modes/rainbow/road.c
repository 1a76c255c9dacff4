#include "modes/rainbow/road.h"

constexpr int SLOPE_STEPS = 3;
constexpr int LENGTH_STEPS = 7;
constexpr int STRAIGHT_START_ROWS = 14;

/* Rate at which a wide section widens and narrows, low enough that a trolley can follow its edges.
 */
constexpr double TAPER_COLUMNS_PER_ROW = 0.125;

void road_init(Road *road, const Aisle *aisle, Rng rng)
{
    *road = (Road){.rng = rng, .segment_rows_left = STRAIGHT_START_ROWS};
    for (int i = 0; i < ROAD_RING_ROWS; i++)
        road->ring[i].center = floor_int(aisle->field_columns / 2.0);
    while (road->end_row <= ROAD_ROWS_AHEAD)
        road_append_row(road, aisle, 0);
}

void road_append_row(Road *road, const Aisle *aisle, int score)
{
    if (road->segment_rows_left == 0) {
        road->segment_rows_left =
            aisle->segment_rows * rng_generate_int(&road->rng, 1, LENGTH_STEPS);
        road->segment_slope = rng_generate_int(&road->rng, -SLOPE_STEPS, SLOPE_STEPS);
    }
    road->segment_rows_left--;
    road->slope = clamp_int(road->segment_slope, road->slope - 1, road->slope + 1);
    const double center = road_get_row(road, road->end_row - 1)->center +
                          aisle->max_slope * road->slope / SLOPE_STEPS;
    road->ring[road->end_row++ % ROAD_RING_ROWS] = (RoadRow){.center = center, .score = score};
}

void road_start_wide_section(Road *road, const Aisle *aisle, int row)
{
    if (row >= road->wide_end_row)
        road->wide_start_row = row;
    road->wide_end_row = row + aisle->wide_rows;
}

const RoadRow *road_get_row(const Road *road, int row)
{
    row = clamp_int(row, road->end_row - ROAD_RING_ROWS, road->end_row - 1);
    return &road->ring[wrap_int(row, ROAD_RING_ROWS)];
}

Span road_get_span(const Road *road, const Aisle *aisle, int row)
{
    const int rows_into_section = min_int(row - road->wide_start_row, road->wide_end_row - row);
    const double half_width =
        aisle->road_columns / 2.0 +
        clamp_real(rows_into_section * TAPER_COLUMNS_PER_ROW, 0, aisle->wide_columns);
    /* Rounded to 1/8 column, the resolution at which the road is drawn. */
    const double center = round_int(road_get_row(road, row)->center * 8) / 8.0;
    return (Span){.left = center - half_width, .right = center + half_width};
}

uint64_t road_hash(uint64_t hash, const Road *road)
{
    for (int i = 0; i < ROAD_RING_ROWS; i++)
        hash = hash_int(hash_real(hash, road->ring[i].center), road->ring[i].score);
    hash = hash_int(hash_int(hash, (int64_t)road->rng.state), road->end_row);
    hash = hash_int(hash_int(hash_int(hash, road->slope), road->segment_slope),
                    road->segment_rows_left);
    return hash_int(hash_int(hash, road->wide_start_row), road->wide_end_row);
}
