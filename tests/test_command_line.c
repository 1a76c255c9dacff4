/* Tests argument validation and non-interactive commands in the real binary. */
#include "support/pty_assertions.h"

static void assert_rejected(PtySession *session, int expected_status, const char *message)
{
    assert_true(pty_wait_for_exit(session));
    assert_contains(session->output, message);
    assert_string_equal(strchr(session->output, '\n'), "\n");
    expect_exit(session, expected_status);
}

TEST(test_invalid_argument_prints_one_line_and_exits_2)
{
    static const struct {
        const char *arguments[5], *message;
    } CASES[] = {
        {{"--fast"}, "unknown option '--fast'"},
        {{"race"}, "unknown command 'race'"},
        {{"mall", "nowhere"}, "unknown track 'nowhere'; choose from bargain-hunt"},
        {{"sim"}, "sim needs a mode"},
        {{"sim", "mall", "--races", "0"}, "--races: '0' is not an integer"},
        {{"sim", "mall", "--parts", "wings"}, "unknown part 'wings'"},
        {{"mall", "--json"}, "--json is only for sim"},
        {{"--color", "lots"}, "auto, 256, 16 or none"},
        {{"--seed"}, "--seed needs a value"},
        {{"--set", "mall.bounce=9"}, "bounce: '9' is not a number from 0 to 1"},
        {{"\033[2J"}, "'?[2J'"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_rejected(pty_spawn_game((TerminalConfig){}, CASES[i].arguments), 2,
                        CASES[i].message);
}

TEST(test_missing_terminal_prints_one_line_error)
{
    assert_rejected(pty_spawn((TerminalConfig){},
                              STRING_LIST("sh", "-c", "\"$0\" </dev/null", get_game_path())),
                    1, "must be a terminal");
}

TEST(test_sim_json_outcomes_sum_to_race_count_and_no_profile_is_written)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session =
        pty_spawn_game(terminal, STRING_LIST("--races", "9", "sim", "mall", "--json"));
    assert_true(pty_wait_for_exit(session));
    static const char *const OUTCOMES[] = {"wins", "draws", "losses", "crashes"};
    long sum = 0;
    for (int i = 0; i < COUNT_OF(OUTCOMES); i++) {
        const Label key = format_label("\"%s\": ", OUTCOMES[i]);
        assert_contains(session->output, key.text);
        sum += strtol(strstr(session->output, key.text) + strlen(key.text), nullptr, 10);
    }
    assert_int_equal(sum, 9);
    assert_contains(session->output, "{\"races\": 9, ");
    assert_contains(session->output, "\"hash\": \"");
    assert_string_equal(read_saved_profile(terminal.home), "");
    expect_exit(session, 0);
}
