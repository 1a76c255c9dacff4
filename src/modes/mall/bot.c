#include "modes/mall/bot.h"

/* Fraction of side_speed that planning assumes, because lateral speed takes time to build up. */
constexpr double EFFECTIVE_SIDE_SPEED_FRACTION = 0.4;
constexpr double CLEARANCE_COLUMNS = 3;
constexpr double MIN_PLANNING_SPEED = 3;
constexpr double CASH_DETOUR_COLUMNS = 9;
constexpr double SAFE_LEAD_METRES = 3;
constexpr double RAMMING_METRES = 3;

/* Occupancy grid of the visible rows. Row 0 is the predicted row of the trolley's front when the
 * goal takes effect. Columns are positions of the trolley's left edge. */
typedef struct {
    const MallWorld *world;
    const MallState *state;
    int seat;
    Perception perception;
    int vehicle_columns, vehicle_rows;
    double speed, column;
    int front_row, row_count;
    ColumnMask solids[LANE_SEARCH_MAX_ROWS];
    /* Avoided if possible: water, shoppers and other trolleys. */
    ColumnMask hazards[LANE_SEARCH_MAX_ROWS];
    /* The predicted column, or if has_target, the column of cash to collect or a trolley to ram. */
    double preferred_column;
    bool has_target;
} Planner;

static double estimate_seconds_to_row(const Planner *planner, int row)
{
    return planner->perception.delay_seconds +
           row * ROW_METRES / max_real(planner->speed, MIN_PLANNING_SPEED);
}

static void set_target_column(Planner *planner, double column)
{
    planner->preferred_column = column;
    planner->has_target = true;
}

/* Sets the bits of rows at which the trolley would overlap object. */
static void mark_object(const Planner *planner, ColumnMask *rows, const CourseObject *object)
{
    const ColumnMask columns = make_mask_between(object->column - planner->vehicle_columns + 1,
                                                 object->column + object->columns);
    const int first = object->row - planner->front_row;
    const int end = min_int(first + object->rows + planner->vehicle_rows - 1, planner->row_count);
    for (int row = max_int(first, 0); row < end; row++)
        rows[row] |= columns;
}

static void scan_course(Planner *planner)
{
    const Course *course = &planner->world->course;
    for (int row = 0; row < planner->row_count; row++) {
        const CourseRow *course_row = course_get_row(course, planner->front_row + row - 1);
        planner->solids[row] =
            ~make_mask_between(course_row->left, course_row->right - planner->vehicle_columns + 1);
    }
    const ObjectRange visible =
        course_find_objects(course, planner->front_row - planner->vehicle_rows,
                            planner->front_row + planner->row_count - 1);
    for (int index = visible.end - 1; index >= visible.first; index--) {
        const CourseObject *object = &course->objects[index];
        const int row = object->row - planner->front_row;
        if (object_is_solid(object)) {
            mark_object(planner, planner->solids, object);
        } else if (mall_is_consumed(planner->state, index)) {
            continue;
        } else if (object->kind != OBJECT_CASH) {
            const int ticks =
                (int)(estimate_seconds_to_row(planner, max_int(row, 0)) * TICKS_PER_SECOND);
            const CourseObject predicted = object_get_at_tick(object, planner->state->tick + ticks);
            mark_object(planner, planner->hazards, &predicted);
        } else if (planner->seat < planner->world->player_count && row > 0) {
            /* Only player seats detour for cash, because the rival's cash is not used. */
            const double column =
                object->column + (object->columns - planner->vehicle_columns) / 2.0;
            if (fabs(column - planner->column) < CASH_DETOUR_COLUMNS)
                set_target_column(planner, column);
        }
    }
}

static void scan_rival(Planner *planner, int rival)
{
    const Body *body = &planner->state->racers[rival].body;
    const Vehicle *vehicle = planner->world->entrants[rival].vehicle;
    const double gap = body->position.y - planner->state->racers[planner->seat].body.position.y;
    const double center_column = body->position.x / COLUMN_METRES;
    const double contact_distance = (vehicle->length + planner->vehicle_rows * ROW_METRES) / 2;
    const bool aggressive =
        planner->world->entrants[planner->seat].aggression == AGGRESSION_AGGRESSIVE;
    if (aggressive && gap < contact_distance / 2 && gap > -RAMMING_METRES) {
        set_target_column(planner, center_column - planner->vehicle_columns / 2.0);
        return;
    }
    /* The trailing trolley is responsible for avoiding a collision. */
    if (gap < -contact_distance || gap > planner->perception.look_ahead)
        return;
    const int rival_columns = mall_get_vehicle_columns(vehicle);
    const int left = round_int(center_column - rival_columns / 2.0);
    const ColumnMask columns =
        make_mask_between(left - planner->vehicle_columns + 1, left + rival_columns);
    const double closing_speed = planner->speed - body_get_speed(body);
    for (int row = 0; row < planner->row_count; row++)
        if (fabs(gap - closing_speed * estimate_seconds_to_row(planner, row)) <
            contact_distance + ROW_METRES)
            planner->hazards[row] |= columns;
}

