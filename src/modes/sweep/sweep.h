/* World and state of Store Sweep: eight racers collect the same shopping list in a destructible
 * store, and the first to check out wins. The caller owns both structs; the world borrows the
 * rules, the catalogue and the rewards. */
#ifndef TROLLEY_MODES_SWEEP_SWEEP_H
#define TROLLEY_MODES_SWEEP_SWEEP_H

#include "modes/sweep/damage.h"
#include "modes/sweep/pathfinding.h"
#include "modes/sweep/shopping_list.h"
#include "modes/sweep/trailer.h"

constexpr int SWEEP_SEAT_COUNT = MAX_SEATS;
constexpr int MAX_DROPPED_ITEMS = 384;
constexpr int MAX_PUDDLES = 64;
constexpr int NO_SEAT = -1;
constexpr int NO_FIXTURE = -1;
/* Values of Navigation.target other than list entry indices. */
enum : int { TARGET_CHECKOUT = -1, TARGET_NONE = -2 };

typedef struct {
    /* nullptr for a player. */
    const Shopper *shopper;
    const Vehicle *vehicle;
    Loadout loadout;
    Stats stats;
    Handling handling;
    Skill skill;
    /* From 0 to 1. With higher values, the bot avoids other carts later and slows down less. */
    double aggression;
} SweepEntrant;

typedef struct {
    const SweepRules *rules;
    const Catalogue *catalogue;
    const Rewards *rewards;
    uint64_t seed;
    int duration_ticks;
    SweepEntrant entrants[SWEEP_SEAT_COUNT];
    ShoppingList list;
    StoreMap map;
} SweepWorld;

/* A racer's route and target. Players have one too, for the navigation arrow and for autopilot. */
typedef struct {
    Route route;
    int target;
    int replan_tick;
    /* The cart has stayed near stall_position since stall_start_tick. */
    Vec stall_position;
    int stall_start_tick;
} Navigation;

typedef struct {
    Body body;
    Driver driver;
    /* Command applied on the previous tick. */
    Command previous_command;
    Navigation navigation;
    Trailer trailer;
    DamageLog damage;
    /* Number of items collected for each list entry. */
    int basket[MAX_LIST_ENTRIES];
    int item_count, grab_tick;
    /* Both are 0 until the racer checks out. */
    int rank, finish_tick;
    /* Countdown timers: the reaction to a horn, then the cooldowns for rescues, hits and spin-outs.
     */
    int startled_ticks, rescue_cooldown_ticks, hit_cooldown_ticks, spin_cooldown_ticks;
    double oil_charges;
    bool on_boost_tile, on_puddle;
    int hit_count;
    double max_speed;
} SweepRacer;

typedef struct {
    uint8_t stock[BAY_COUNT];
    /* 1 if fallen forwards, -1 if fallen backwards, 0 if upright. */
    int fall_direction;
    /* Ticks of the last hit and of the scheduled restock. Each is 0 if there is none. */
    int hit_tick, restock_tick;
} FixtureState;

typedef enum : uint8_t { DROPPED_INACTIVE, DROPPED_MOVING, DROPPED_ASLEEP } DroppedItemState;

/* A product that is neither in a fixture nor in a basket. */
typedef struct {
    DroppedItemState state;
    int product;
    /* Source fixture (NO_FIXTURE for a basket), and the seat that is charged if the item breaks. */
    int fixture, responsible_seat;
    int spawn_tick;
    Vec position, velocity;
    double height, vertical_speed;
} DroppedItem;

typedef struct {
    /* 0 for an unused slot. */
    double radius;
    Vec center;
    Spill spill;
    /* The puddle is removed when fixture is restocked, or after restock_seconds for NO_FIXTURE. */
    int fixture, spawn_tick;
    /* Seat that dropped this oil slick and is immune to it, or NO_SEAT. */
    int owner_seat;
} Puddle;

typedef struct {
    int tick;
    Rng rng;
    SweepRacer racers[SWEEP_SEAT_COUNT];
    int finisher_count, winner_tick, longest_stall_ticks;
    bool bots_frozen;
    FixtureState fixtures[MAX_FIXTURES];
    /* When either pool is full, a new element replaces the oldest. */
    DroppedItem dropped_items[MAX_DROPPED_ITEMS];
    Puddle puddles[MAX_PUDDLES];
    /* High-water mark of dropped_items. It bounds the per-cart scans, as most races use few slots.
     */
    int dropped_item_count;
    /* Numbers of items added by restocking, and removed by breakage or cleanup. */
    int restocked_count, destroyed_count;
} SweepState;

static inline VehicleRef sweep_get_vehicle(const SweepWorld *world, const SweepState *state,
                                           int seat)
{
    return (VehicleRef){.body = &state->racers[seat].body,
                        .handling = &world->entrants[seat].handling};
}

static inline bool sweep_is_product_needed(const SweepWorld *world, const SweepRacer *racer,
                                           int product)
{
    const int entry = world->list.entry_by_product[product];
    return entry >= 0 && racer->basket[entry] < world->list.entries[entry].quantity;
}

/* Returns true if bay has a product that seat needs, at a height that its cart can reach. Ignores
 * the cart's position. */
static inline bool sweep_can_use_bay(const SweepWorld *world, const SweepState *state, int seat,
                                     int fixture_index, BayId bay)
{
    const Fixture *fixture = &world->map.fixtures[fixture_index];
    return state->fixtures[fixture_index].stock[bay] > 0 &&
           sweep_is_product_needed(world, &state->racers[seat], fixture->bays[bay].product) &&
           (bay != BAY_TOP ||
            fixture->top_height <= world->entrants[seat].stats.values[STAT_REACH]);
}

/* Returns the rank, starting at 1. Finishers rank in checkout order; the others by item_count, then
 * by earliest grab_tick. */
int sweep_get_rank(const SweepState *state, int seat);

#endif
