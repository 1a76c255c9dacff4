#include "modes/mall/vehicles.h"

#include "base/alloc.h"

#include <stdlib.h>

/* In m/s. At a higher speed, a narrow trolley could pass the centre of a thin fixture in one tick.
 */
constexpr double MAX_SIDE_SPEED = 15;

/* The values of a [vehicle.ID] section, which gives the size in cells. */
typedef struct {
    Vehicle vehicle;
    int columns, rows;
} VehicleRecord;

static_assert(offsetof(VehicleRecord, vehicle) == 0,
              "the setting offsets of Vehicle must also be valid in VehicleRecord");

/* Expands ROW(key, stat, min, max, unit) for each stat. */
#define STAT_ROWS(ROW) \
    ROW("speed", STAT_SPEED, 0.1, 10, "points"), ROW("accel", STAT_ACCEL, 0.01, 10, "points"), \
        ROW("decel", STAT_DECEL, 0.01, 10, "points"), ROW("grip", STAT_GRIP, 0.01, 10, "points"), \
        ROW("boost", STAT_BOOST, 0, 10, "points"), ROW("brake", STAT_BRAKE, 0.1, 10, "points"), \
        ROW("health", STAT_HEALTH, 1, 10000, "points"), ROW("weight", STAT_WEIGHT, 1, 1000, "kg")

#define MIN_STAT_ROW(name, stat, min, max, unit) \
    {FIELD_AS(name, Stats, values[stat]), AS_REAL(min, max, unit)}

static const Setting VEHICLE_SETTINGS[] = {
    ITEM_SETTINGS("dollars", false),
    STAT_ROWS(VEHICLE_STAT),
    {FIELD_AS("maker", Vehicle, manufacturer), AS_TEXT, .scope = SCOPE_PREFERENCE},
    {FIELD(VehicleRecord, columns), AS_INT(VEHICLE_MIN_COLUMNS, VEHICLE_MAX_COLUMNS, "cells")},
    {FIELD(VehicleRecord, rows), AS_INT(VEHICLE_MIN_ROWS, VEHICLE_MAX_ROWS, "cells")},
    {FIELD(Vehicle, paint), AS_INT(16, 255, "xterm colour"), .scope = SCOPE_PREFERENCE},
};

static const Setting PART_SETTINGS[] = {ITEM_SETTINGS("dollars", false), STAT_ROWS(PART_STAT)};
static const Setting MIN_STAT_SETTINGS[] = {STAT_ROWS(MIN_STAT_ROW)};

static const Setting SCALE_SETTINGS[] = {
    {FIELD(MallScales, speed_scale), AS_REAL(0.5, 10, "m/s per point")},
    {FIELD(MallScales, accel_scale), AS_REAL(0.5, 50, "m/s2 per point")},
    {FIELD(MallScales, decel_scale), AS_REAL(0.5, 50, "m/s2 per point")},
    {FIELD(MallScales, brake_scale), AS_REAL(0.5, 50, "m/s2 per point")},
    {FIELD(MallScales, boost_speed_scale), AS_REAL(0, 10, "m/s per point")},
    {FIELD(MallScales, boost_accel_scale), AS_REAL(0, 50, "m/s2 per point")},
    {FIELD(MallScales, boost_seconds), AS_REAL(0.1, 600, "seconds")},
    {FIELD(MallScales, refill_seconds), AS_REAL(0.1, 600, "seconds")},
    {FIELD(MallScales, grip_base), AS_REAL(1, 60, "per second")},
    {FIELD(MallScales, grip_scale), AS_REAL(0, 200, "per second per point")},
    {FIELD(MallScales, side_speed_base), AS_REAL(1, 15, "m/s")},
    {FIELD(MallScales, side_speed_scale), AS_REAL(0, 20, "m/s per point")},
    {FIELD_AS("shopper_weight", MallScales, shopper_mass), AS_REAL(1, 200, "kg")},
    {FIELD_AS("standard_weight", MallScales, standard_mass), AS_REAL(1, 200, "kg")},
    {FIELD(MallScales, overspeed_drag), AS_REAL(0, 10, "per second")},
    {FIELD(MallScales, speed_limit), AS_REAL(1, 20, "m/s")},
};

static void load_vehicles(Catalogue *catalogue, Config *config)
{
    const Schema *schema =
        SCHEMA_WITH_REQUIRED_KEYS(catalogue->vehicle_kind, VEHICLE_SETTINGS, "price", "speed",
                                  "accel", "decel", "grip", "boost", "brake", "health", "weight");
    VehicleRecord *records = config_load_family(config, schema, sizeof *records, MAX_VEHICLES,
                                                &catalogue->vehicle_count);
    catalogue->vehicles = allocate_zeroed(max_int(catalogue->vehicle_count, 1), sizeof(Vehicle));
    for (int i = 0; i < catalogue->vehicle_count; i++) {
        Vehicle *vehicle = &catalogue->vehicles[i];
        *vehicle = records[i].vehicle;
        vehicle->width = records[i].columns * COLUMN_METRES;
        vehicle->length = records[i].rows * ROW_METRES;
    }
    free(records);
}

void mall_load_catalogue(Catalogue *catalogue, MallScales *scales, Config *config)
{
    catalogue->currency = CURRENCY_DOLLARS;
    catalogue->vehicle_kind = "vehicle";
    catalogue->part_kind = "part";
    catalogue->parts_per_vehicle = true;
    load_vehicles(catalogue, config);
    catalogue->parts = config_load_family(
        config, SCHEMA_WITH_REQUIRED_KEYS(catalogue->part_kind, PART_SETTINGS, "price"),
        sizeof(Item), MAX_PARTS, &catalogue->part_count);
    config_read(config, SCHEMA("floors", MIN_STAT_SETTINGS), &catalogue->min_stats);
    config_read(config, SCHEMA("physics", SCALE_SETTINGS), scales);
}

Handling mall_compute_handling(const MallScales *scales, const Catalogue *catalogue,
                               const Loadout *loadout)
{
    const Vehicle *vehicle = &catalogue->vehicles[loadout->vehicle];
    const Stats stats = loadout_compute_stats(loadout, catalogue);
    const double mass = stats.values[STAT_WEIGHT] + scales->shopper_mass;
    const double agility = sqrt((scales->standard_mass + scales->shopper_mass) / mass);
    const double radius = vehicle->width / 2;
    const double side_speed =
        scales->side_speed_base + stats.values[STAT_GRIP] * scales->side_speed_scale;
    return (Handling){
        .health = stats.values[STAT_HEALTH],
        .mass = mass,
        .radius = radius,
        .half_length = vehicle->length / 2 - radius,
        .top_speed = min_real(stats.values[STAT_SPEED] * scales->speed_scale, scales->speed_limit),
        .acceleration = stats.values[STAT_ACCEL] * scales->accel_scale * agility,
        .coasting_deceleration = stats.values[STAT_DECEL] * scales->decel_scale * agility,
        .braking_deceleration = stats.values[STAT_BRAKE] * scales->brake_scale * agility,
        .overspeed_drag = scales->overspeed_drag,
        .side_speed = min_real(side_speed, MAX_SIDE_SPEED),
        .grip_rate = (scales->grip_base + stats.values[STAT_GRIP] * scales->grip_scale) * agility,
        .boost_speed = stats.values[STAT_BOOST] * scales->boost_speed_scale,
        .boost_acceleration = stats.values[STAT_BOOST] * scales->boost_accel_scale * agility,
        .boost_seconds = scales->boost_seconds,
        .boost_refill_seconds = scales->refill_seconds,
        .speed_limit = scales->speed_limit,
    };
}
