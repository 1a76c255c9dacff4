/* Store Sweep races set up to isolate one behaviour. The player has seat 0. The caller frees each
 * Race with race_free. */
#ifndef TROLLEY_TESTS_SUPPORT_SWEEP_FIXTURE_H
#define TROLLEY_TESTS_SUPPORT_SWEEP_FIXTURE_H

#include "modes/sweep/sweep.h"
#include "support/fixture.h"

#define JOG ((Command){.buttons = BUTTON_THROTTLE})
#define SPRINT ((Command){.buttons = BUTTON_THROTTLE | BUTTON_SPRINT})
#define NITRO ((Command){.buttons = BUTTON_THROTTLE | BUTTON_BOOST})
#define SPRINT_NITRO ((Command){.buttons = BUTTON_THROTTLE | BUTTON_SPRINT | BUTTON_BOOST})
#define COAST ((Command){})

#define NORTH ((Vec){0, 1})
#define EAST ((Vec){1, 0})
/* The centre of the empty store, in metres. */
#define STORE_CENTER ((Vec){30, 24})

static inline SweepWorld *get_sweep_world(const Race *race)
{
    return race->world;
}

static inline SweepState *get_sweep_state(const Race *race)
{
    return race->state;
}

static inline SweepRacer *get_sweep_player(const Race *race)
{
    return &get_sweep_state(race)->racers[0];
}

static inline double get_player_speed(const Race *race)
{
    return vec_length(get_sweep_player(race)->body.velocity);
}

const SweepRules *sweep_fixture_get_rules(void);
int sweep_fixture_find_product(const char *id);

Race sweep_fixture_start_race(const Tuning *tuning, int store_index, Loadout loadout,
                              uint64_t seed);
/* Starts a race in Safely Market without fixtures, with frozen rivals, a shopping list of only dog
 * food, and the player at rest in the centre. */
Race sweep_fixture_start_empty_store(const char *cart, const char *parts);
/* Replaces the shopping list with count items of product. */
void sweep_fixture_set_list(Race *race, const char *product, int count);
/* Adds a fully stocked shelf that faces west, and returns its fixture index. */
int sweep_fixture_add_shelf(Race *race, Vec center, const char *product);
void sweep_fixture_set_pose(Race *race, int seat, Vec position, Vec heading, double speed);

void sweep_fixture_run(Race *race, Command command, int ticks);
/* Returns false if no event of the given kind occurs within ticks. */
bool sweep_fixture_run_until(Race *race, Command command, EventKind kind, int ticks);
/* Steps the race, moving the player back to the centre after each tick, and returns the maximum
 * speed. */
double sweep_fixture_measure_max_speed(Race *race, Command command, int ticks);
/* Returns a random command, which may use any button except BUTTON_AUTOPILOT. */
Command sweep_fixture_generate_command(Rng *rng, const Race *race);

int sweep_fixture_count_dropped(const Race *race);
int sweep_fixture_count_puddles(const Race *race);
int sweep_fixture_count_fallen(const Race *race);
/* Returns a conserved total: the products on shelves, on the floor and in baskets, plus
 * destroyed_count, minus restocked_count. */
int sweep_fixture_count_products(const Race *race);

/* Interval between simulated key taps. The game interprets faster taps as the auto-repeat of a held
 * key. */
constexpr int KEY_TAP_INTERVAL_MS = 200;

/* Returns the key that follows the navigation arrow in the top row of screen, or "" if there is no
 * arrow. */
const char *get_key_for_arrow(const char *screen);

#endif
