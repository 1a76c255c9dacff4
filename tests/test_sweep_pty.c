/* Tests Store Sweep in the real binary. */
#include "base/alloc.h"
#include "support/pty_assertions.h"
#include "support/sweep_fixture.h"

#include <signal.h>
#include <time.h>

static bool screen_contains(const PtySession *session, const char *text)
{
    return strstr(pty_get_screen(session), text);
}

static void follow_arrow_until(PtySession *session, const char *text)
{
    for (int tap = 0; tap < 900 && !screen_contains(session, text); tap++) {
        pty_send(session, screen_contains(session, "PAUSED")
                              ? "p"
                              : get_key_for_arrow(pty_get_screen(session)));
        pty_run_for(session, KEY_TAP_INTERVAL_MS);
    }
    expect_text(session, text);
}

static void run_cheat(PtySession *session, const char *command, const char *expected_reply)
{
    send_and_expect(session, "`", "CONSOLE");
    send_and_expect(session, format_label("%s" ENTER, command).text, "(y/n)");
    send_and_expect(session, "y", expected_reply);
    pty_send(session, "`");
    expect_no_text(session, "CONSOLE");
}

TEST(test_arrow_leads_to_item_and_checkout_and_enter_shows_receipt)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session =
        pty_spawn_game(terminal, STRING_LIST(SHORT_SWEEP, "--set", "display.camera=first-person"));
    expect_text(session, "Press Enter to start");
    send_and_expect(session, ENTER, "First you need a trolley");
    send_and_expect(session, "q", "Mall Race");
    send_and_expect(session, DOWN DOWN ENTER, "STORE SWEEP");
    send_and_expect(session, ENTER, "to push");
    expect_text(session, "EGGS");
    send_and_expect(session, "w", "Ready");
    follow_arrow_until(session, "FIRST THROUGH THE TILLS!");
    assert_contains(read_saved_profile(terminal.home), "races = 1\nwins = 1\n");

    /* Enter skips the wait for the idle rivals, which would last until the time limit. */
    send_and_expect(session, ENTER, "CHECKED OUT 1st");
    expect_text(session, "Place 150, Items 5");
    send_and_expect(session, RIGHT, "You saved");
    send_and_expect(session, ENTER, "STORE SWEEP");
    quit_game(session);
    assert_contains(read_saved_profile(terminal.home), "races = 1\nwins = 1\n");
    assert_null(strstr(read_saved_profile(terminal.home), "cheated"));
}

TEST(test_time_limit_ends_race_and_pays_last_rank_once)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session =
        pty_spawn_game(terminal, STRING_LIST("sweep", "--seed", "1", "--set", "sweep.duration=1"));
    expect_text(session, "CLOSING TIME: 8th");
    expect_text(session, "+25 coupons  +40 XP");
    kill(session->pid, SIGKILL);
    pty_free(session);
    assert_contains(read_saved_profile(terminal.home), "coupons = 225\n");
    assert_contains(read_saved_profile(terminal.home), "xp = 40\n");
}

TEST(test_custom_keys_work_and_sigterm_saves_challenge_progress)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    const Rewards *rewards = &fixture_get_default_tuning()->career.rewards;
    const Label path = fixture_join_path(terminal.home, "mine.ini");
    FILE *file = check_allocation(fopen(path.text, "w"));
    fputs("[keys]\nhorn = f\nleft = q\nleave = x\n", file);
    for (int i = 0; i < rewards->challenge_count; i++)
        fprintf(file, "[challenge.%s]\nfeat = honks\ngoal = 1\ncoupons = 100\n",
                rewards->challenges[i].id);
    fclose(file);

    PtySession *session =
        pty_spawn_game(terminal, STRING_LIST("sweep", IDLE_RIVALS, "--config", path.text));
    expect_text(session, "2:59");
    send_and_expect(session, "f", "Ring ring!");
    kill(session->pid, SIGTERM);
    expect_exit(session, 1);
    assert_contains(read_saved_profile(terminal.home), "coupons = 500\n");
    assert_contains(read_saved_profile(terminal.home), "races = 0\n");
}

