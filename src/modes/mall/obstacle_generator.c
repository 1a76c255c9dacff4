#include "modes/mall/obstacle_generator.h"

constexpr int FIRST_ROW = COURSE_START_ROW + 22;
constexpr int CLEARANCE_COLUMNS = VEHICLE_MAX_COLUMNS + 2;
constexpr int CLEARANCE_ROWS = VEHICLE_MAX_ROWS + 1;
constexpr int ATTEMPTS_PER_ROW = 6;
/* An object that cannot be placed within this many rows is replaced with a new one. */
constexpr int PLACEMENT_TIMEOUT_ROWS = 24;
/* An object that starts this many rows before a new object cannot affect it. */
constexpr int LOOKBACK_ROWS = MALL_DENSITY_WINDOW_ROWS + 40;
constexpr int CASH_COLUMNS = 3;
constexpr int JACKPOT_COLUMNS = 5;

typedef struct {
    Course *course;
    const MallRules *rules;
    const Track *track;
    Rng rng;
    /* Value of a jackpot to add beside the next solid, or 0. */
    int pending_jackpot_dollars;
} Generator;

static ColumnMask get_object_mask(const CourseObject *object, int margin)
{
    return make_mask_between(object->column - margin, object->column + object->columns + margin);
}

static ColumnMask get_floor_mask(const CourseRow *row)
{
    return make_mask_between(row->left, row->right);
}

/* Adds an OBJECT_ISLAND if the layout starts an island on row. */
static void add_island(Course *course, int row)
{
    const ColumnMask island = course->rows[row].blocked & get_floor_mask(&course->rows[row]) &
                              ~course->rows[row - 1].blocked;
    if (!island)
        return;
    CourseObject object = {.kind = OBJECT_ISLAND,
                           .column = find_nearest_column(island, 0),
                           .row = row,
                           .columns = __builtin_popcountll(island),
                           .rows = 0,
                           .value = 0};
    while (row + object.rows < course->row_count &&
           (course->rows[row + object.rows].blocked & island))
        object.rows++;
    course_add_object(course, object);
}

static bool is_density_at_limit(const Generator *generator, int row)
{
    const Course *course = generator->course;
    int count = 0;
    for (int i = course->object_count - 1; i >= 0 && course->objects[i].row > row - LOOKBACK_ROWS;
         i--) {
        const CourseObject *object = &course->objects[i];
        count += object->kind != OBJECT_ISLAND &&
                 object->row + object->rows > row - MALL_DENSITY_WINDOW_ROWS + 1;
    }
    return count >= generator->track->max_obstacles;
}

static bool is_on_empty_floor(const Course *course, const CourseObject *object)
{
    const ColumnMask columns = get_object_mask(object, 0);
    if (object->column < 0 || object->row + object->rows > course->row_count)
        return false;
    for (int row = object->row; row < object->row + object->rows; row++)
        if (course->rows[row].blocked & columns)
            return false;
    for (int i = course->object_count - 1; i >= 0 && course->objects[i].row > object->row - 8;
         i--) {
        const CourseObject *other = &course->objects[i];
        if (other->row + other->rows > object->row && (get_object_mask(other, 0) & columns))
            return false;
    }
    return true;
}

/* left, right and lane cover a solid's own rows. The other fields also cover CLEARANCE_ROWS before
 * and after them. */
typedef struct {
    int left, right, near_left, near_right;
    ColumnMask lane, solids;
} Neighbourhood;

static Neighbourhood scan_neighbourhood(const Course *course, const CourseObject *solid)
{
    Neighbourhood neighbourhood = {.right = COURSE_COLUMNS, .near_right = COURSE_COLUMNS};
    for (int row_index = solid->row - CLEARANCE_ROWS;
         row_index < solid->row + solid->rows + CLEARANCE_ROWS; row_index++) {
        const CourseRow *row = course_get_row(course, row_index);
        neighbourhood.near_left = max_int(neighbourhood.near_left, row->left);
        neighbourhood.near_right = min_int(neighbourhood.near_right, row->right);
        neighbourhood.solids |= row->blocked & get_floor_mask(row);
        if (row_index >= solid->row && row_index < solid->row + solid->rows) {
            neighbourhood.left = max_int(neighbourhood.left, row->left);
            neighbourhood.right = min_int(neighbourhood.right, row->right);
            neighbourhood.lane |=
                make_mask_between(row->lane_left, row->lane_left + COURSE_LANE_COLUMNS);
        }
    }
    return neighbourhood;
}

/* Moves solid against a wall if the gap would be less than CLEARANCE_COLUMNS. Returns false if it
 * then overlaps the lane or is within CLEARANCE_COLUMNS of another solid. */
static bool adjust_solid_column(const Neighbourhood *neighbourhood, CourseObject *solid)
{
    if (solid->column < neighbourhood->near_left + CLEARANCE_COLUMNS)
        solid->column = neighbourhood->left;
    else if (solid->column + solid->columns > neighbourhood->near_right - CLEARANCE_COLUMNS)
        solid->column = neighbourhood->right - solid->columns;
    return !(neighbourhood->lane & get_object_mask(solid, 0)) &&
           !(neighbourhood->solids & get_object_mask(solid, CLEARANCE_COLUMNS));
}

