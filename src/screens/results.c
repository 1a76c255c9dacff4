#include "screens/results.h"

#include "screens/menu.h"
#include "screens/solo_race.h"
#include "ui/animations.h"

constexpr int STATISTICS_COLUMNS = 24;
/* The frame of the fireworks that is shown with reduced motion. */
constexpr int STATIC_FIREWORKS_MS = 1800;

void results_handle_action(App *app, Action action)
{
    const bool is_rematch = action == ACTION_REMATCH && !app->race->multiplayer;
    if (action == ACTION_CONFIRM || is_rematch)
        app_pop_screen(app);
    if (is_rematch)
        start_solo_race(app, app->race->options);
}

Hints results_make_hints(const App *app)
{
    Hints hints = {};
    const char *destination = app->race->multiplayer ? "lobby" : "carry on";
    menu_add_hint(app, &hints, ACTION_CONFIRM, app->stack.top->below ? destination : "quit");
    if (!app->race->multiplayer)
        menu_add_hint(app, &hints, ACTION_REMATCH, "rematch");
    return hints;
}

static void handle_input(App *app, Screen *, InputEvent event)
{
    if (menu_filter_input(app, event))
        results_handle_action(app, event.action);
}

static void draw_statistic(const Canvas *pane, int y, const char *name, const char *value,
                           Color color)
{
    canvas_draw_text(pane, 0, y, name, make_plain_style(GREY));
    canvas_draw_text_right(pane, pane->width, y, value, make_bold_style(color));
}

static void draw_payout(const App *app, const Canvas *pane, int y)
{
    const PayoutLedger *ledger = &app->race->ledger;
    const Payout payout = race_session_get_result(app->race).payout;
    const Currency currency = payout.currency;
    /* The first score on a level is not announced as a record. */
    if ((ledger->summary.is_best_score && ledger->previous_best_score > 0) ||
        ledger->summary.is_fastest_time)
        canvas_draw_text(
            pane, 0, y,
            format_label("★ %s%s", ledger->summary.is_fastest_time ? "Fastest win" : "New record",
                         ledger->record_key.tuned ? " (tuned)" : "!")
                .text,
            make_bold_style(GOLD));
    y++;
    if (payout.prize > 0)
        draw_statistic(pane, y++, "Prize", format_money(currency, payout.prize).text, GREEN);
    draw_statistic(pane, y++, "Cash found", format_money(currency, payout.collected).text, GREEN);
    if (payout.repair_cost > 0)
        draw_statistic(
            pane, y++, "Repair",
            format_label("-%s", format_money(currency, ledger->summary.repair_paid).text).text,
            203);
    canvas_fill(pane, (Rect){.y = y++, .width = pane->width, .height = 1}, U'─',
                make_plain_style(SLATE));
    draw_statistic(pane, y, "Balance",
                   format_money(currency, app_get_inventory(app)->wallet.balances[currency]).text,
                   GOLD);
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const RaceSession *session = app->race;
    const ResultSummary summary = session->presenter.view->summarize_result(
        race_session_get_confirmed_race(session), app->preferences.display.units);
    const Hints hints = results_make_hints(app);
    const Canvas body = menu_draw_page(app, canvas, summary.heading, &hints);
    const Sprite *headline = assets_get_sprite(app->assets, summary.headline_sprite);
    const Sprite *scene = assets_get_sprite(app->assets, summary.scene_sprite);
    const int gap_rows = body.height >= 20;
    const int width = min_int(scene->width + STATISTICS_COLUMNS + 6, body.width);
    const Canvas content = canvas_get_centered_region(
        &body, width, headline->height + scene->height + 1 + (3 * gap_rows));
    const int scene_y = headline->height + gap_rows;
    sprite_draw_centered(&content, headline, 0);
    sprite_draw(&content, scene, 0, scene_y);

    const Canvas statistics_pane =
        canvas_get_region(&content, (Rect){.x = width - STATISTICS_COLUMNS + 1,
                                           .y = scene_y + 1,
                                           .width = STATISTICS_COLUMNS,
                                           .height = scene->height});
    for (int i = 0; i < summary.statistic_count; i++)
        draw_statistic(&statistics_pane, i, summary.statistics[i].name,
                       summary.statistics[i].value.text, WHITE);
    if (race_session_has_payout(session))
        draw_payout(app, &statistics_pane, summary.statistic_count);

    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    const char *caption = summary.captions[session->options.setup.seed % SUMMARY_CAPTION_COUNT];
    const Canvas caption_row = canvas_get_row(&content, scene_y + scene->height + gap_rows);
    const Canvas caption_region =
        canvas_get_centered_region(&caption_row, text_get_width(caption), 1);
    widget_draw_marquee(&caption_region, caption, make_plain_style(DESCRIPTION_COLOR), elapsed_ms);
    if (race_session_get_result(session).outcome == OUTCOME_WIN && !canvas->display.lean)
        draw_fireworks(&body, canvas->display.reduced_motion ? STATIC_FIREWORKS_MS : elapsed_ms);
}

const ScreenType RESULTS_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .handle_input = handle_input,
    .draw = draw_screen,
};
