#include "view/sweep/standings.h"

#include "modes/sweep/awards.h"
#include "view/common/mode_view.h"

const char *standings_get_name(const Race *race, int seat)
{
    const Shopper *shopper = ((const SweepWorld *)race->world)->entrants[seat].shopper;
    return shopper ? shopper->name : race->setup.players[seat].name;
}

Color standings_get_color(const SweepWorld *world, int seat)
{
    /* These differ from the shirt colours of all built-in shoppers. */
    static const Color PLAYER_COLORS[SWEEP_SEAT_COUNT] = {33, 203, 83, 221, 207, 87, 215, 147};
    const Shopper *shopper = world->entrants[seat].shopper;
    return shopper ? (Color)shopper->shirt : PLAYER_COLORS[seat];
}

void standings_draw(const Canvas *pane, const Race *race)
{
    const SweepWorld *world = race->world;
    const SweepState *state = race->state;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        const SweepRacer *racer = &state->racers[seat];
        const int y = sweep_get_rank(state, seat) - 1;
        const CellStyle style =
            seat == race->displayed_seat ? make_bold_style(GOLD) : make_plain_style(SILVER);
        const Label progress =
            racer->rank > 0 ? format_stopwatch(racer->finish_tick)
                            : format_label("%d/%d", racer->item_count, world->list.item_count);
        canvas_draw_text(
            pane, 0, y, format_label("%d   %s", y + 1, standings_get_name(race, seat)).text, style);
        canvas_put(pane, 2, y, seat == race->displayed_seat ? U'▶' : U'●',
                   make_plain_style(standings_get_color(world, seat)));
        canvas_draw_text_right(pane, pane->width, y, format_label(" %s", progress.text).text,
                               style);
    }
}

static Label format_award_score(Award award, int64_t score)
{
    static const char *const SCORE_SUFFIXES[AWARD_COUNT] = {
        [AWARD_SHELVES] = "felled",    [AWARD_EGGS] = "cracked",      [AWARD_SPINS] = "spun",
        [AWARD_BUMPS_DEALT] = "dealt", [AWARD_BUMPS_TAKEN] = "taken", [AWARD_HONKS] = "honked",
        [AWARD_SLICKS] = "poured",     [AWARD_COMBO] = "in a row"};
    if (award == AWARD_DAMAGE)
        return format_cents(score);
    return award == AWARD_NO_DAMAGE ? format_label("spotless")
                                    : format_label("%d %s", (int)score, SCORE_SUFFIXES[award]);
}

void standings_draw_awards(const Canvas *pane, const Race *race)
{
    static const char *const TITLES[AWARD_COUNT] = {
        [AWARD_DAMAGE] = "Insurance Event",   [AWARD_SHELVES] = "Wrecking Ball",
        [AWARD_EGGS] = "Floor Omelette Chef", [AWARD_SPINS] = "Butter Wheels",
        [AWARD_BUMPS_DEALT] = "Road Rage",    [AWARD_BUMPS_TAKEN] = "Human Bowling Pin",
        [AWARD_HONKS] = "Noise Complaint",    [AWARD_SLICKS] = "Extra Virgin",
        [AWARD_COMBO] = "Multibuy",           [AWARD_NO_DAMAGE] = "Model Customer"};
    const SweepState *state = race->state;
    int award_count = 0;
    for (Award award = 0; award < AWARD_COUNT; award++)
        award_count += award_find_winner(state, award) != NO_SEAT;
    const bool two_row_layout = 2 * award_count <= pane->height;
    if (award_count == 0)
        canvas_draw_text(pane, 0, 0, "Nobody did anything.", make_plain_style(GREY));
    for (int award = 0, y = 0; award < AWARD_COUNT; award++) {
        const int seat = award_find_winner(state, (Award)award);
        if (seat == NO_SEAT)
            continue;
        const CellStyle style =
            seat == race->displayed_seat ? make_bold_style(GOLD) : make_plain_style(SILVER);
        canvas_draw_text(pane, 0, y, format_label("★ %s", TITLES[award]).text,
                         make_bold_style(CYAN));
        if (two_row_layout) {
            canvas_draw_text(pane, 2, ++y, standings_get_name(race, seat), style);
            canvas_draw_text_right(
                pane, pane->width, y++,
                format_label(" %s",
                             format_award_score((Award)award,
                                                award_get_score(&state->racers[seat], (Award)award))
                                 .text)
                    .text,
                make_plain_style(GREY));
        } else {
            canvas_draw_text_right(pane, pane->width, y++,
                                   format_label(" %.12s", standings_get_name(race, seat)).text,
                                   style);
        }
    }
}
