#include "modes/sweep/vehicles.h"

#define PERCENT(name, stat) \
    {FIELD_AS(name, Item, percents.values[stat]), AS_REAL(-100, 300, "percent"), .optional = true}

static const Setting CART_SETTINGS[] = {
    ITEM_SETTINGS("coupons", false),
    VEHICLE_STAT("speed", STAT_SPEED, 0.2, 3, "factor"),
    VEHICLE_STAT("accel", STAT_ACCEL, 0.2, 3, "factor"),
    VEHICLE_STAT("steer", STAT_STEER, 0.2, 3, "factor"),
    VEHICLE_STAT("mass", STAT_WEIGHT, 0.2, 10, "factor"),
    VEHICLE_STAT("grab", STAT_GRAB, 1.2, 3, "metres"),
    VEHICLE_STAT("reach", STAT_REACH, 2.4, 1000, "metres"),
    VEHICLE_STAT("cargo", STAT_CARGO, 0, 3, "factor"),
    VEHICLE_STAT("topple", STAT_TOPPLE, 0.1, 3, "factor"),
    {FIELD(Vehicle, width), AS_REAL(0.4, 1.5, "metres")},
    {FIELD(Vehicle, length), AS_REAL(0.5, 2.8, "metres")},
    {FIELD_AS("tail_links", Vehicle, trailer_link_count), AS_INT(0, MAX_TRAILER_LINKS, "links")},
    {FIELD(Vehicle, link_length), AS_REAL(0.5, 1.4, "metres")},
    {FIELD(Vehicle, paint), AS_INT(16, 255, "xterm colour"), .scope = SCOPE_PREFERENCE},
};

static const Setting PART_SETTINGS[] = {
    ITEM_SETTINGS("coupons", true),
    {FIELD(Item, slot), AS_CHOICE("upgrade", "wheels", "add-on", "engine", "hat", "paint", "horn")},
    {FIELD_AS("levels", Item, level_count), AS_INT(0, MAX_PART_LEVELS, "levels"), .optional = true},
    {FIELD(Item, color), AS_INT(16, 255, "xterm colour"), .optional = true,
     .scope = SCOPE_PREFERENCE},
    {FIELD_AS("sound", Item, horn_text), AS_TEXT, .optional = true, .scope = SCOPE_PREFERENCE},
    PERCENT("speed_percent", STAT_SPEED),
    PERCENT("accel_percent", STAT_ACCEL),
    PERCENT("grip_percent", STAT_GRIP),
    PERCENT("rolling_percent", STAT_DECEL),
    PERCENT("nitro_percent", STAT_BOOST),
    PERCENT("tank_percent", STAT_TANK),
    PERCENT("grab_percent", STAT_GRAB),
    PERCENT("cargo_percent", STAT_CARGO),
    PERCENT("slip_percent", STAT_SLIP),
    PERCENT("stick_percent", STAT_STICK),
    PERCENT("ram_percent", STAT_RAM),
    PERCENT("recoil_percent", STAT_RECOIL),
    PART_STAT("tank", STAT_TANK, 0, 10, "seconds"),
    PART_STAT("recharge", STAT_RECHARGE, 0, 1, "seconds a second"),
    PART_STAT("mop", STAT_MOP, 0, 3, "metres"),
    PART_STAT("oil", STAT_OIL, 0, 9, "charges"),
    PART_STAT("engine", STAT_ENGINE, 0, 1, "engines"),
};

static const Setting PACE_SETTINGS[] = {
    {FIELD(SweepScales, jog_speed), AS_REAL(1, 20, "m/s")},
    {FIELD(SweepScales, sprint_speed), AS_REAL(1, 20, "m/s")},
    {FIELD(SweepScales, nitro_speed), AS_REAL(1, 20, "m/s")},
    {FIELD_AS("flat_out_speed", SweepScales, sprint_nitro_speed), AS_REAL(1, 20, "m/s")},
    {FIELD(SweepScales, reverse_speed), AS_REAL(0.5, 10, "m/s")},
    {FIELD(SweepScales, speed_limit), AS_REAL(1, 20, "m/s")},
    {FIELD(SweepScales, acceleration), AS_REAL(0.5, 50, "m/s2")},
    {FIELD(SweepScales, nitro_acceleration), AS_REAL(0, 50, "m/s2")},
    {FIELD_AS("braking", SweepScales, braking_deceleration), AS_REAL(0.5, 50, "m/s2")},
    {FIELD_AS("coasting", SweepScales, coasting_deceleration), AS_REAL(0, 50, "m/s2")},
    {FIELD(SweepScales, overspeed_drag), AS_REAL(0, 10, "per second")},
    {FIELD_AS("turn_degrees", SweepScales, turn_degrees_per_second), AS_REAL(30, 720, "a second")},
    {FIELD(SweepScales, grip), AS_REAL(1, 60, "per second")},
    {FIELD_AS("weight", SweepScales, mass), AS_REAL(10, 1000, "kg")},
    {FIELD(SweepScales, stamina_seconds), AS_REAL(0.1, 600, "seconds")},
    {FIELD_AS("rest_seconds", SweepScales, stamina_refill_seconds), AS_REAL(0.1, 600, "seconds")},
    {FIELD(SweepScales, tank_seconds), AS_REAL(0.1, 600, "seconds")},
    {FIELD_AS("recharge", SweepScales, nitro_recharge_rate), AS_REAL(0, 1, "seconds a second")},
};

