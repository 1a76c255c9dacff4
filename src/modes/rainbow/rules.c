#include "modes/rainbow/rules.h"

#include <stdlib.h>

/* The ranges ensure that the widest road fits the narrowest field and that markers fit the road. */
static const Setting AISLE_SETTINGS[] = {
    {FIELD(Aisle, name), AS_TEXT, .scope = SCOPE_PREFERENCE},
    {FIELD_AS("blurb", Aisle, description), AS_TEXT, .optional = true, .scope = SCOPE_PREFERENCE},
    {FIELD(Aisle, endless), AS_BOOL},
    {FIELD(Aisle, markers_to_win), AS_INT(1, 999, "markers")},
    {FIELD_AS("time_limit", Aisle, time_limit_seconds), AS_INT(1, 7200, "seconds")},
    {FIELD(Aisle, field_columns), AS_INT(50, 60, "columns")},
    {FIELD(Aisle, road_columns), AS_INT(14, 32, "columns")},
    {FIELD(Aisle, segment_rows), AS_INT(1, 20, "rows")},
    {FIELD_AS("steepest", Aisle, max_slope), AS_REAL(0, 1, "columns per row")},
    {FIELD(Aisle, start_speed), AS_REAL(2, 40, "rows a second")},
    {FIELD(Aisle, final_speed), AS_REAL(2, 40, "rows a second")},
    {FIELD(Aisle, side_speed), AS_REAL(5, 60, "columns a second")},
    {FIELD(Aisle, grip), AS_REAL(1, 60, "per second")},
    {FIELD(Aisle, marker_percent), AS_REAL(0.1, 100, "percent")},
    {FIELD_AS("shortest_marker", Aisle, min_marker_columns), AS_INT(1, 14, "columns")},
    {FIELD_AS("longest_marker", Aisle, max_marker_columns), AS_INT(1, 14, "columns")},
    {FIELD_AS("marker_pay", Aisle, marker_reward_dollars), AS_INT(0, 10000, "dollars"),
     .scope = SCOPE_ECONOMY},
    {FIELD(Aisle, start_tempo), AS_INT(40, 300, "beats a minute"), .scope = SCOPE_PREFERENCE},
    {FIELD(Aisle, final_tempo), AS_INT(40, 300, "beats a minute"), .scope = SCOPE_PREFERENCE},
    {FIELD(Aisle, power_up_percent), AS_REAL(0, 100, "percent")},
    {FIELD(Aisle, slow_factor), AS_REAL(0.1, 1, "factor")},
    {FIELD(Aisle, slow_seconds), AS_REAL(0, 60, "seconds")},
    {FIELD(Aisle, wide_columns), AS_INT(0, 5, "columns")},
    {FIELD(Aisle, wide_rows), AS_INT(0, 2000, "rows")},
};

void rainbow_rules_load(RainbowRules *rules, Config *config)
{
    rules->aisles = config_load_family(config, SCHEMA("aisle", AISLE_SETTINGS), sizeof(Aisle),
                                       RAINBOW_MAX_AISLES, &rules->aisle_count);
}

void rainbow_rules_free(RainbowRules *rules)
{
    free(rules->aisles);
}
