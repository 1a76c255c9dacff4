#include "modes/sweep/rules.h"

#include <stdlib.h>

#define SPILL_ROWS(name, spill) \
    {FIELD_AS(name "_grip", SweepRules, spills[spill].grip), AS_REAL(0.01, 1, "factor")}, \
        {FIELD_AS(name "_drag", SweepRules, spills[spill].drag), AS_REAL(0, 10, "per second")}, \
    { \
        FIELD_AS(name "_spin", SweepRules, spills[spill].spin_probability), \
            AS_REAL(0, 1, "chance") \
    }

#define COLOR_ROW(Struct, field) \
    {FIELD(Struct, field), AS_INT(16, 255, "xterm colour"), .scope = SCOPE_PREFERENCE}

static const Setting SWEEP_SETTINGS[] = {
    {FIELD_AS("duration", SweepRules, duration_seconds), AS_INT(1, 1800, "seconds")},
    {FIELD_AS("list_kinds", SweepRules, list_entry_count), AS_INT(1, MAX_LIST_ENTRIES, "kinds")},
    {FIELD_AS("twice_percent", SweepRules, double_quantity_percent), AS_REAL(0, 100, "percent")},
    {FIELD_AS("light_mass", SweepRules, max_double_quantity_mass), AS_REAL(0, 100, "kg")},
    {FIELD_AS("shortest_trip", SweepRules, min_route_metres), AS_REAL(0, 1000, "metres")},
    {FIELD(SweepRules, cargo_percent), AS_REAL(0, 10, "percent")},
    {FIELD_AS("most_cargo_percent", SweepRules, max_cargo_percent), AS_REAL(0, 90, "percent")},
    {FIELD_AS("hard_hit_speed", SweepRules, min_drop_speed), AS_REAL(1, 50, "m/s")},
    {FIELD(SweepRules, drop_percent), AS_REAL(0, 100, "percent")},
    {FIELD(SweepRules, topple_speed), AS_REAL(1, 50, "m/s")},
    {FIELD_AS("lightest_shelf", SweepRules, min_shelf_mass), AS_REAL(10, 5000, "kg")},
    {FIELD_AS("heaviest_shelf", SweepRules, max_shelf_mass), AS_REAL(10, 5000, "kg")},
    {FIELD(SweepRules, break_percent), AS_REAL(0, 100, "percent")},
    {FIELD(SweepRules, restock_seconds), AS_INT(1, 1800, "seconds")},
    {FIELD_AS("strip_speed", SweepRules, boost_tile_speed), AS_REAL(0, 10, "m/s")},
    {FIELD_AS("strip_nitro", SweepRules, boost_tile_nitro_seconds), AS_REAL(0, 10, "seconds")},
    {FIELD(SweepRules, ride_grip), AS_REAL(0.05, 1, "factor")},
    {FIELD(SweepRules, oil_seconds), AS_REAL(0.1, 600, "seconds")},
    {FIELD(SweepRules, rival_skills), AS_LIST("driver", 1)},
    {FIELD_AS("exotic_percent", SweepRules, special_loadout_percent), AS_REAL(0, 100, "percent")},
    {FIELD(SweepRules, shelf_cents), AS_INT(0, 1000000, "cents")},
    {FIELD(SweepRules, bump_cents), AS_INT(0, 1000000, "cents")},
    {FIELD(SweepRules, combo_seconds), AS_REAL(0, 60, "seconds")},
    {FIELD(SweepRules, tax_percent), AS_REAL(0, 100, "percent")},
};

static const Setting PUDDLE_SETTINGS[] = {
    SPILL_ROWS("oil", SPILL_OIL),   SPILL_ROWS("egg", SPILL_EGG),
    SPILL_ROWS("mayo", SPILL_MAYO), SPILL_ROWS("milk", SPILL_MILK),
    SPILL_ROWS("soda", SPILL_SODA), SPILL_ROWS("kombucha", SPILL_KOMBUCHA),
};

static const Setting PRODUCT_SETTINGS[] = {
    {FIELD(Product, name), AS_TEXT, .scope = SCOPE_PREFERENCE},
    {FIELD(Product, label), AS_TEXT, .scope = SCOPE_PREFERENCE, .optional = true},
    {FIELD(Product, art), AS_ID(nullptr), .scope = SCOPE_PREFERENCE, .optional = true},
    {FIELD_AS("cents", Product, price_cents), AS_INT(0, 1000000, "cents")},
    {FIELD(Product, mass), AS_REAL(0, 100, "kg")},
    {FIELD_AS("breaks", Product, fragility),
     AS_CHOICE("never", "dry", "oil", "egg", "mayo", "milk", "soda", "kombucha"), .optional = true},
};