void sweep_load_catalogue(Catalogue *catalogue, SweepScales *scales, Config *config)
{
    catalogue->currency = CURRENCY_COUPONS;
    catalogue->vehicle_kind = "cart";
    catalogue->part_kind = "gear";
    catalogue->grants_free_items = true;
    catalogue->vehicles =
        config_load_family(config, SCHEMA(catalogue->vehicle_kind, CART_SETTINGS), sizeof(Vehicle),
                           MAX_VEHICLES, &catalogue->vehicle_count);
    catalogue->parts = config_load_family(config, SCHEMA(catalogue->part_kind, PART_SETTINGS),
                                          sizeof(Item), MAX_PARTS, &catalogue->part_count);
    config_read(config, SCHEMA("pace", PACE_SETTINGS), scales);
    catalogue->base_stats = (Stats){{[STAT_GRIP] = 1,
                                     [STAT_DECEL] = 1,
                                     [STAT_BOOST] = 1,
                                     [STAT_SLIP] = 1,
                                     [STAT_STICK] = 1,
                                     [STAT_RAM] = 1,
                                     [STAT_RECOIL] = 1,
                                     [STAT_TANK] = scales->tank_seconds,
                                     [STAT_RECHARGE] = scales->nitro_recharge_rate}};
    catalogue->min_stats = (Stats){{[STAT_SPEED] = 0.1,
                                    [STAT_ACCEL] = 0.1,
                                    [STAT_GRIP] = 0.05,
                                    [STAT_TANK] = 0.1,
                                    [STAT_RECHARGE] = 1e-6,
                                    [STAT_GRAB] = 1,
                                    [STAT_RAM] = 0.1,
                                    [STAT_RECOIL] = 0.1}};
}

Handling sweep_compute_handling(const SweepScales *scales, const Catalogue *catalogue,
                                const Loadout *loadout)
{
    const Vehicle *vehicle = &catalogue->vehicles[loadout->vehicle];
    const Stats stats = loadout_compute_stats(loadout, catalogue);
    const double speed = stats.values[STAT_SPEED];
    const double nitro = stats.values[STAT_BOOST];
    const double sprint_gain = scales->sprint_speed - scales->jog_speed;
    return (Handling){
        .mass = stats.values[STAT_WEIGHT] * scales->mass,
        .radius = vehicle->width / 2,
        .half_length = max_real(vehicle->length - vehicle->width, 0) / 2,
        .top_speed = scales->jog_speed * speed,
        .acceleration = scales->acceleration * stats.values[STAT_ACCEL],
        .coasting_deceleration = scales->coasting_deceleration * stats.values[STAT_DECEL],
        .braking_deceleration = scales->braking_deceleration,
        .overspeed_drag = scales->overspeed_drag * stats.values[STAT_DECEL],
        .grip_rate = scales->grip * stats.values[STAT_GRIP],
        .boost_speed = max_real(scales->nitro_speed - scales->jog_speed, 0) * speed * nitro,
        .boost_acceleration = scales->nitro_acceleration * nitro,
        .boost_seconds = stats.values[STAT_TANK],
        .boost_refill_seconds = stats.values[STAT_TANK] / stats.values[STAT_RECHARGE],
        .speed_limit = scales->speed_limit,
        .turn_rate = scales->turn_degrees_per_second / 360 * stats.values[STAT_STEER],
        .reverse_speed = scales->reverse_speed,
        .sprint_speed = max_real(sprint_gain, 0) * speed,
        .sprint_boost_speed =
            max_real(scales->sprint_nitro_speed - scales->nitro_speed - sprint_gain, 0) * speed,
        .stamina_seconds = scales->stamina_seconds,
        .stamina_refill_seconds = scales->stamina_refill_seconds,
    };
}
