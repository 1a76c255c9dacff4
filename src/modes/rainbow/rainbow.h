/* World and state of Rainbow Aisle: one trolley on a winding road, where touching an edge ends the
 * run. The caller owns both structs; the world borrows the rules and the catalogue. */
#ifndef TROLLEY_MODES_RAINBOW_RAINBOW_H
#define TROLLEY_MODES_RAINBOW_RAINBOW_H

#include "modes/rainbow/road.h"

constexpr int CART_COLUMNS = 3;
constexpr int CART_ROWS = 2;
/* Markers and power-ups spawn this many rows ahead of the trolley, just off screen at 80x24. */
constexpr int RAINBOW_HORIZON_ROWS = 17;
constexpr int POWER_UP_COLUMNS = 3;

typedef enum : uint8_t { POWER_SHIELD, POWER_SLOW, POWER_WIDE, POWER_COUNT } PowerUpKind;

typedef struct {
    bool present, on_left;
    int row, columns;
} Marker;

typedef struct {
    bool present;
    PowerUpKind kind;
    int row, column;
} PowerUp;

typedef struct {
    const Aisle *aisle;
    uint64_t seed;
    /* Determines appearance only. All vehicles have the same handling in this mode. */
    const Vehicle *vehicle;
    Handling handling;
} RainbowWorld;

typedef struct {
    int tick;
    Road road;
    Rng rng;
    Body body;
    Command previous_command;
    /* Row of the trolley's front. */
    int row;
    int score;
    double max_speed;
    /* Elapsed ticks when score reached markers_to_win, or 0. */
    int win_tick;

    Marker marker;
    PowerUp power_up;
    bool shielded;
    int slow_ticks;

    /* If crashed, crash_column and crash_row are the edge cell that the trolley hit. */
    bool crashed;
    int crash_column, crash_row;
} RainbowState;

/* Returns the trolley's leftmost column. Drawing and collisions both use whole cells. */
static inline int rainbow_get_cart_column(const RainbowState *state)
{
    return round_int(state->body.position.x / COLUMN_METRES - CART_COLUMNS / 2.0);
}

/* Returns the marker's leftmost column. */
static inline int rainbow_get_marker_column(const RainbowWorld *world, const RainbowState *state)
{
    const Span span = road_get_span(&state->road, world->aisle, state->marker.row);
    return state->marker.on_left ? span_get_first_column(span)
                                 : span_get_last_column(span) + 1 - state->marker.columns;
}

/* Returns score / markers_to_win, limited to 1. */
static inline double rainbow_get_progress(const Aisle *aisle, int score)
{
    return min_real((double)score / aisle->markers_to_win, 1);
}

static inline int rainbow_get_tempo(const Aisle *aisle, int score)
{
    return round_int(aisle->start_tempo + (aisle->final_tempo - aisle->start_tempo) *
                                              rainbow_get_progress(aisle, score));
}

#endif
