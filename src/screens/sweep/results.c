#include "screens/sweep/results.h"

#include "base/alloc.h"
#include "screens/menu.h"
#include "screens/results.h"
#include "view/sweep/progression_panel.h"
#include "view/sweep/receipt.h"
#include "view/sweep/standings.h"

#include <time.h>

constexpr int PRINT_MS_PER_LINE = 110;
constexpr int MIN_VISIBLE_LINES = 3;
constexpr int PAYOUT_ROWS = 4;

typedef struct {
    /* The number of lines by which the receipt is scrolled back. */
    int scroll_offset;
    bool shows_awards;
} SweepResultsState;

static const SweepRacer *get_racer(const Race *race)
{
    const SweepState *state = race->state;
    return &state->racers[race->displayed_seat];
}

static void build_receipt(Receipt *receipt, const Race *race)
{
    const SweepWorld *world = race->world;
    receipt_build(receipt, world->rules, world->map.store, &get_racer(race)->damage);
}

static void open_screen(App *app, Screen *screen)
{
    screen->catalogue_index = tuning_get_catalogue(app->tuning, MODE_SWEEP)->index;
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    SweepResultsState *state = screen->state;
    if (!menu_filter_input(app, event))
        return;
    Receipt receipt;
    build_receipt(&receipt, race_session_get_displayed_race(app->race));
    /* Any key skips the printing animation. */
    screen->animation_start_time =
        min_int64(screen->animation_start_time,
                  app->now - (MILLISECONDS * PRINT_MS_PER_LINE * receipt.line_count));
    if (action_to_direction(event.action) != 0)
        state->shows_awards = !state->shows_awards;
    state->scroll_offset = clamp_int(state->scroll_offset + (event.action == ACTION_UP) -
                                         (event.action == ACTION_DOWN),
                                     0, receipt.line_count - MIN_VISIBLE_LINES);
    results_handle_action(app, event.action);
}

static void draw_payout(const RaceSession *session, const Canvas *pane)
{
    const Payout payout = race_session_get_result(session).payout;
    const ProgressionBonus bonus = session->ledger.summary.bonus;
    const struct {
        const char *name;
        int coupons;
    } sources[] = {{.name = "Place", .coupons = payout.prize},
                   {.name = "Items", .coupons = payout.item_bonus},
                   {.name = "Damage", .coupons = payout.damage_bonus},
                   {.name = "Challenges", .coupons = bonus.challenge_coupons},
                   {.name = "PROMOTED", .coupons = bonus.promotion_coupons}};
    AUTO_FREE char *breakdown = copy_string("");
    int total_coupons = 0;
    for (int i = 0; i < COUNT_OF(sources); i++) {
        total_coupons += sources[i].coupons;
        if (sources[i].coupons > 0)
            append_format(&breakdown, "%s%s %d", *breakdown ? ", " : "", sources[i].name,
                          sources[i].coupons);
    }
    canvas_draw_text(
        pane, 0, 0,
        format_label("+%d coupons  +%d XP", total_coupons, payout.xp + bonus.challenge_xp).text,
        make_bold_style(GREEN));
    const Canvas breakdown_pane =
        canvas_get_region(pane, (Rect){.y = 1, .width = pane->width, .height = pane->height - 1});
    widget_draw_paragraph(&breakdown_pane, breakdown, make_plain_style(GREY), 0);
}

static void draw_standings(const App *app, const Canvas *pane, int elapsed_ms)
{
    const int payout_y = SWEEP_SEAT_COUNT + (pane->height >= 19);
    const Canvas standings_pane =
        canvas_get_region(pane, (Rect){.width = pane->width, .height = SWEEP_SEAT_COUNT});
    const Canvas payout_pane =
        canvas_get_region(pane, (Rect){.y = payout_y, .width = pane->width, .height = PAYOUT_ROWS});
    const Canvas progression_pane =
        canvas_get_region(pane, (Rect){.y = payout_y + payout_pane.height,
                                       .width = pane->width,
                                       .height = PROGRESSION_PANEL_ROWS});
    standings_draw(&standings_pane, race_session_get_displayed_race(app->race));
    if (!race_session_has_payout(app->race))
        return;
    draw_payout(app->race, &payout_pane);
    progression_panel_draw(&progression_pane, &app->tuning->career.rewards,
                           &app_get_profile(app)->document, day_from_unix_time(time(nullptr)),
                           elapsed_ms);
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const SweepResultsState *state = screen->state;
    const Race *race = race_session_get_displayed_race(app->race);
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    Hints hints = results_make_hints(app);
    menu_add_hint_pair(app, &hints, ACTION_LEFT, ACTION_RIGHT,
                       state->shows_awards ? "standings" : "awards");
    menu_add_hint_pair(app, &hints, ACTION_UP, ACTION_DOWN, "wind the roll");
    const Label heading =
        format_label("%s %s", get_racer(race)->rank > 0 ? "CHECKED OUT" : "CLOSING TIME:",
                     format_ordinal(race_get_result(race, race->displayed_seat).rank).text);
    const Canvas body = menu_draw_page(app, canvas, heading.text, &hints);
    const Canvas receipt_pane = canvas_get_region(
        &body, (Rect){.width = min_int((body.width / 2) + 2, 36), .height = body.height});
    const Canvas side_pane =
        canvas_get_region(&body, (Rect){.x = receipt_pane.width + 1 + (body.width > 70),
                                        .width = body.width,
                                        .height = body.height});

    Receipt receipt;
    build_receipt(&receipt, race);
    const bool is_animated = !canvas->display.reduced_motion && !canvas->display.lean;
    const int printed_count = is_animated
                                  ? min_int(elapsed_ms / PRINT_MS_PER_LINE, receipt.line_count)
                                  : receipt.line_count;
    receipt_draw(&receipt_pane, &receipt, printed_count - state->scroll_offset);
    if (state->shows_awards)
        standings_draw_awards(&side_pane, race);
    else
        draw_standings(app, &side_pane, elapsed_ms);
}

const ScreenType SWEEP_RESULTS_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(SweepResultsState),
    .open = open_screen,
    .handle_input = handle_input,
    .draw = draw_screen,
};
