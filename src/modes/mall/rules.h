/* Mall Race settings, which trolley.ini documents. The caller owns MallRules, and
 * mall_rules_free frees its arrays. */
#ifndef TROLLEY_MODES_MALL_RULES_H
#define TROLLEY_MODES_MALL_RULES_H

#include "race/mode.h"

constexpr int MALL_MAX_TRACKS = 64;
constexpr int MALL_MAX_OBSTACLES = 32;
constexpr int MALL_MAX_SECONDS = 600;
/* Track.max_obstacles applies to every window of this many consecutive rows. */
constexpr int MALL_DENSITY_WINDOW_ROWS = 48;
constexpr int MALL_MAX_OBJECTS_PER_WINDOW = 30;

typedef enum : uint8_t { LAYOUT_OPEN, LAYOUT_NARROWING, LAYOUT_SPLIT, LAYOUT_WINDING } Layout;
typedef enum : uint8_t { AGGRESSION_PASSIVE, AGGRESSION_AGGRESSIVE } Aggression;
typedef enum : uint8_t { LIGHT_FROM_LEFT, LIGHT_FROM_RIGHT, LIGHT_FROM_AHEAD } LightDirection;

/* A type of solid obstacle. */
typedef struct {
    Id id;
    Id art;
    int columns, rows;
} ObstacleDef;

typedef struct {
    Id id;
    char name[NAME_SIZE];
    char description[DESCRIPTION_SIZE];
    bool is_bonus;
    int duration_seconds;
    int max_obstacles;
    int prize_dollars;

    Id rival_vehicle, rival_skill;
    Aggression rival_aggression;
    WordList rival_parts;

    Layout layout;
    WordList solids;
    int solid_weight, water_weight, shopper_weight, cash_weight;
    int jackpot_percent;

    Id scenery;
    int floor_color, tile_color, neon_color;
    LightDirection light_direction;
} Track;

/* Converts stats to physical units. */
typedef struct {
    double speed_scale, accel_scale, decel_scale, brake_scale;
    double boost_speed_scale, boost_accel_scale, boost_seconds, refill_seconds;
    double grip_base, grip_scale, side_speed_base, side_speed_scale;
    double shopper_mass, standard_mass;
    double overspeed_drag, speed_limit;
} MallScales;

typedef struct {
    MallScales scales;
    int repair_cost, draw_percent;
    double hit_damage, side_hit_damage_factor, hit_cooldown_seconds, solid_restitution;
    double trolley_restitution;
    double water_grip, water_seconds, water_lateral_speed;
    double shopper_damage, shopper_slowdown;
    int min_cash_dollars, max_cash_dollars, max_jackpot_dollars;
    double slipstream_start, slipstream_ramp, slipstream_decay_seconds;
    double slipstream_speed, slipstream_catch_up_fraction, slipstream_accel;

    ObstacleDef *obstacles;
    int obstacle_count;
    Track *tracks;
    int track_count;
} MallRules;

void mall_rules_load(MallRules *rules, const Catalogue *catalogue, Config *config);
void mall_rules_free(MallRules *rules);
Loadout mall_get_rival_loadout(const Track *track, const Catalogue *catalogue);

#endif