typedef enum : uint8_t { AVOID_ALL_WITH_MARGIN, AVOID_SOLIDS_WITH_MARGIN, AVOID_SOLIDS } Avoidance;

static ColumnMask search_lanes(const Planner *planner, Avoidance avoidance, double speed)
{
    const Handling *handling = &planner->world->entrants[planner->seat].handling;
    const double rows_per_second = max_real(speed, 0.1) / ROW_METRES;
    LaneSearch search;
    search.row_count = planner->row_count;
    search.column = round_int(planner->column);
    search.start_tolerance = avoidance == AVOID_ALL_WITH_MARGIN ? 3 : 2;
    search.columns_per_row =
        EFFECTIVE_SIDE_SPEED_FRACTION * handling->side_speed / COLUMN_METRES / rows_per_second;
    for (int row = 0; row < planner->row_count; row++) {
        ColumnMask blocked = planner->solids[row];
        if (avoidance != AVOID_SOLIDS)
            blocked |= blocked << 1 | blocked >> 1 | 1;
        search.open_columns[row] =
            ~(avoidance == AVOID_ALL_WITH_MARGIN ? blocked | planner->hazards[row] : blocked);
    }
    return find_lanes(&search);
}

/* Returns true for the final stretch. Before that, boosts only if the meter is nearly full, the
 * lead is below SAFE_LEAD_METRES and the meter can refill before the final stretch. */
static bool should_boost(const Planner *planner)
{
    const VehicleRef vehicle = mall_get_vehicle(planner->world, planner->state, planner->seat);
    const double seconds_left =
        (planner->world->duration_ticks - planner->state->tick) * TICK_SECONDS;
    if (seconds_left < vehicle.handling->boost_seconds + 1)
        return true;
    const double margin_seconds = seconds_left - vehicle.handling->boost_seconds;
    const double lead_metres = mall_get_lead_metres(planner->world, planner->state, planner->seat);
    return margin_seconds > vehicle.handling->boost_refill_seconds &&
           lead_metres < SAFE_LEAD_METRES &&
           (vehicle.body->boosting || vehicle.body->boost_meter > 0.7);
}

Goal mall_find_goal(const MallWorld *world, const MallState *state, int seat, Perception perception)
{
    const MallEntrant *entrant = &world->entrants[seat];
    const Body *body = &state->racers[seat].body;
    const double front_y = mall_get_front_y(world, state, seat);
    const double column = (perception.position.x - entrant->handling.radius) / COLUMN_METRES;
    Planner planner = {.world = world,
                       .state = state,
                       .seat = seat,
                       .perception = perception,
                       .vehicle_columns = mall_get_vehicle_columns(entrant->vehicle),
                       .vehicle_rows = mall_get_vehicle_rows(entrant->vehicle),
                       .speed = body_get_speed(body),
                       .column = column,
                       .preferred_column = column};
    planner.front_row =
        round_int((front_y + perception.position.y - body->position.y) / ROW_METRES) - 1;
    planner.row_count =
        clamp_int(floor_int((front_y + perception.look_ahead) / ROW_METRES) - planner.front_row, 2,
                  LANE_SEARCH_MAX_ROWS);
    scan_course(&planner);
    for (int rival = 0; rival < world->seat_count; rival++)
        if (rival != seat && state->racers[rival].health > 0)
            scan_rival(&planner, rival);

    Goal goal = {.target = perception.position};
    ColumnMask lanes = search_lanes(&planner, AVOID_ALL_WITH_MARGIN, planner.speed);
    goal.boost = (lanes >> clamp_int(round_int(column), 0, 63) & 1) && should_boost(&planner);
    for (Avoidance avoidance = AVOID_SOLIDS_WITH_MARGIN; !lanes && avoidance <= AVOID_SOLIDS;
         avoidance++)
        lanes = search_lanes(&planner, avoidance, planner.speed);
    if (!lanes) {
        goal.brake = planner.speed > MIN_PLANNING_SPEED;
        lanes = search_lanes(&planner, AVOID_SOLIDS, 0);
    }
    /* A collision is unavoidable, so steer towards the nearest open column. */
    if (!lanes)
        lanes = ~planner.solids[0] ? ~planner.solids[0] : 1;
    Lane lane = find_nearest_lane(lanes, planner.preferred_column, CLEARANCE_COLUMNS);
    if (planner.has_target) {
        const double aim_column = clamp_real(planner.preferred_column, lane.left, lane.right);
        lane = (Lane){.left = max_real(lane.left, aim_column - 1),
                      .right = min_real(lane.right, aim_column + 1)};
    }
    goal.target.x = (lane.left + lane.right) / 2 * COLUMN_METRES + entrant->handling.radius;
    goal.tolerance = (lane.right - lane.left) / 2 * COLUMN_METRES;
    return goal;
}
