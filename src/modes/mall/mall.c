#include "modes/mall/mall.h"

int mall_find_leading_rival(const MallWorld *world, const MallState *state, int seat)
{
    int rival = seat == 0;
    for (int other = rival + 1; other < world->seat_count; other++)
        if (other != seat && state->racers[other].health > 0 &&
            (state->racers[rival].health <= 0 ||
             mall_get_front_y(world, state, other) > mall_get_front_y(world, state, rival)))
            rival = other;
    return rival;
}

int mall_count_lit_lights(const MallWorld *world, const MallState *state)
{
    const int last_light_tick = world->duration_ticks - 10 * TICKS_PER_SECOND;
    if (state->tick >= last_light_tick)
        return MALL_LIGHT_COUNT;
    return min_int(5 * state->tick / world->duration_ticks, MALL_LIGHT_COUNT - 1);
}

int mall_get_rank(const MallWorld *world, const MallState *state, int seat)
{
    const bool running = state->racers[seat].health > 0;
    int rank = 1;
    for (int other = 0; other < world->seat_count; other++) {
        const double gap =
            mall_get_front_y(world, state, other) - mall_get_front_y(world, state, seat);
        rank +=
            (state->racers[other].health > 0) == running ? mall_metres_to_rows(gap) > 0 : !running;
    }
    return rank;
}
