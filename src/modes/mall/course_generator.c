#include "modes/mall/course_generator.h"

#include "base/alloc.h"
#include "modes/mall/layout_generator.h"
#include "modes/mall/obstacle_generator.h"

enum : int { STREAM_LAYOUT, STREAM_OBJECTS };

static void build_object_index(Course *course)
{
    int first = 0;
    for (int row = 0; row < course->row_count; row++) {
        while (first < course->object_count &&
               course->objects[first].row + course->objects[first].rows <= row)
            first++;
        course->rows[row].first_object = first;
    }
}

void course_generate(Course *course, const MallRules *rules, const Track *track, uint64_t seed,
                     int row_count)
{
    *course = (Course){.row_count = min_int(row_count, COURSE_MAX_ROWS)};
    course->rows = allocate_zeroed(course->row_count, sizeof(CourseRow));
    generate_layout(course, track->layout, rng_create_stream(seed, STREAM_LAYOUT));
    generate_obstacles(course, rules, track, rng_create_stream(seed, STREAM_OBJECTS));
    build_object_index(course);
}
