#include "modes/mall/layout_generator.h"

/* Walls and the lane move by at most one column per this many rows, which every trolley can follow.
 */
constexpr int ROWS_PER_SHIFT = 2;
constexpr int OPENING_ROWS = COURSE_START_ROW + 24;
constexpr int WINDING_COLUMNS = 42;
constexpr int ISLAND_COLUMNS = 4;

/* State for generating rows in order. left, right and lane move gradually towards their targets. */
typedef struct {
    Course *course;
    Rng rng;
    int row;
    int left, right, lane;
    int target_lane;
} Builder;

/* A run of rows. left and right are the target wall columns; the lane moves into [lane_left,
 * lane_right) and then stays there. */
typedef struct {
    int row_count;
    int left, right;
    int lane_left, lane_right;
    ColumnMask island;
} Section;

static int step_towards(int value, int target)
{
    return clamp_int(target, value - 1, value + 1);
}

static void move_edges(Builder *builder, const Section *section)
{
    builder->left = step_towards(builder->left, section->left);
    builder->right = step_towards(builder->right, section->right);
    const int min_lane = section->lane_left;
    const int max_lane = section->lane_right - COURSE_LANE_COLUMNS;
    if (builder->lane == builder->target_lane || builder->target_lane < min_lane ||
        builder->target_lane > max_lane)
        builder->target_lane = rng_generate_int(&builder->rng, min_lane, max_lane);
    builder->lane = clamp_int(step_towards(builder->lane, builder->target_lane), builder->left,
                              builder->right - COURSE_LANE_COLUMNS);
}

static void append_section(Builder *builder, Section section)
{
    const int end = min_int(builder->row + section.row_count, builder->course->row_count);
    for (; builder->row < end; builder->row++) {
        if (builder->row % ROWS_PER_SHIFT == 0)
            move_edges(builder, &section);
        builder->course->rows[builder->row] = (CourseRow){
            .left = (int8_t)builder->left,
            .right = (int8_t)builder->right,
            .lane_left = (int8_t)builder->lane,
            .blocked = ~make_mask_between(builder->left, builder->right) | section.island,
        };
    }
}

static void append_corridor(Builder *builder, int left, int right, int min_row_count,
                            int max_row_count)
{
    const int row_count = rng_generate_int(&builder->rng, min_row_count, max_row_count);
    append_section(builder, (Section){.row_count = row_count,
                                      .left = left,
                                      .right = right,
                                      .lane_left = left,
                                      .lane_right = right,
                                      .island = 0});
}

static void append_narrowing(Builder *builder)
{
    const int left = rng_generate_int(&builder->rng, 5, 11);
    const int right = COURSE_COLUMNS - rng_generate_int(&builder->rng, 5, 11);
    append_corridor(builder, left, right, 40, 60);
    append_corridor(builder, 0, COURSE_COLUMNS, 50, 80);
}

static void append_bends(Builder *builder)
{
    const int max_left = COURSE_COLUMNS - WINDING_COLUMNS;
    const int first_left = rng_generate_int(&builder->rng, 0, 3);
    append_corridor(builder, first_left, first_left + WINDING_COLUMNS, 26, 40);
    const int second_left = rng_generate_int(&builder->rng, max_left - 3, max_left);
    append_corridor(builder, second_left, second_left + WINDING_COLUMNS, 26, 40);
}

static void append_split(Builder *builder)
{
    const int island_column =
        rng_generate_int(&builder->rng, 22, COURSE_COLUMNS - 22 - ISLAND_COLUMNS);
    const bool lane_on_left = rng_generate_bool(&builder->rng, 0.5);
    Section section = {.row_count = 10,
                       .right = COURSE_COLUMNS,
                       .lane_left = lane_on_left ? 0 : island_column + ISLAND_COLUMNS,
                       .lane_right = lane_on_left ? island_column : COURSE_COLUMNS};
    /* Delay the island until the lane is entirely on its side. */
    do
        append_section(builder, section);
    while (builder->row < builder->course->row_count &&
           (builder->lane < section.lane_left ||
            builder->lane + COURSE_LANE_COLUMNS > section.lane_right));
    append_section(builder, section);

    section.row_count = 4 * rng_generate_int(&builder->rng, 5, 9);
    section.island = make_mask_between(island_column, island_column + ISLAND_COLUMNS);
    append_section(builder, section);
    append_corridor(builder, 0, COURSE_COLUMNS, 10, 24);
}

void generate_layout(Course *course, Layout layout, Rng rng)
{
    const int center_lane = (COURSE_COLUMNS - COURSE_LANE_COLUMNS) / 2;
    Builder builder = {.course = course,
                       .rng = rng,
                       .right = COURSE_COLUMNS,
                       .lane = center_lane,
                       .target_lane = center_lane};
    append_corridor(&builder, 0, COURSE_COLUMNS, OPENING_ROWS, OPENING_ROWS);
    while (builder.row < course->row_count) {
        switch (layout) {
        case LAYOUT_OPEN:
            append_corridor(&builder, 0, COURSE_COLUMNS, 100, 100);
            break;
        case LAYOUT_NARROWING:
            append_narrowing(&builder);
            break;
        case LAYOUT_SPLIT:
            append_split(&builder);
            break;
        case LAYOUT_WINDING:
            append_bends(&builder);
            break;
        }
    }
}
