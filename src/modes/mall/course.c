#include "modes/mall/course.h"

#include "base/alloc.h"

#include <stdlib.h>

constexpr int SHOPPER_TICKS_PER_COLUMN = 16;

void course_free(Course *course)
{
    free(course->rows);
    free(course->objects);
    *course = (Course){};
}

void course_add_object(Course *course, CourseObject object)
{
    course->objects = grow_array(course->objects, course->object_count, sizeof object);
    course->objects[course->object_count++] = object;
    for (int row = object.row; row < object.row + object.rows && object_is_solid(&object); row++)
        course->rows[row].blocked |=
            make_mask_between(object.column, object.column + object.columns);
}

ObjectRange course_find_objects(const Course *course, int first_row, int last_row)
{
    ObjectRange range = {.first = course_get_row(course, first_row)->first_object};
    range.end = range.first;
    while (range.end < course->object_count && course->objects[range.end].row <= last_row)
        range.end++;
    return range;
}

CourseObject object_get_at_tick(const CourseObject *object, int tick)
{
    CourseObject current = *object;
    if (object->kind == OBJECT_SHOPPER) {
        /* Triangle wave, clipped so that the shopper pauses at the right end. */
        const int walk_columns = object->columns - SHOPPER_COLUMNS;
        const int half_period = walk_columns + 3;
        const int phase = (tick / SHOPPER_TICKS_PER_COLUMN + object->row * 7) % (2 * half_period);
        current.column +=
            min_int(phase < half_period ? phase : 2 * half_period - phase, walk_columns);
        current.columns = SHOPPER_COLUMNS;
    }
    return current;
}

Box object_get_box(const CourseObject *object)
{
    return (Box){{object->column * COLUMN_METRES, object->row * ROW_METRES},
                 {(object->column + object->columns) * COLUMN_METRES,
                  (object->row + object->rows) * ROW_METRES}};
}
