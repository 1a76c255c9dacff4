/* Tests of Store Sweep's announcer and shopper dialogue. */
#include "support/sweep_fixture.h"
#include "support/test.h"
#include "view/sweep/effects.h"

/* Maximum line widths. A caption with typical player names must fit in 80 columns, and a speech
 * bubble must cover little of the view. */
constexpr int MAX_CAPTION_COLUMNS = 68;
constexpr int MAX_BUBBLE_COLUMNS = 30;

static const char *const PLAYER_NAMES[SWEEP_SEAT_COUNT] = {"Karen 3000", "BOGO Bob"};

static void assert_distinct_lines(const char *name, int min_count)
{
    const int line_count = dialogue_count_lines(fixture_get_assets(), name);
    if (line_count < min_count)
        fail_msg("%s has %d lines, expected at least %d", name, line_count, min_count);
    for (int i = 0; i < line_count; i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(dialogue_get_line(fixture_get_assets(), name, i).text,
                                    dialogue_get_line(fixture_get_assets(), name, j).text);
}

static void assert_line_is_displayable(const char *line, int max_columns)
{
    if (text_get_width(line) > max_columns || strpbrk(line, "{}@"))
        fail_msg("'%s' contains one of {}@ or is too wide (%d columns, maximum %d)", line,
                 text_get_width(line), max_columns);
    for (const char *cursor = line; *cursor; cursor++)
        assert_between(*cursor, ' ', '~');
}

static void assert_valid_announcements(const SweepWorld *world, Topic topic)
{
    const Label name =
        format_label("pa.%s.%s", world->map.store->announcer, dialogue_get_topic_name(topic));
    const bool names_player = topic != TOPIC_IDLE && topic != TOPIC_START &&
                              topic != TOPIC_CLOSING && topic != TOPIC_RESTOCK;
    assert_distinct_lines(name.text, 5);
    for (int line_index = 0; line_index < dialogue_count_lines(fixture_get_assets(), name.text);
         line_index++) {
        const Label template_line = dialogue_get_line(fixture_get_assets(), name.text, line_index);
        const Label announcement = dialogue_format_announcement(
            fixture_get_assets(), world,
            &(AnnouncementCue){.topic = topic,
                               .line = line_index,
                               .seat = 0,
                               .other_seat = 1,
                               .zone = 4,
                               .product = sweep_fixture_find_product("eggs")},
            PLAYER_NAMES);
        assert_line_is_displayable(announcement.text, MAX_CAPTION_COLUMNS);
        if ((strstr(announcement.text, PLAYER_NAMES[0]) != nullptr) != names_player ||
            (strstr(template_line.text, "{other}") && topic != TOPIC_BUMP) ||
            (strstr(template_line.text, "{item}") && topic != TOPIC_LOST))
            fail_msg("%s has invalid placeholders for its topic: %s", name.text,
                     template_line.text);
    }
}

TEST(test_every_store_has_unique_announcer_covering_all_topics)
{
    for (int store_index = 0; store_index < sweep_fixture_get_rules()->store_count; store_index++) {
        const char *announcer = sweep_fixture_get_rules()->stores[store_index].announcer;
        Race race =
            sweep_fixture_start_race(fixture_get_default_tuning(), store_index, (Loadout){}, 1);
        for (int j = 0; j < store_index; j++)
            assert_string_not_equal(announcer, sweep_fixture_get_rules()->stores[j].announcer);
        assert_distinct_lines(format_label("pa.%s.chime", announcer).text, 1);
        for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
            assert_valid_announcements(race.world, topic);
        race_free(&race);
    }
}

TEST(test_every_shopper_has_unique_voice_covering_all_remarks)
{
    const Shopper *shoppers = sweep_fixture_get_rules()->shoppers;
    for (int i = 0; i < sweep_fixture_get_rules()->shopper_count; i++) {
        for (int j = 0; j < i; j++)
            assert_string_not_equal(shoppers[i].voice, shoppers[j].voice);
        for (Remark remark = 0; remark < REMARK_COUNT; remark++) {
            const Label name =
                format_label("say.%s.%s", shoppers[i].voice, dialogue_get_remark_name(remark));
            assert_distinct_lines(name.text, 5);
            for (int line_index = 0;
                 line_index < dialogue_count_lines(fixture_get_assets(), name.text); line_index++)
                assert_line_is_displayable(
                    dialogue_get_line(fixture_get_assets(), name.text, line_index).text,
                    MAX_BUBBLE_COLUMNS);
        }
    }
}

TEST(test_placeholders_in_player_names_are_not_expanded)
{
    Race race = sweep_fixture_start_race(fixture_get_default_tuning(), 0, (Loadout){}, 1);
    assert_contains(dialogue_format_announcement(fixture_get_assets(), race.world,
                                                 &(AnnouncementCue){.topic = TOPIC_SPIN, .zone = 1},
                                                 STRING_LIST("{where} %s"))
                        .text,
                    "{where} %s");
    race_free(&race);
}

TEST(test_start_closing_and_first_checkout_are_announced_once)
{
    static SweepEffects effects;
    int cue_counts[TOPIC_COUNT] = {};
    Race race = sweep_fixture_start_race(fixture_get_default_tuning(), 0, (Loadout){}, 1);
    while (race_is_running(&race)) {
        race_step_solo(&race, COAST);
        sweep_update_effects(&effects, &race);
        cue_counts[effects.cue.topic] += effects.cue_tick == effects.tick;
    }
    for (Topic topic = TOPIC_START; topic <= TOPIC_CHECKOUT; topic++)
        assert_int_equal(cue_counts[topic], 1);
    assert_true(cue_counts[TOPIC_IDLE] > 0);
    race_free(&race);
}
