#include "modes/mall/rules.h"

#include <stdlib.h>

static const Setting MALL_SETTINGS[] = {
    {FIELD(MallRules, repair_cost), AS_INT(0, 1000000, "dollars"), .scope = SCOPE_ECONOMY},
    {FIELD(MallRules, draw_percent), AS_INT(0, 100, "percent"), .scope = SCOPE_ECONOMY},
    {FIELD(MallRules, hit_damage), AS_REAL(0, 1000, "health")},
    {FIELD_AS("graze_factor", MallRules, side_hit_damage_factor), AS_REAL(0, 1, "share")},
    {FIELD_AS("hit_interval", MallRules, hit_cooldown_seconds), AS_REAL(0, 10, "seconds")},
    {FIELD_AS("bounce", MallRules, solid_restitution), AS_REAL(0, 1, "share")},
    {FIELD_AS("trolley_bounce", MallRules, trolley_restitution), AS_REAL(0, 1, "share")},
    {FIELD(MallRules, water_grip), AS_REAL(0.05, 1, "factor")},
    {FIELD(MallRules, water_seconds), AS_REAL(0, 30, "seconds")},
    {FIELD_AS("water_kick", MallRules, water_lateral_speed), AS_REAL(0, 5, "m/s")},
    {FIELD(MallRules, shopper_damage), AS_REAL(0, 1000, "health")},
    {FIELD(MallRules, shopper_slowdown), AS_REAL(0, 1, "share")},
    {FIELD_AS("cash_min", MallRules, min_cash_dollars), AS_INT(1, 10000, "dollars"),
     .scope = SCOPE_ECONOMY},
    {FIELD_AS("cash_small_max", MallRules, max_cash_dollars), AS_INT(1, 10000, "dollars"),
     .scope = SCOPE_ECONOMY},
    {FIELD_AS("cash_max", MallRules, max_jackpot_dollars), AS_INT(1, 10000, "dollars"),
     .scope = SCOPE_ECONOMY},
    {FIELD(MallRules, slipstream_start), AS_REAL(0, 100, "metres")},
    {FIELD(MallRules, slipstream_ramp), AS_REAL(0.5, 100, "metres")},
    {FIELD(MallRules, slipstream_speed), AS_REAL(0, 10, "m/s")},
    {FIELD_AS("slipstream_catch_up", MallRules, slipstream_catch_up_fraction),
     AS_REAL(0, 2, "share")},
    {FIELD(MallRules, slipstream_accel), AS_REAL(0, 20, "m/s2")},
    {FIELD_AS("slipstream_fade", MallRules, slipstream_decay_seconds), AS_REAL(0.1, 30, "seconds")},
};

static const Setting OBSTACLE_SETTINGS[] = {
    {FIELD(ObstacleDef, art), AS_ID(nullptr), .scope = SCOPE_PREFERENCE},
    {FIELD(ObstacleDef, columns), AS_INT(3, 16, "cells")},
    {FIELD(ObstacleDef, rows), AS_INT(2, 4, "cells")},
};

static const Setting TRACK_SETTINGS[] = {
    {FIELD(Track, name), AS_TEXT, .scope = SCOPE_PREFERENCE},
    {FIELD_AS("blurb", Track, description), AS_TEXT, .scope = SCOPE_PREFERENCE, .optional = true},
    {FIELD_AS("bonus", Track, is_bonus), AS_BOOL, .scope = SCOPE_PREFERENCE, .optional = true},
    {FIELD_AS("duration", Track, duration_seconds), AS_INT(1, MALL_MAX_SECONDS, "seconds")},
    {FIELD(Track, max_obstacles), AS_INT(0, MALL_MAX_OBJECTS_PER_WINDOW, "per 48 rows")},
    {FIELD_AS("prize", Track, prize_dollars), AS_INT(0, 10000000, "dollars"),
     .scope = SCOPE_ECONOMY},
    {FIELD_AS("rival", Track, rival_vehicle), AS_ID("vehicle")},
    {FIELD(Track, rival_skill), AS_ID("driver")},
    {FIELD_AS("rival_temper", Track, rival_aggression), AS_CHOICE("polite", "aggressive")},
    {FIELD(Track, rival_parts), AS_LIST(nullptr, 0)},
    {FIELD(Track, layout), AS_CHOICE("open", "narrowing", "split", "winding")},
    {FIELD(Track, solids), AS_LIST("obstacle", 1)},
    {FIELD_AS("solid_share", Track, solid_weight), AS_INT(0, 100, "shares")},
    {FIELD_AS("water_share", Track, water_weight), AS_INT(0, 100, "shares")},
    {FIELD_AS("shopper_share", Track, shopper_weight), AS_INT(0, 100, "shares")},
    {FIELD_AS("cash_share", Track, cash_weight), AS_INT(0, 100, "shares")},
    {FIELD(Track, jackpot_percent), AS_INT(0, 100, "percent")},
    {FIELD(Track, scenery), AS_ID(nullptr), .scope = SCOPE_PREFERENCE},
    {FIELD(Track, floor_color), AS_INT(16, 255, "xterm colour"), .scope = SCOPE_PREFERENCE},
    {FIELD(Track, tile_color), AS_INT(16, 255, "xterm colour"), .scope = SCOPE_PREFERENCE},
    {FIELD(Track, neon_color), AS_INT(16, 255, "xterm colour"), .scope = SCOPE_PREFERENCE},
    {FIELD_AS("light", Track, light_direction), AS_CHOICE("left", "right", "ahead"),
     .scope = SCOPE_PREFERENCE},
};

void mall_rules_load(MallRules *rules, const Catalogue *catalogue, Config *config)
{
    config_read(config, SCHEMA("mall", MALL_SETTINGS), rules);
    rules->obstacles =
        config_load_family(config, SCHEMA("obstacle", OBSTACLE_SETTINGS), sizeof(ObstacleDef),
                           MALL_MAX_OBSTACLES, &rules->obstacle_count);
    rules->tracks =
        config_load_family(config,
                           SCHEMA_WITH_REQUIRED_KEYS("track", TRACK_SETTINGS, "duration",
                                                     "max_obstacles", "prize", "rival"),
                           sizeof(Track), MALL_MAX_TRACKS, &rules->track_count);

    for (int i = 0; i < rules->track_count; i++) {
        const Track *track = &rules->tracks[i];
        const char *unknown_id = loadout_equip_by_ids(&(Loadout){}, catalogue, &track->rival_parts);
        if (unknown_id)
            config_check_reference(config,
                                   config_get_origin(config, "track", track->id, "rival_parts"),
                                   "rival_parts", "part", unknown_id);
    }
}

void mall_rules_free(MallRules *rules)
{
    free(rules->obstacles);
    free(rules->tracks);
}

Loadout mall_get_rival_loadout(const Track *track, const Catalogue *catalogue)
{
    Loadout loadout = {.vehicle = catalogue_find_vehicle(catalogue, track->rival_vehicle)};
    loadout_equip_by_ids(&loadout, catalogue, &track->rival_parts);
    return loadout;
}
