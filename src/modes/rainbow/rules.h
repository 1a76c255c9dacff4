/* Rainbow Aisle settings, which trolley.ini documents. The caller owns RainbowRules, and
 * rainbow_rules_free frees its array. */
#ifndef TROLLEY_MODES_RAINBOW_RULES_H
#define TROLLEY_MODES_RAINBOW_RULES_H

#include "race/mode.h"

constexpr int RAINBOW_MAX_AISLES = 16;

/* Lengths are in cells, and speeds in cells per second. */
typedef struct {
    Id id;
    char name[NAME_SIZE];
    char description[DESCRIPTION_SIZE];
    bool endless;
    int markers_to_win, time_limit_seconds;

    int field_columns, road_columns;
    int segment_rows;
    double max_slope;
    double start_speed, final_speed, side_speed, grip;

    double marker_percent;
    int min_marker_columns, max_marker_columns, marker_reward_dollars;
    int start_tempo, final_tempo;

    double power_up_percent, slow_factor, slow_seconds;
    int wide_columns, wide_rows;
} Aisle;

typedef struct {
    Aisle *aisles;
    int aisle_count;
} RainbowRules;

void rainbow_rules_load(RainbowRules *rules, Config *config);
void rainbow_rules_free(RainbowRules *rules);

#endif
