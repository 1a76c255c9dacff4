#include "profile/progression.h"

#include "profile/integer_fields.h"

static Label format_challenge_section(const Challenge *challenge)
{
    return format_label("challenge.%s", challenge->id);
}

int64_t progression_get_xp(const IniDocument *document)
{
    return get_number(ini_find_section(document, "profile"), "xp", nullptr);
}

/* The "paid" key holds the day of the last payout, so that neither a changed goal nor a clock set
 * back pays a challenge twice. */
int progression_get_challenge_progress(const IniDocument *document, const Challenge *challenge,
                                       int64_t day)
{
    const IniSection *section =
        ini_find_section(document, format_challenge_section(challenge).text);
    const int64_t progress =
        get_number(section, "day", nullptr) == day ? get_number(section, "progress", nullptr) : 0;
    if (ini_find_entry(section, "paid") && get_number(section, "paid", nullptr) >= day)
        return challenge->goal;
    return progress < challenge->goal ? (int)progress : challenge->goal - 1;
}

void progression_validate(const IniDocument *document, ErrorList *errors)
{
    static const char *const KEYS[] = {"day", "progress", "paid"};
    get_number(ini_find_section(document, "profile"), "xp", errors);
    for (int section_index = 0; section_index < document->section_count; section_index++)
        if (text_skip_prefix(document->sections[section_index].name, "challenge."))
            for (int key_index = 0; key_index < COUNT_OF(KEYS); key_index++)
                get_number(&document->sections[section_index], KEYS[key_index], errors);
}

int progression_add_xp(IniDocument *document, const Rewards *rewards, int xp)
{
    const int64_t previous_xp = progression_get_xp(document);
    if (xp > 0)
        set_number(document, "profile", "xp", previous_xp + xp);
    return rewards_compute_promotion_bonus(rewards, previous_xp, previous_xp + xp);
}

/* Returns whether increment completes the challenge. */
static bool advance_challenge(IniDocument *document, const Challenge *challenge, int64_t day,
                              int increment)
{
    const int progress = progression_get_challenge_progress(document, challenge, day);
    const Label section = format_challenge_section(challenge);
    if (progress == challenge->goal || increment <= 0)
        return false;
    const bool completed = increment >= challenge->goal - progress;
    set_number(document, section.text, "day", day);
    set_number(document, section.text, "progress",
               completed ? challenge->goal : progress + increment);
    if (completed)
        set_number(document, section.text, "paid", day);
    return completed;
}

ProgressionBonus progression_apply_race(IniDocument *document, const Rewards *rewards,
                                        const int counters[COUNTER_COUNT], int race_xp, int64_t day)
{
    const DailyChallenges challenges = rewards_get_daily_challenges(rewards, day);
    ProgressionBonus bonus = {};
    for (int i = 0; i < challenges.count; i++) {
        const Challenge *challenge = challenges.items[i];
        if (advance_challenge(document, challenge, day, counters[challenge->counter])) {
            bonus.challenge_coupons += challenge->coupons;
            bonus.challenge_xp += rewards->challenge_xp;
        }
    }
    bonus.promotion_coupons = progression_add_xp(document, rewards, race_xp + bonus.challenge_xp);
    return bonus;
}

void progression_prepare_challenges(IniDocument *document, const Rewards *rewards, int64_t day)
{
    const DailyChallenges challenges = rewards_get_daily_challenges(rewards, day);
    for (int i = 0; i < challenges.count; i++)
        advance_challenge(
            document, challenges.items[i], day,
            challenges.items[i]->goal - 1 -
                progression_get_challenge_progress(document, challenges.items[i], day));
}
