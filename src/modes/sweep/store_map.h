/* The static geometry of a store for one race, in metres. The entrance and tills are at the front,
 * where y is 0, and the aisles run along y. The caller owns the StoreMap, which borrows its
 * StoreDef. */
#ifndef TROLLEY_MODES_SWEEP_STORE_MAP_H
#define TROLLEY_MODES_SWEEP_STORE_MAP_H

#include "modes/sweep/rules.h"

constexpr double AISLE_WIDTH = 3.4;
constexpr double UNIT_LENGTH = 2.4;
constexpr double UNIT_DEPTH = 1.0;
constexpr double AISLE_PITCH = AISLE_WIDTH + UNIT_DEPTH;

constexpr int MAX_FIXTURES = 352;
constexpr int CHECKOUT_LANE_COUNT = 5;
constexpr int MAX_BOOST_TILES = CHECKOUT_LANE_COUNT + 6;

typedef enum : uint8_t {
    FIXTURE_SHELF,
    FIXTURE_COOLER,
    FIXTURE_BIN,
    FIXTURE_PALLET,
    FIXTURE_TABLE,
    FIXTURE_TILL,
    FIXTURE_FORKLIFT,
} FixtureKind;

/* Storage locations of a fixture. BAY_TOP is the overstock above it. */
typedef enum : uint8_t { BAY_FRONT, BAY_BACK, BAY_TOP, BAY_COUNT } BayId;

typedef struct {
    uint8_t product;
    /* Number of items when full, or 0 if the fixture lacks this bay. */
    uint8_t capacity;
} Bay;

typedef struct {
    Box box;
    /* Axis-aligned unit normal of the front face. */
    Vec facing;
    FixtureKind kind;
    double height, top_height, mass;
    int level_count, facing_count;
    Bay bays[BAY_COUNT];
} Fixture;

/* Positive zone values are aisle numbers, starting at 1. */
typedef enum : int8_t { ZONE_PRODUCE = -4, ZONE_OFFERS, ZONE_DAIRY, ZONE_CHECKOUT } Zone;

typedef struct {
    const StoreDef *store;
    Fixture fixtures[MAX_FIXTURES];
    int fixture_count;
    /* The first tiles are those of the checkout lanes, one per lane. */
    Box boost_tiles[MAX_BOOST_TILES];
    int boost_tile_count;
    Vec start_positions[MAX_SEATS];
    /* Bounding box of all aisles. */
    Box aisle_bounds;
    int aisle_count;
    /* Center line of the cross aisle. */
    double cross_aisle_y;
    /* Distance from the center of each 1 m cell to the nearest fixture or wall, limited to 2 m. */
    float clearance[STORE_MAX_DEPTH][STORE_MAX_WIDTH];
} StoreMap;

/* Computes map->clearance. Call after all fixtures are added. */
void store_map_compute_clearance(StoreMap *map);

/* Returns the clearance at position, interpolated bilinearly between cell centers. */
double store_map_get_clearance(const StoreMap *map, Vec position);
/* Returns the nearest cell center with at least min_clearance, or position if there is none within
 * about 3 m. */
Vec store_map_find_free_position(const StoreMap *map, Vec position, double min_clearance);
/* Returns a Zone or an aisle number. */
int store_map_get_zone(const StoreMap *map, Vec position);

static inline double store_map_get_aisle_x(const StoreMap *map, int aisle_number)
{
    return map->aisle_bounds.min.x + AISLE_WIDTH / 2 + (aisle_number - 1) * AISLE_PITCH;
}

/* Shelves and coolers are accessible only from their faces; other fixtures from any side. */
static inline bool fixture_has_faces(const Fixture *fixture)
{
    return fixture->kind == FIXTURE_SHELF || fixture->kind == FIXTURE_COOLER;
}

/* Returns the fixture's extent along facing. */
static inline double fixture_get_depth(const Fixture *fixture)
{
    return fabs(vec_dot(vec_sub(fixture->box.max, fixture->box.min), fixture->facing));
}

static inline double fixture_get_length(const Fixture *fixture)
{
    return fabs(
        vec_dot(vec_sub(fixture->box.max, fixture->box.min), vec_rotate_right(fixture->facing)));
}

/* Returns the position from which a cart takes items from bay. If both sides give access, uses the
 * side nearer to origin. */
Vec fixture_get_pickup_position(const Fixture *fixture, BayId bay, Vec origin);
/* Returns the area covered after falling forwards (fall_direction 1) or backwards (-1). */
Box fixture_get_fallen_box(const Fixture *fixture, int fall_direction);

#endif
