#include "view/sweep/progression_panel.h"

/* In a narrower pane, the coupon rewards would leave too little space for the challenge names. */
constexpr int MIN_COLUMNS_FOR_REWARDS = 32;

static void draw_rank(const Canvas *row, const Rewards *rewards, int64_t xp)
{
    const int rank_index = rewards_get_career_rank(rewards, xp);
    const CareerRank *rank = &rewards->ranks[rank_index];
    const bool is_max_rank = rank_index + 1 == rewards->rank_count;
    const Label progress_label = is_max_rank ? format_label("%s XP", format_number(xp).text)
                                             : format_label("%s/%s XP", format_number(xp).text,
                                                            format_number(rank[1].xp).text);
    const int left = canvas_draw_text(row, 0, 0, rank->name, make_bold_style(WHITE)) + 1;
    const int right =
        canvas_draw_text_right(row, row->width, 0, progress_label.text, make_plain_style(GREY)) - 1;
    if (right > left)
        widget_draw_meter(
            row, left, 0, right - left,
            is_max_rank ? 1 : (double)(xp - rank->xp) / max_int(rank[1].xp - rank->xp, 1), CYAN);
}

void progression_panel_draw(const Canvas *pane, const Rewards *rewards, const IniDocument *profile,
                            int64_t day, int elapsed_ms)
{
    const DailyChallenges challenges = rewards_get_daily_challenges(rewards, day);
    draw_rank(pane, rewards, progression_get_xp(profile));
    canvas_draw_text(pane, 0, 1, "Today's challenges", make_plain_style(CYAN));
    const bool shows_rewards = pane->width >= MIN_COLUMNS_FOR_REWARDS;
    canvas_draw_text_right(pane, pane->width, 1, shows_rewards ? "coupons" : "",
                           make_plain_style(GREY));
    for (int i = 0; i < challenges.count; i++) {
        const Challenge *challenge = challenges.items[i];
        const int progress = progression_get_challenge_progress(profile, challenge, day);
        const bool done = progress == challenge->goal;
        const Label reward_label =
            shows_rewards ? format_label(" %4d", challenge->coupons) : (Label){""};
        const Label progress_label =
            done ? format_label("✓ paid")
                 : format_label("%d/%d%s", progress, challenge->goal, reward_label.text);
        const int right = canvas_draw_text_right(pane, pane->width, 2 + i, progress_label.text,
                                                 make_plain_style(done ? GREEN : GOLD));
        const Canvas name_area =
            canvas_get_region(pane, (Rect){.x = 0, .y = 2 + i, .width = right - 1, .height = 1});
        widget_draw_marquee(&name_area, challenge->name, make_plain_style(done ? GREY : SILVER),
                            elapsed_ms);
    }
}
