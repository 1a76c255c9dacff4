/* Sends seeded random keys, clicks, console commands and resizes to the real binary. With
 * sanitizers, a fault or a leak changes its exit status. RANDOM_INPUT_SEED sets the seed, and
 * RANDOM_INPUT_SECONDS the duration. */
#include "support/pty_assertions.h"
#include "support/pty_group.h"

typedef enum : uint8_t {
    CATEGORY_DRIVING,
    CATEGORY_MENUS,
    CATEGORY_CONSOLE,
    CATEGORY_MISC,
    CATEGORY_COUNT
} InputCategory;

typedef struct {
    const char *const *arguments;
    TerminalConfig terminal;
    Rng rng;
    InputCategory category;
    int remaining_steps;
} InputGenerator;

constexpr int KEY_INTERVAL_MS = 30;

static int64_t get_env_integer(const char *name, int64_t default_value)
{
    const char *value = getenv(name);
    return value ? strtoll(value, nullptr, 10) : default_value;
}

static const char *choose_string(Rng *rng, const char *const *choices)
{
    int count = 0;
    while (choices[count])
        count++;
    return choices[rng_generate_int(rng, 0, count - 1)];
}

static Label generate_escape_sequence(Rng *rng)
{
    const int kind = rng_generate_int(rng, 0, 35);
    const int first = rng_generate_int(rng, 0, 300);
    const int second = rng_generate_int(rng, 0, 99);
    return kind % 2 ? format_label("\033[<%d;%d;%d%c", kind, first, second, "Mm"[second % 2])
                    : format_label("\033[%d;1:%du", 'a' + first % 25, 1 + second % 3);
}

static Label generate_keys(InputGenerator *generator)
{
    Rng *rng = &generator->rng;
    const char *const *const keys[CATEGORY_COUNT] = {
        [CATEGORY_DRIVING] =
            STRING_LIST(UP, UP, UP, LEFT, RIGHT, "a", "d", "s", " ", "f", "e", "h", "c", "m"),
        [CATEGORY_MENUS] =
            STRING_LIST(UP, DOWN, DOWN, DOWN, LEFT, RIGHT, ENTER, ENTER, "q", "r", "p", "?"),
        [CATEGORY_CONSOLE] =
            STRING_LIST("`unlock\ry", "`max\ry", "`money\ry", "`daily\ry", "`topple all\ry",
                        "`cart choo-choo\ry", "`cart sky-scraper\ry", "`finish\ry", "`time 1\ry",
                        "`tp checkout\ry", "`say 日本語\r", "`pa\r", "`reset\ry"),
        [CATEGORY_MISC] =
            STRING_LIST("\033", "\t", "\177", "\014", "\033[O", "\033[I", "é", "語", "`", "y",
                        "\xff", "\033[", "\033[200~", "\033OP", "\033[99;99R", ENTER)};
    if (generator->category == CATEGORY_MISC && rng_generate_bool(rng, 0.4))
        return generate_escape_sequence(rng);
    return format_label("%s%s", choose_string(rng, keys[generator->category]),
                        generator->category == CATEGORY_CONSOLE ? "`" : "");
}

static void resize_randomly(PtySession *session, Rng *rng)
{
    const bool is_playable = rng_generate_bool(rng, 0.85);
    const int width = is_playable ? rng_generate_int(rng, 60, 220) : rng_generate_int(rng, 1, 70);
    pty_resize(session, width,
               is_playable ? rng_generate_int(rng, 20, 60) : rng_generate_int(rng, 1, 22));
}

static void send_random_input(InputGenerator *generator, PtySession *session)
{
    static const int MAX_STEPS[CATEGORY_COUNT] = {160, 50, 1, 12};
    if (generator->remaining_steps-- == 0) {
        generator->category =
            (InputCategory)rng_generate_int(&generator->rng, 0, CATEGORY_COUNT - 1);
        generator->remaining_steps =
            rng_generate_int(&generator->rng, 0, MAX_STEPS[generator->category] - 1);
        resize_randomly(session, &generator->rng);
    }
    const Label keys = generate_keys(generator);
    /* Cancel the lobby code prompt: a random code could match a lobby outside this test. */
    pty_send(session, strstr(pty_get_screen(session), "Code:") ? "\033[27u" : keys.text);
}

static void assert_clean_exit(PtySession *session)
{
    assert_true(pty_wait_for_exit(session));
    if (session->exit_status != 0)
        fprintf(stderr, "%s\n", session->output + max_int(session->output_length - 6000, 0));
    expect_exit(session, 0);
}

TEST(test_random_input_and_resizes_cause_no_crash_or_profile_corruption)
{
    InputGenerator generators[] = {
        {.arguments = STRING_LIST("mall", "--set", "track.bargain-hunt.duration=5")},
        {.arguments = STRING_LIST("rainbow", "--ascii", "--color", "none")},
        {.arguments = STRING_LIST("sweep"), .terminal = {.has_kitty_protocol = true}},
        {.arguments = STRING_LIST("host", "sweep", "--color", "16", "--set", "sweep.duration=8")}};
    PtyGroup group = {};
    for (int i = 0; i < COUNT_OF(generators); i++) {
        generators[i].rng = rng_create_stream((uint64_t)get_env_integer("RANDOM_INPUT_SEED", 1), i);
        generators[i].terminal.home = fixture_create_directory();
        expect_text(
            pty_group_add(&group, pty_spawn_game(generators[i].terminal, generators[i].arguments)),
            "a");
    }
    const int64_t step_count = get_env_integer("RANDOM_INPUT_SECONDS", 15) * 1000 / KEY_INTERVAL_MS;
    for (int64_t step = 0; step < step_count; step++) {
        for (int i = 0; i < group.count; i++) {
            /* The random input selected Quit. */
            if (group.sessions[i]->exited) {
                assert_clean_exit(group.sessions[i]);
                group.sessions[i] = pty_spawn_game(generators[i].terminal, generators[i].arguments);
                expect_text(group.sessions[i], "a");
            }
            send_random_input(&generators[i], group.sessions[i]);
        }
        pty_group_run_for(&group, KEY_INTERVAL_MS);
    }
    for (int i = 0; i < group.count; i++) {
        /* The first Ctrl-C may be consumed as the end of an incomplete escape sequence. */
        pty_send(group.sessions[i], CTRL_C CTRL_C);
        assert_clean_exit(group.sessions[i]);
        PtySession *reader = pty_spawn_game(generators[i].terminal, STRING_LIST("profile", "list"));
        assert_true(pty_wait_for_exit(reader));
        assert_null(strstr(reader->output, "damaged"));
        expect_exit(reader, 0);
    }
}