static bool try_add_object(Generator *generator, CourseObject *object)
{
    Course *course = generator->course;
    const CourseRow *row = &course->rows[object->row];
    const Neighbourhood neighbourhood = scan_neighbourhood(course, object);
    for (int attempt = 0; attempt < ATTEMPTS_PER_ROW; attempt++) {
        object->column = rng_generate_int(&generator->rng, row->left, row->right - object->columns);
        if ((object->kind != OBJECT_SOLID || adjust_solid_column(&neighbourhood, object)) &&
            is_on_empty_floor(course, object)) {
            course_add_object(course, *object);
            return true;
        }
    }
    return false;
}

/* A jackpot is adjacent to the side of solid, so collecting it risks hitting the corner. */
static void try_add_jackpot(Generator *generator, const CourseObject *solid)
{
    const bool on_left = solid->column + solid->columns / 2 > COURSE_COLUMNS / 2;
    const CourseObject cash = {.kind = OBJECT_CASH,
                               .column = on_left ? solid->column - JACKPOT_COLUMNS
                                                 : solid->column + solid->columns,
                               .row = solid->row,
                               .columns = JACKPOT_COLUMNS,
                               .rows = 1,
                               .value = generator->pending_jackpot_dollars};
    if (!is_density_at_limit(generator, cash.row) && is_on_empty_floor(generator->course, &cash)) {
        course_add_object(generator->course, cash);
        generator->pending_jackpot_dollars = 0;
    }
}

/* The distribution favours low values. The result is min_dollars plus a multiple of 10, limited to
 * max_dollars. */
static int generate_dollars(Rng *rng, int min_dollars, int max_dollars)
{
    const double sample = rng_generate_real(rng, 0, 1);
    const int dollars =
        min_dollars + (int)(sample * sample * sample * (max_dollars - min_dollars + 10)) / 10 * 10;
    return min_int(max_int(dollars, min_dollars), max_dollars);
}

static CourseObject generate_solid(Generator *generator)
{
    const MallRules *rules = generator->rules;
    const WordList *solids = &generator->track->solids;
    const char *id = solids->words[rng_generate_int(&generator->rng, 0, solids->count - 1)];
    const int index = FIND_RECORD_INDEX(rules->obstacles, rules->obstacle_count, id);
    return (CourseObject){.kind = OBJECT_SOLID,
                          .columns = rules->obstacles[index].columns,
                          .rows = rules->obstacles[index].rows,
                          .value = index};
}

static int sum_weights(const Track *track)
{
    return track->solid_weight + track->water_weight + track->shopper_weight + track->cash_weight;
}

static CourseObject generate_object(Generator *generator)
{
    const Track *track = generator->track;
    const MallRules *rules = generator->rules;
    Rng *rng = &generator->rng;
    const int sample = rng_generate_int(rng, 0, sum_weights(track) - 1) - track->solid_weight;
    if (sample < 0)
        return generate_solid(generator);
    if (sample < track->water_weight)
        return (CourseObject){.kind = OBJECT_WATER, .columns = 8, .rows = 3};
    if (sample < track->water_weight + track->shopper_weight)
        return (CourseObject){.kind = OBJECT_SHOPPER,
                              .columns = SHOPPER_COLUMNS + rng_generate_int(rng, 6, 12),
                              .rows = 3};
    if (track->solid_weight > 0 && rng_generate_int(rng, 1, 100) <= track->jackpot_percent) {
        generator->pending_jackpot_dollars =
            generate_dollars(rng, 2 * rules->max_cash_dollars, rules->max_jackpot_dollars);
        return generate_solid(generator);
    }
    return (CourseObject){
        .kind = OBJECT_CASH,
        .columns = CASH_COLUMNS,
        .rows = 1,
        .value = generate_dollars(rng, rules->min_cash_dollars, rules->max_cash_dollars)};
}

void generate_obstacles(Course *course, const MallRules *rules, const Track *track, Rng rng)
{
    Generator generator = {
        .course = course, .rules = rules, .track = track, .rng = rng, .pending_jackpot_dollars = 0};
    const bool empty = track->max_obstacles == 0 || sum_weights(track) == 0;
    const double spacing_rows = (double)MALL_DENSITY_WINDOW_ROWS / max_int(track->max_obstacles, 1);
    double due_row = FIRST_ROW;
    CourseObject next = empty ? (CourseObject){} : generate_object(&generator);
    for (int row = FIRST_ROW; row < course->row_count; row++) {
        add_island(course, row);
        if (empty || row < due_row || is_density_at_limit(&generator, row))
            continue;
        next.row = row;
        const bool placed = try_add_object(&generator, &next);
        if (placed && next.kind == OBJECT_SOLID && generator.pending_jackpot_dollars > 0)
            try_add_jackpot(&generator, &next);
        if (placed || row > due_row + PLACEMENT_TIMEOUT_ROWS) {
            next = generate_object(&generator);
            due_row = row - 0.5 + spacing_rows * rng_generate_real(&generator.rng, 0.5, 1.4);
        }
    }
}
