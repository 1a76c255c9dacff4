/* Draws the HUD rows above and below the road, and builds the ResultSummary. Nothing is allocated.
 */
#include "view/rainbow/draw_context.h"

constexpr int PROGRESS_COLUMNS = 20;

static void draw_top_row(const RainbowDrawContext *context, const Canvas *row)
{
    const Aisle *aisle = context->world->aisle;
    const int score = context->state->score;
    const Label score_label = aisle->endless
                                  ? format_label("SCORE %d", score)
                                  : format_label("SCORE %d/%d", score, aisle->markers_to_win);
    canvas_draw_text(row, 1, 0, score_label.text, make_bold_style(GREEN));
    if (context->scene->best_score > 0 && row->width >= 76)
        canvas_draw_text(row, 16, 0,
                         format_label("BEST %d", max_int(context->scene->best_score, score)).text,
                         make_plain_style(score > context->scene->best_score ? GOLD : GREY));
    const int filled_columns = (int)(PROGRESS_COLUMNS * rainbow_get_progress(aisle, score));
    for (int column = 0; column < PROGRESS_COLUMNS; column++)
        canvas_put(row, (row->width - PROGRESS_COLUMNS) / 2 + column, 0,
                   column < filled_columns ? U'■' : U'·',
                   make_plain_style(column < filled_columns
                                        ? rainbow_get_band_color(column * 11 / PROGRESS_COLUMNS)
                                        : SLATE));
    canvas_draw_text(row, (row->width + PROGRESS_COLUMNS) / 2 + 2, 0,
                     format_stopwatch(context->state->tick).text, make_plain_style(WHITE));
    const int64_t money = context->scene->money + (int64_t)score * aisle->marker_reward_dollars;
    if (!context->scene->hides_money)
        canvas_draw_text_right(row, row->width - 1, 0, format_dollars(money).text,
                               make_bold_style(GOLD));
}

static void draw_bottom_row(const RainbowDrawContext *context, const Canvas *row)
{
    const RainbowState *state = context->state;
    const int song_bpm = context->scene->song_bpm;
    const Label tempo = format_label(
        "♪ %d bpm", song_bpm ? song_bpm : rainbow_get_tempo(context->world->aisle, state->score));
    canvas_draw_text_right(row, 8, 0,
                           format_speed(body_get_speed(&state->body), context->scene->units).text,
                           make_bold_style(WHITE));
    int x = canvas_draw_text(row, 10, 0, tempo.text, make_plain_style(213)) + 2;
    const char *const power_up_labels[] = {state->shielded ? " SHIELD " : "",
                                           state->slow_ticks > 0 ? " SLOW " : "",
                                           state->row < state->road.wide_end_row ? " WIDE " : ""};
    for (int i = 0; i < COUNT_OF(power_up_labels); i++)
        x = canvas_draw_text(row, x, 0, power_up_labels[i], make_badge_style(GOLD)) +
            (*power_up_labels[i] != '\0');
    const Canvas hint_area =
        canvas_get_region(row, (Rect){.x = x, .y = 0, .width = row->width, .height = 1});
    hints_draw(&hint_area, context->scene->hints);
}

void rainbow_draw_hud(const RainbowDrawContext *context, const Canvas *top, const Canvas *bottom)
{
    draw_top_row(context, top);
    draw_bottom_row(context, bottom);
}

ResultSummary rainbow_summarize_result(const Race *race, Units units)
{
    static const ResultSummary WIN_SUMMARY = {
        .banner = "YOU WIN!",
        .heading = "YOU WIN",
        .headline_sprite = "headline.win",
        .scene_sprite = "result.rainbow-win",
        .captions = {"At the end of the rainbow: a pot of loyalty points.",
                     "Twenty items or fewer has never been so fast.",
                     "Please collect your stomach from customer services."}};
    static const ResultSummary GAME_OVER_SUMMARY = {
        .banner = "OFF THE EDGE!",
        .heading = "GAME OVER",
        .headline_sprite = "headline.game-over",
        .scene_sprite = "result.rainbow-over",
        .captions = {"In space, no one can hear your wheel squeak.",
                     "The trolley will be returned to the bay in 76 years.",
                     "Please do not touch the display."}};
    const RaceResult result = race_get_result(race, race->displayed_seat);
    const bool won_without_crash = result.win_ticks > 0 && result.outcome != OUTCOME_CRASH;
    ResultSummary summary = won_without_crash ? WIN_SUMMARY : GAME_OVER_SUMMARY;
    if (result.outcome == OUTCOME_LOSS)
        summary.banner = "CLOSING TIME!";
    summary_add_statistic(&summary, "Markers", format_label("%d", result.score));
    summary_add_statistic(&summary, "Time", format_stopwatch(race->tick));
    summary_add_statistic(&summary, "Top speed", format_speed(result.max_speed, units));
    return summary;
}
