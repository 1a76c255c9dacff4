/* The course of one Mall Race, measured in cells. Row 0 is behind the start line, and rows increase
 * in the driving direction. The caller owns the Course, and course_free frees its arrays. */
#ifndef TROLLEY_MODES_MALL_COURSE_H
#define TROLLEY_MODES_MALL_COURSE_H

#include "ai/lane_search.h"
#include "modes/mall/vehicles.h"

constexpr int COURSE_COLUMNS = 56;
constexpr int COURSE_START_ROW = 12;
/* Rows generated beyond the maximum reachable row, for display in tall windows. */
constexpr int COURSE_MARGIN_ROWS = 200;
constexpr int COURSE_MAX_ROWS = MALL_MAX_SECONDS * 40 + COURSE_MARGIN_ROWS;
/* An upper bound that follows from COURSE_MAX_ROWS and MALL_MAX_OBJECTS_PER_WINDOW. */
constexpr int COURSE_MAX_OBJECTS = 16384;
/* Width of the clear lane, which contains no solid object. */
constexpr int COURSE_LANE_COLUMNS = VEHICLE_MAX_COLUMNS + 4;
constexpr int SHOPPER_COLUMNS = 3;

/* An island divides the aisle. It is solid, but is part of the layout and does not count as an
 * obstacle. */
typedef enum : uint8_t {
    OBJECT_SOLID,
    OBJECT_WATER,
    OBJECT_SHOPPER,
    OBJECT_CASH,
    OBJECT_ISLAND
} ObjectKind;

/* A shopper's rectangle covers the whole walking range, so that objects never overlap. */
typedef struct {
    ObjectKind kind;
    int column, row, columns, rows;
    /* Index into MallRules.obstacles for OBJECT_SOLID, or dollars for OBJECT_CASH. */
    int value;
} CourseObject;

typedef struct {
    /* The floor covers the columns in [left, right). */
    int8_t left, right;
    /* Leftmost column of the clear lane. */
    int8_t lane_left;
    /* Every object with a lower index ends before this row. */
    int first_object;
    /* Columns occupied by walls, solids and islands. */
    ColumnMask blocked;
} CourseRow;

typedef struct {
    int row_count;
    int object_count;
    CourseRow *rows;
    /* Sorted by row. */
    CourseObject *objects;
} Course;

void course_free(Course *course);
/* Appends object, which must not start before the last object. A solid object blocks its cells. */
void course_add_object(Course *course, CourseObject object);

/* Clamps row to the generated range. */
static inline const CourseRow *course_get_row(const Course *course, int row)
{
    return &course->rows[clamp_int(row, 0, course->row_count - 1)];
}

/* Object indices in [first, end). */
typedef struct {
    int first, end;
} ObjectRange;
/* Returns a range that includes every object that overlaps first_row to last_row. It may include
 * other objects. */
ObjectRange course_find_objects(const Course *course, int first_row, int last_row);

static inline bool object_is_solid(const CourseObject *object)
{
    return object->kind == OBJECT_SOLID || object->kind == OBJECT_ISLAND;
}

/* Returns object with its rectangle at tick. Only shoppers move. */
CourseObject object_get_at_tick(const CourseObject *object, int tick);
Box object_get_box(const CourseObject *object);

#endif
