/* The vehicles and parts for sale. A mode that has a shop loads its own Catalogue from the tuning,
 * and converts the stats to Handling. catalogue_list_free frees the vehicle and part arrays. */
#ifndef TROLLEY_GARAGE_CATALOGUE_H
#define TROLLEY_GARAGE_CATALOGUE_H

#include "config/config.h"
#include "garage/wallet.h"

constexpr int MAX_CATALOGUES = 4;
constexpr int MAX_VEHICLES = 32;
constexpr int MAX_PARTS = 96;
constexpr int MAX_PART_LEVELS = 9;
constexpr int MAX_TRAILER_LINKS = 20;
constexpr int NAME_SIZE = 64;
constexpr int DESCRIPTION_SIZE = 160;

/* Each slot except SLOT_UPGRADE holds at most one part. */
typedef enum : uint8_t {
    SLOT_UPGRADE,
    SLOT_WHEELS,
    SLOT_ADD_ON,
    SLOT_ENGINE,
    SLOT_HAT,
    SLOT_PAINT,
    SLOT_HORN,
    SLOT_COUNT,
} Slot;

/* A catalogue uses a subset of these. trolley.ini and data/garage.ini document them. */
typedef enum : uint8_t {
    STAT_SPEED,
    STAT_ACCEL,
    STAT_DECEL,
    STAT_GRIP,
    STAT_BOOST,
    STAT_BRAKE,
    STAT_HEALTH,
    STAT_WEIGHT,
    STAT_STEER,
    STAT_TANK,
    STAT_RECHARGE,
    STAT_GRAB,
    STAT_REACH,
    STAT_CARGO,
    STAT_TOPPLE,
    STAT_SLIP,
    STAT_STICK,
    STAT_RAM,
    STAT_RECOIL,
    STAT_MOP,
    STAT_OIL,
    STAT_ENGINE,
    STAT_COUNT,
} Stat;

typedef struct {
    double values[STAT_COUNT];
} Stats;

/* A vehicle or part. For a vehicle, stats holds the base values. For a part, stats is added to them
 * and percents then scales the sum; both are multiplied by the part's level. */
typedef struct {
    Id id;
    char name[NAME_SIZE];
    char description[DESCRIPTION_SIZE];
    Id art;
    int price;
    Stats stats, percents;
    Slot slot;
    /* The number of levels for sale; 0 means 1. */
    int level_count;
    /* For a paint: the xterm colour, or 0 to keep the vehicle's colour. */
    int color;
    /* For a horn: the text that is shown when it sounds. */
    char horn_text[24];
} Item;

typedef struct {
    Item item;
    char manufacturer[NAME_SIZE];
    /* All lengths are in metres. */
    double width, length;
    int trailer_link_count;
    double link_length;
    int paint;
} Vehicle;

typedef struct {
    /* Index in its CatalogueList, which is the same after the tuning is reloaded. */
    int index;
    Currency currency;
    /* The INI section prefixes of vehicles and of parts, in the tuning and in profiles. */
    const char *vehicle_kind, *part_kind;
    /* Whether a part belongs to the vehicle that it was bought for, rather than to the player. */
    bool parts_per_vehicle;
    /* Whether every player owns the cheapest vehicle and the items whose price is 0. */
    bool grants_free_items;
    Vehicle *vehicles;
    Item *parts;
    int vehicle_count, part_count;
    /* base_stats is added to every vehicle's stats; min_stats is the lower bound of the final
     * stats. */
    Stats base_stats, min_stats;
} Catalogue;

typedef struct {
    Catalogue items[MAX_CATALOGUES];
    int count;
} CatalogueList;

/* Rows for the Setting tables of vehicles and parts. They apply to any struct that starts with an
 * Item. */
#define ITEM_SETTINGS(price_unit, is_art_optional) \
    {FIELD(Item, name), AS_TEXT, .scope = SCOPE_PREFERENCE}, \
        {FIELD_AS("blurb", Item, description), AS_TEXT, .scope = SCOPE_PREFERENCE, \
         .optional = true}, \
        {FIELD(Item, art), AS_ID(nullptr), .scope = SCOPE_PREFERENCE, \
         .optional = (is_art_optional)}, \
    { \
        FIELD(Item, price), AS_INT(0, 10000000, price_unit), .scope = SCOPE_ECONOMY \
    }
#define VEHICLE_STAT(name, stat, min, max, unit) \
    {FIELD_AS(name, Item, stats.values[stat]), AS_REAL(min, max, unit)}
#define PART_STAT(name, stat, min, max, unit) \
    {FIELD_AS(name, Item, stats.values[stat]), AS_REAL(-(max), max, unit), .optional = true}
static_assert(offsetof(Vehicle, item) == 0, "ITEM_SETTINGS also fills a Vehicle");

/* Appends an empty catalogue and returns it. */
Catalogue *catalogue_list_add(CatalogueList *catalogues);
void catalogue_list_free(CatalogueList *catalogues);
/* Returns the part with this slot and id from any catalogue, or nullptr. */
const Item *catalogue_list_find_part(const CatalogueList *catalogues, Slot slot, const char *id);

/* The lookups by id return an index, or -1 if id is unknown. */
int catalogue_find_vehicle(const Catalogue *catalogue, const char *id);
int catalogue_find_part(const Catalogue *catalogue, const char *id);
int catalogue_find_cheapest_vehicle(const Catalogue *catalogue);

/* Returns the price of level levels_owned + 1. */
int item_get_price(const Item *item, int levels_owned);

/* Returns the name without a leading "The ". */
static inline const char *item_get_bare_name(const Item *item)
{
    const char *bare_name = text_skip_prefix(item->name, "The ");
    return bare_name ? bare_name : item->name;
}

static inline int item_get_max_level(const Item *item)
{
    return max_int(item->level_count, 1);
}

static inline bool item_has_same_slot(const Item *first, const Item *second)
{
    return first->slot == second->slot && first->slot != SLOT_UPGRADE;
}

#endif