/* The ranges ensure that the smallest store has an aisle and that the largest has at most
 * MAX_FIXTURES fixtures. */
static const Setting STORE_SETTINGS[] = {
    {FIELD(StoreDef, name), AS_TEXT, .scope = SCOPE_PREFERENCE},
    {FIELD_AS("blurb", StoreDef, description), AS_TEXT, .scope = SCOPE_PREFERENCE,
     .optional = true},
    {FIELD(StoreDef, width), AS_INT(48, STORE_MAX_WIDTH, "metres")},
    {FIELD(StoreDef, depth), AS_INT(32, STORE_MAX_DEPTH, "metres")},
    {FIELD(StoreDef, shelf_height), AS_REAL(1, 3, "metres")},
    {FIELD_AS("levels", StoreDef, shelf_level_count), AS_INT(1, 5, "levels")},
    {FIELD_AS("facings", StoreDef, facing_count), AS_INT(2, 8, "products")},
    {FIELD(StoreDef, produce_side), AS_CHOICE("left", "right")},
    {FIELD(StoreDef, produce_columns), AS_INT(1, 3, "columns")},
    {FIELD(StoreDef, display_columns), AS_INT(1, 3, "columns")},
    {FIELD_AS("display", StoreDef, display_kind), AS_CHOICE("pallets", "tables", "bins")},
    {FIELD(StoreDef, side_wall), AS_CHOICE("plain", "dairy", "screens")},
    {FIELD_AS("forklift", StoreDef, has_forklift), AS_BOOL},
    {FIELD(StoreDef, front_aisles), AS_LIST("product", 1)},
    {FIELD(StoreDef, back_aisles), AS_LIST("product", 1)},
    {FIELD(StoreDef, dairy), AS_LIST("product", 1)},
    {FIELD(StoreDef, produce), AS_LIST("product", 1)},
    {FIELD(StoreDef, offers), AS_LIST("product", 1)},
    {FIELD(StoreDef, announcer), AS_ID(nullptr), .scope = SCOPE_PREFERENCE},
    {FIELD(StoreDef, poster), AS_ID(nullptr), .scope = SCOPE_PREFERENCE},
    {FIELD(StoreDef, flooring), AS_CHOICE("tiles", "slabs", "planks", "carpet", "gloss"),
     .scope = SCOPE_PREFERENCE},
    {FIELD(StoreDef, ceiling), AS_CHOICE("strips", "girders", "beams", "panels", "spots"),
     .scope = SCOPE_PREFERENCE},
    {FIELD(StoreDef, ceiling_height), AS_REAL(4.5, 9, "metres"), .scope = SCOPE_PREFERENCE},
    COLOR_ROW(StoreDef, floor_color),
    COLOR_ROW(StoreDef, tile_color),
    COLOR_ROW(StoreDef, wall_color),
    COLOR_ROW(StoreDef, ceiling_color),
    COLOR_ROW(StoreDef, shelf_color),
    COLOR_ROW(StoreDef, brand_color),
};

static const Setting SHOPPER_SETTINGS[] = {
    {FIELD(Shopper, name), AS_TEXT, .scope = SCOPE_PREFERENCE},
    {FIELD(Shopper, voice), AS_ID(nullptr), .scope = SCOPE_PREFERENCE},
    COLOR_ROW(Shopper, shirt),
};

void sweep_rules_load(SweepRules *rules, Config *config)
{
    config_read(config, SCHEMA("sweep", SWEEP_SETTINGS), rules);
    config_read(config, SCHEMA("puddles", PUDDLE_SETTINGS), rules);
    rules->products = config_load_family(config, SCHEMA("product", PRODUCT_SETTINGS),
                                         sizeof(Product), MAX_PRODUCTS, &rules->product_count);
    rules->stores = config_load_family(config, SCHEMA("store", STORE_SETTINGS), sizeof(StoreDef),
                                       MAX_STORES, &rules->store_count);
    rules->shoppers = config_load_family(config, SCHEMA("shopper", SHOPPER_SETTINGS),
                                         sizeof(Shopper), MAX_SHOPPERS, &rules->shopper_count);
}

void sweep_rules_free(SweepRules *rules)
{
    free(rules->products);
    free(rules->stores);
    free(rules->shoppers);
}