TEST(test_browsing_buys_nothing_and_purchases_persist)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    const Catalogue *catalogue = tuning_get_catalogue(fixture_get_default_tuning(), MODE_SWEEP);
    profile_fixture_write(profile_fixture_get_path(terminal.home, "default.ini"), 500,
                          "coupons = 3000\n");
    const Label initial_profile = format_label("%s", read_saved_profile(terminal.home));
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("sweep"));
    expect_text(session, "to push");
    send_and_expect(session, "pq", "STORE SWEEP");
    send_and_expect(session, "www" ENTER, "CART SHOP");
    for (int cart = 1; cart < catalogue->vehicle_count; cart++)
        send_and_expect(session, DOWN,
                        format_label("▶ %.12s", catalogue->vehicles[cart].item.name).text);
    send_and_expect(session, "qs" ENTER, "WHEELS");
    send_and_expect(session, DOWN, "▶ Ice Skates");
    for (const char *const *heading = STRING_LIST("ADD-ONS", "ENGINES", "HATS", "PAINTS", "HORNS");
         *heading; heading++)
        send_and_expect(session, RIGHT DOWN, *heading);
    assert_string_equal(read_saved_profile(terminal.home), initial_profile.text);

    send_and_expect(session, ENTER, "Bought and fitted the Squeaky Toy");
    send_and_expect(session, "qw" ENTER DOWN ENTER, "Bought the Double Decker for 250 coupons");
    quit_game(session);

    /* The equipped horn also applies in Mall Race. */
    session = pty_spawn_game(terminal, STRING_LIST("mall", EMPTY_RACE));
    expect_text(session, "0:59");
    send_and_expect(session, "h", "Squeeeak!");
    send_and_expect(session, "pqqss" ENTER, "Double Decker · 2,630");
    quit_game(session);
}

TEST(test_console_opens_in_menu_and_race)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("sweep", IDLE_RIVALS));
    expect_text(session, "to push");
    run_cheat(session, "finish", "Checked out.");
    expect_text(session, "FIRST THROUGH THE TILLS!");
    send_and_expect(session, ENTER, "CHECKED OUT 1st");
    send_and_expect(session, ENTER, "STORE SWEEP");
    send_and_expect(session, "`", "CONSOLE");
    send_and_expect(session, "xp 20000" ENTER "`", "Cart Deity");
    quit_game(session);
    assert_contains(read_saved_profile(terminal.home), "[record.sweep.safely-market.tuned]");
}

TEST(test_auto_pause_ignores_driving_keys)
{
    PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("sweep", IDLE_RIVALS));
    expect_text(session, "2:59");
    send_and_expect(session, "\033[O", "PAUSED");
    send_and_expect(session, "qr" DOWN, "▶ Restart");
    send_and_expect(session, "ppq", "STORE SWEEP");
    quit_game(session);
}

TEST(test_stuck_player_gets_rescue_hint_and_help_lists_sweep_keys)
{
    PtySession *session =
        pty_spawn_game((TerminalConfig){.width = 60, .height = 20},
                       STRING_LIST("sweep", IDLE_RIVALS, "--set", "store.safely-market.depth=32"));
    expect_text(session, "to push");
    send_and_expect(session, UP, "Stuck? R frees you");
    send_and_expect(session, "?", "Get unstuck");
    quit_game(session);
}

TEST(test_daily_challenges_are_independent_of_time_zone)
{
    static const char *const ZONES[] = {"TZ=WEST+12", "TZ=EAST-14"};
    const Label home = fixture_create_directory();
    profile_fixture_write(profile_fixture_get_path(home, "default.ini"), 1, "");
    for (int zone = 0; zone < COUNT_OF(ZONES);) {
        const int64_t day = day_from_unix_time(time(nullptr));
        const DailyChallenges challenges =
            rewards_get_daily_challenges(&fixture_get_default_tuning()->career.rewards, day);
        PtySession *session =
            pty_spawn_game((TerminalConfig){.home = home, .environment = STRING_LIST(ZONES[zone])},
                           STRING_LIST("profile", "show"));
        assert_true(pty_wait_for_exit(session));
        /* Retry this zone if the UTC date changed during the run. */
        if (day == day_from_unix_time(time(nullptr))) {
            for (int i = 0; i < DAILY_CHALLENGE_COUNT; i++)
                assert_contains(session->output, challenges.items[i]->name);
            zone++;
        }
        expect_exit(session, 0);
    }
}
