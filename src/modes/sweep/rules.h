/* Store Sweep settings, which trolley.ini and the files in data/ document. The caller owns
 * SweepRules, and sweep_rules_free frees its arrays. */
#ifndef TROLLEY_MODES_SWEEP_RULES_H
#define TROLLEY_MODES_SWEEP_RULES_H

#include "race/mode.h"

constexpr int MAX_PRODUCTS = 96;
constexpr int MAX_STORES = 32;
constexpr int MAX_SHOPPERS = 32;
constexpr int MAX_LIST_ENTRIES = 8;
/* In metres. */
constexpr int STORE_MAX_WIDTH = 80;
constexpr int STORE_MAX_DEPTH = 64;

typedef enum : uint8_t {
    SPILL_OIL,
    SPILL_EGG,
    SPILL_MAYO,
    SPILL_MILK,
    SPILL_SODA,
    SPILL_KOMBUCHA,
    SPILL_COUNT,
} Spill;

typedef struct {
    double grip, drag, spin_probability;
} SpillRules;

/* How a product breaks. FRAGILITY_FIRST_SPILL + spill means that it leaves a puddle of that Spill.
 */
typedef enum : uint8_t {
    FRAGILITY_UNBREAKABLE,
    FRAGILITY_SHATTERS,
    FRAGILITY_FIRST_SPILL
} Fragility;

typedef struct {
    Id id;
    char name[24];
    /* Short form of name. If empty, name is used. */
    char label[12];
    /* Sprite ID. If empty, id is used. */
    Id art;
    int price_cents;
    double mass;
    Fragility fragility;
} Product;

typedef enum : uint8_t { SIDE_LEFT, SIDE_RIGHT } Side;
typedef enum : uint8_t { DISPLAY_PALLETS, DISPLAY_TABLES, DISPLAY_BINS } DisplayKind;
typedef enum : uint8_t { SIDE_WALL_PLAIN, SIDE_WALL_DAIRY, SIDE_WALL_SCREENS } SideWall;
typedef enum : uint8_t {
    FLOORING_TILES,
    FLOORING_SLABS,
    FLOORING_PLANKS,
    FLOORING_CARPET,
    FLOORING_GLOSS
} Flooring;
typedef enum : uint8_t {
    CEILING_STRIPS,
    CEILING_GIRDERS,
    CEILING_BEAMS,
    CEILING_PANELS,
    CEILING_SPOTS
} Ceiling;

/* Definition of a store, from a [store.ID] section. */
typedef struct {
    Id id;
    char name[NAME_SIZE];
    char description[DESCRIPTION_SIZE];
    int width, depth;
    double shelf_height;
    int shelf_level_count, facing_count;
    Side produce_side;
    int produce_columns, display_columns;
    DisplayKind display_kind;
    SideWall side_wall;
    bool has_forklift;
    WordList front_aisles, back_aisles, dairy, produce, offers;

    Id announcer, poster;
    Flooring flooring;
    Ceiling ceiling;
    double ceiling_height;
    int floor_color, tile_color, wall_color, ceiling_color, shelf_color, brand_color;
} StoreDef;

/* A rival character, from a [shopper.ID] section. */
typedef struct {
    Id id;
    char name[16];
    /* ID of the dialogue set. */
    Id voice;
    int shirt;
} Shopper;

/* Converts stats to physical units. A stat of 1 is the standard cart's. */
typedef struct {
    double jog_speed, sprint_speed, nitro_speed, sprint_nitro_speed, reverse_speed;
    double acceleration, nitro_acceleration, braking_deceleration, coasting_deceleration,
        overspeed_drag;
    double turn_degrees_per_second, grip, mass;
    double stamina_seconds, stamina_refill_seconds, tank_seconds, nitro_recharge_rate;
    double speed_limit;
} SweepScales;

typedef struct {
    SweepScales scales;
    int duration_seconds, list_entry_count;
    double double_quantity_percent, max_double_quantity_mass, min_route_metres;
    double cargo_percent, max_cargo_percent;
    double min_drop_speed, drop_percent;
    double topple_speed, min_shelf_mass, max_shelf_mass, break_percent;
    int restock_seconds;
    double boost_tile_speed, boost_tile_nitro_seconds, ride_grip, oil_seconds;
    WordList rival_skills;
    double special_loadout_percent;
    int shelf_cents, bump_cents;
    double combo_seconds, tax_percent;

    SpillRules spills[SPILL_COUNT];
    Product *products;
    StoreDef *stores;
    Shopper *shoppers;
    int product_count, store_count, shopper_count;
} SweepRules;

void sweep_rules_load(SweepRules *rules, Config *config);
void sweep_rules_free(SweepRules *rules);

static inline bool product_can_spill(const Product *product)
{
    return product->fragility >= FRAGILITY_FIRST_SPILL;
}

static inline Spill product_get_spill(const Product *product)
{
    return (Spill)(product->fragility - FRAGILITY_FIRST_SPILL);
}

static inline const char *product_get_label(const Product *product)
{
    return *product->label ? product->label : product->name;
}

static inline const char *product_get_art(const Product *product)
{
    return *product->art ? product->art : product->id;
}

#endif
