/* Tests of the invariants of generated mall courses. */
#include "modes/mall/course_generator.h"
#include "modes/mall/mall.h"
#include "support/fixture.h"
#include "support/test.h"

constexpr int SEED_COUNT = 12;
constexpr int ROW_COUNT = 1500;

/* Calls check on SEED_COUNT courses for each built-in track. Every third course uses the maximum
 * obstacle density. */
static void check_courses(void (*check)(const Course *course, const Track *track))
{
    const MallRules *rules = fixture_load_tuning(nullptr)->rules[MODE_MALL];
    for (int track_index = 0; track_index < rules->track_count; track_index++) {
        for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
            Track track = rules->tracks[track_index];
            track.max_obstacles = seed % 3 == 0 ? MALL_MAX_OBJECTS_PER_WINDOW : track.max_obstacles;
            Course course = {};
            course_generate(&course, rules, &track, seed, ROW_COUNT);
            assert_true(course.object_count > ROW_COUNT / MALL_DENSITY_WINDOW_ROWS);
            check(&course, &track);
            course_free(&course);
        }
    }
}

static ColumnMask get_column_mask(const CourseObject *object)
{
    return make_mask_between(object->column, object->column + object->columns);
}

/* Asserts that the largest vehicle can reach every row. Reachability is computed from the course
 * objects, independently of the lane that the generator reserves. */
static void check_passable(const Course *course, const Track *)
{
    ColumnMask free_columns[ROW_COUNT];
    for (int row = 0; row < ROW_COUNT; row++)
        free_columns[row] = make_mask_between(course->rows[row].left, course->rows[row].right);
    for (int i = 0; i < course->object_count; i++) {
        const CourseObject *object = &course->objects[i];
        for (int row = object->row; row < object->row + object->rows && object_is_solid(object);
             row++)
            free_columns[row] &= ~get_column_mask(object);
    }
    ColumnMask reachable_columns = ~(ColumnMask)0;
    for (int row = 0; row + VEHICLE_MAX_ROWS < ROW_COUNT; row++) {
        ColumnMask fitting_columns = ~(ColumnMask)0;
        for (int cell = 0; cell < VEHICLE_MAX_COLUMNS * VEHICLE_MAX_ROWS; cell++)
            fitting_columns &=
                free_columns[row + cell / VEHICLE_MAX_COLUMNS] >> (cell % VEHICLE_MAX_COLUMNS);
        /* Allows one column of lateral movement per two rows, which is half of what the least agile
         * trolley achieves at the speed limit. */
        reachable_columns =
            (row % 2 ? reachable_columns
                     : reachable_columns | reachable_columns << 1 | reachable_columns >> 1) &
            fitting_columns;
        assert_true(reachable_columns != 0);
    }
}

TEST(test_course_is_passable_by_largest_trolley)
{
    check_courses(check_passable);
}

static void check_no_overlap(const Course *course, const Track *)
{
    ColumnMask occupied_columns[ROW_COUNT];
    for (int row = 0; row < ROW_COUNT; row++)
        occupied_columns[row] = ~make_mask_between(course->rows[row].left, course->rows[row].right);
    for (int i = 0; i < course->object_count; i++) {
        const CourseObject *object = &course->objects[i];
        for (int row = object->row; row < object->row + object->rows; row++) {
            assert_int_equal(occupied_columns[row] & get_column_mask(object), 0);
            occupied_columns[row] |= get_column_mask(object);
        }
        for (int tick = 0; tick < 600; tick += 16) {
            const CourseObject moved_object = object_get_at_tick(object, tick);
            assert_int_equal(get_column_mask(&moved_object) & ~get_column_mask(object), 0);
        }
    }
}

TEST(test_objects_do_not_overlap_each_other_or_walls)
{
    check_courses(check_no_overlap);
}

static void check_density(const Course *course, const Track *track)
{
    for (int first_row = 0; first_row < ROW_COUNT; first_row++) {
        int obstacle_count = 0;
        const ObjectRange range =
            course_find_objects(course, first_row, first_row + MALL_DENSITY_WINDOW_ROWS - 1);
        for (int i = range.first; i < range.end; i++) {
            const CourseObject *object = &course->objects[i];
            obstacle_count +=
                object->kind != OBJECT_ISLAND && object->row + object->rows > first_row;
        }
        assert_between(obstacle_count, 0, track->max_obstacles);
    }
}

TEST(test_obstacle_count_per_48_rows_is_within_maximum)
{
    check_courses(check_density);
}

TEST(test_object_distribution_and_cash_range)
{
    const MallRules *rules = fixture_load_tuning(nullptr)->rules[MODE_MALL];
    Course course = {};
    course_generate(&course, rules, &rules->tracks[0], 7, COURSE_MAX_ROWS);
    double percent_by_kind[OBJECT_ISLAND + 1] = {};
    for (int i = 0; i < course.object_count; i++) {
        percent_by_kind[course.objects[i].kind] += 100.0 / course.object_count;
        if (course.objects[i].kind == OBJECT_CASH)
            assert_between(course.objects[i].value, 10, 1000);
    }
    course_free(&course);
    assert_between(percent_by_kind[OBJECT_SOLID], 77, 83);
    assert_between(percent_by_kind[OBJECT_WATER], 6, 10);
    assert_between(percent_by_kind[OBJECT_SHOPPER], 5, 9);
    assert_between(percent_by_kind[OBJECT_CASH], 3.5, 6.5);
}
