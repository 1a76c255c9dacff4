/* The interface that each game mode implements.
 *
 * A mode's rules are its part of the tuning. Its world is built from a Ruleset and a RaceSetup, and
 * is immutable. Its state is plain data without pointers, and step is a pure function of the world,
 * the state and one Command per seat. The caller allocates the rules, world and state,
 * zero-initialized. */
#ifndef TROLLEY_RACE_MODE_H
#define TROLLEY_RACE_MODE_H

#include "ai/driver.h"
#include "garage/loadout.h"
#include "race/action.h"
#include "race/event.h"
#include "race/result.h"

constexpr int MAX_SEATS = 8;
/* Increment this whenever the same rules, setup and commands would give a different race. */
constexpr int SIMULATION_VERSION = 1;

typedef struct Mode Mode;

/* A mode and the parts of one loaded tuning that it uses. All pointers are borrowed. */
typedef struct {
    const Mode *mode;
    const void *rules;
    /* The catalogue that loadouts index. */
    const Catalogue *catalogue;
    /* Cosmetics may come from any catalogue. */
    const CatalogueList *all_catalogues;
    const SkillTable *skills;
    const Rewards *rewards;
} Ruleset;

typedef struct {
    Loadout loadout;
    /* name and cosmetics do not affect the simulation. */
    char name[NAME_SIZE];
    Cosmetics cosmetics;
} Player;

typedef struct {
    uint64_t seed;
    int level_index;
    /* Seats 0 to guest_count have players. The mode fills the other seats with bots. */
    int guest_count;
    Player players[MAX_SEATS];
} RaceSetup;

typedef struct {
    const char *id, *name;
} Level;

/* How a mode's records are displayed and totalled. */
typedef struct {
    /* Unit of RaceResult.score. */
    const char *score_unit;
    bool score_is_dollars;
    Currency earnings_currency;
} RecordFormat;

struct Mode {
    const char *id, *title;
    /* The word for a level of this mode, in messages and as its INI section prefix. */
    const char *level_noun;
    RecordFormat record_format;
    /* The actions whose keys apply during a race. */
    ActionSet actions;
    /* Bit mask of the Buttons that step uses. */
    uint16_t buttons;
    int max_player_count;
    size_t rules_size, world_size, state_size;

    /* Loads the mode's own vehicles and parts, and the rules that convert their stats. nullptr if
     * the vehicle does not affect the race. Called before load_rules. */
    void (*load_catalogue)(Catalogue *catalogue, void *rules, Config *config);
    void (*load_rules)(void *rules, const Catalogue *catalogue, Config *config);
    /* Frees what load_rules allocated within rules. */
    void (*free_rules)(void *rules);
    /* Returns a Level with a null id if index is out of range. */
    Level (*get_level)(const void *rules, int index);

    /* The world may point into whatever ruleset points to. */
    void (*start)(void *world, void *state, const Ruleset *ruleset, const RaceSetup *setup);
    /* Frees what start allocated within world. May be nullptr. */
    void (*free_world)(void *world);
    void (*step)(const void *world, void *state, const Command commands[MAX_SEATS],
                 EventList *events);

    VehicleRef (*get_vehicle)(const void *world, const void *state, int seat);
    Goal (*find_goal)(const void *world, const void *state, int seat, Perception perception);
    RaceResult (*get_result)(const void *world, const void *state, int seat);
    /* nullptr for a mode with a single racer. */
    RaceStatus (*get_status)(const void *world, const void *state);
    uint64_t (*hash_state)(const void *state);
};

/* Returns whether mode has a catalogue of its own, from which the player must own a vehicle. */
static inline bool mode_has_catalogue(const Mode *mode)
{
    return mode->load_catalogue;
}

/* Returns a Level with a null id if index is out of range. */
Level ruleset_get_level(const Ruleset *ruleset, int index);
int ruleset_count_levels(const Ruleset *ruleset);
/* Returns the index of the level with this id, or -1. */
int ruleset_find_level(const Ruleset *ruleset, const char *id);

#endif
