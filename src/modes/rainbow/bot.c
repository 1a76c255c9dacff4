#include "modes/rainbow/bot.h"

/* The bot follows the road at this fixed distance ahead, so it enters bends later as its speed
 * increases. With exact prediction, even the novice skill would never lose. */
constexpr int LOOK_AHEAD_ROWS = 4;
/* Goal tolerance as a fraction of the road width, when no marker is targeted. */
constexpr double TOLERANCE_FRACTION = 0.1;

Goal rainbow_find_goal(const RainbowWorld *world, const RainbowState *state, Perception perception)
{
    const Aisle *aisle = world->aisle;
    const Marker *marker = &state->marker;
    const int last_visible_row = state->row + (int)(perception.look_ahead / ROW_METRES);
    const int predicted_row = round_int(perception.position.y / ROW_METRES);
    const Span span = road_get_span(&state->road, aisle, state->row + LOOK_AHEAD_ROWS);

    double column = (span.left + span.right) / 2;
    double tolerance_columns = aisle->road_columns * TOLERANCE_FRACTION;
    if (marker->present && marker->row <= last_visible_row && marker->row >= predicted_row) {
        /* Aim for the marker's center, as a human player does, although its inner end is safer. */
        const double inset = max_real(marker->columns / 2.0, CART_COLUMNS);
        column = marker->on_left ? span.left + inset : span.right - inset;
        tolerance_columns = 0.5;
    }
    return (Goal){.target = {column * COLUMN_METRES, perception.position.y},
                  .tolerance = tolerance_columns * COLUMN_METRES};
}
