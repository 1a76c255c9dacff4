#include "modes/sweep/store_map.h"

constexpr int MAX_CLEARANCE_METRES = 2;
constexpr int FREE_POSITION_RANGE_METRES = 3;

/* Distance from a fixture that is within grab range but avoids contact. */
constexpr double PICKUP_OFFSET_METRES = 0.9;

static void update_clearance_near_box(StoreMap *map, Box box)
{
    const int right = min_int((int)box.max.x + MAX_CLEARANCE_METRES, map->store->width - 1);
    const int back = min_int((int)box.max.y + MAX_CLEARANCE_METRES, map->store->depth - 1);
    for (int y = max_int((int)box.min.y - MAX_CLEARANCE_METRES, 0); y <= back; y++) {
        for (int x = max_int((int)box.min.x - MAX_CLEARANCE_METRES, 0); x <= right; x++) {
            const Vec center = {x + 0.5, y + 0.5};
            const double distance = vec_distance(center, box_clamp_point(box, center));
            map->clearance[y][x] = (float)min_real((double)map->clearance[y][x], distance);
        }
    }
}

void store_map_compute_clearance(StoreMap *map)
{
    const int width = map->store->width;
    const int depth = map->store->depth;
    for (int y = 0; y < depth; y++) {
        for (int x = 0; x < width; x++) {
            const int border_distance =
                min_int(min_int(x, width - 1 - x), min_int(y, depth - 1 - y));
            map->clearance[y][x] = (float)min_real(border_distance + 0.5, MAX_CLEARANCE_METRES);
        }
    }
    for (int i = 0; i < map->fixture_count; i++)
        update_clearance_near_box(map, map->fixtures[i].box);
}

static double get_cell_clearance(const StoreMap *map, int x, int y)
{
    const bool inside = x >= 0 && x < map->store->width && y >= 0 && y < map->store->depth;
    return inside ? (double)map->clearance[y][x] : -0.5;
}

double store_map_get_clearance(const StoreMap *map, Vec position)
{
    const int x = floor_int(position.x - 0.5);
    const int y = floor_int(position.y - 0.5);
    const Vec fraction = {position.x - 0.5 - x, position.y - 0.5 - y};
    const double front_clearance = get_cell_clearance(map, x, y) * (1 - fraction.x) +
                                   get_cell_clearance(map, x + 1, y) * fraction.x;
    const double back_clearance = get_cell_clearance(map, x, y + 1) * (1 - fraction.x) +
                                  get_cell_clearance(map, x + 1, y + 1) * fraction.x;
    return front_clearance * (1 - fraction.y) + back_clearance * fraction.y;
}

Vec store_map_find_free_position(const StoreMap *map, Vec position, double min_clearance)
{
    Vec nearest = position;
    double min_distance_squared = HUGE_VAL;
    for (int y = floor_int(position.y) - FREE_POSITION_RANGE_METRES;
         y <= position.y + FREE_POSITION_RANGE_METRES; y++) {
        for (int x = floor_int(position.x) - FREE_POSITION_RANGE_METRES;
             x <= position.x + FREE_POSITION_RANGE_METRES; x++) {
            const Vec center = {x + 0.5, y + 0.5};
            const Vec offset = vec_sub(center, position);
            if (vec_dot(offset, offset) < min_distance_squared &&
                get_cell_clearance(map, x, y) >= min_clearance) {
                min_distance_squared = vec_dot(offset, offset);
                nearest = center;
            }
        }
    }
    return nearest;
}

int store_map_get_zone(const StoreMap *map, Vec position)
{
    const StoreDef *store = map->store;
    const Box aisles = map->aisle_bounds;
    if (position.y < aisles.min.y - 2)
        return ZONE_CHECKOUT;
    if (position.y > aisles.max.y + 1.5)
        return ZONE_DAIRY;
    if (position.x >= aisles.min.x + AISLE_WIDTH / 2 &&
        position.x <= aisles.max.x - AISLE_WIDTH / 2)
        return 1 + (int)((position.x - aisles.min.x + UNIT_DEPTH / 2) / AISLE_PITCH);
    if ((position.x < store->width / 2.0) == (store->produce_side == SIDE_LEFT))
        return ZONE_PRODUCE;
    const bool near_wall = position.x < 2.6 || position.x > store->width - 2.6;
    return near_wall && store->side_wall == SIDE_WALL_DAIRY ? ZONE_DAIRY : ZONE_OFFERS;
}

Vec fixture_get_pickup_position(const Fixture *fixture, BayId bay, Vec origin)
{
    const Vec center = box_get_center(fixture->box);
    bool at_front = bay == BAY_FRONT;
    if (bay == BAY_TOP || !fixture_has_faces(fixture))
        at_front = vec_dot(vec_sub(origin, center), fixture->facing) > 0;
    return vec_add_scaled(center, fixture->facing,
                          (at_front ? 1 : -1) *
                              (fixture_get_depth(fixture) / 2 + PICKUP_OFFSET_METRES));
}

Box fixture_get_fallen_box(const Fixture *fixture, int fall_direction)
{
    if (fixture->kind != FIXTURE_SHELF)
        return fixture->box;
    const Vec center = vec_add_scaled(box_get_center(fixture->box), fixture->facing,
                                      fall_direction * (fixture->height - UNIT_DEPTH) / 2);
    return box_from_center(center, fixture->height, UNIT_LENGTH);
}
