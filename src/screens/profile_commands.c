#include "screens/profile_commands.h"

#include "base/alloc.h"

#include <time.h>

constexpr int DEFAULT_AMOUNT = 10'000;
constexpr int MAX_AMOUNT = 1'000'000'000;

void commit_profile_cheat(App *app, ProfileCheatKind kind, int amount)
{
    const ProfileChange change = {
        .kind = CHANGE_CHEAT,
        .cheat = {.kind = kind, .amount = amount, .day = day_from_unix_time(time(nullptr))}};
    profile_file_commit(app->profile_file, &change);
}

static bool parse_amount(const App *, const char *argument, int *value, Error *error)
{
    *value = DEFAULT_AMOUNT;
    return !*argument || parse_console_number(argument, MAX_AMOUNT, value, error);
}

static bool run_cheat(App *app, CommandArguments arguments, Error *)
{
    commit_profile_cheat(app, (ProfileCheatKind)arguments.variant, arguments.value);
    return true;
}

static bool reset_profile(App *app, CommandArguments, Error *error)
{
    AUTO_FREE char *copy_name = nullptr;
    if (!profile_file_reset(app->profile_file, &copy_name))
        return error_set(error, "Cannot reset the profile: %s", app->profile_file->error.message);

    app_pop_to_screen(app, nullptr);
    if (app->race)
        race_session_cancel_payout(app->race);
    app_close_race(app);
    app_push_screen(app, app->screens->main_menu);
    app_load_preferences(app);
    app_show_notice(app, GREEN, "The profile is as new.%s%s",
                    copy_name ? " The old one is kept as " : "", copy_name ? copy_name : "");
    return true;
}

#define PROFILE_CHEAT(kind) .effect = COMMAND_PROFILE_CHEAT, .variant = (kind), .run = run_cheat

static const ConsoleCommand COMMANDS[] = {
    {.name = "coupons",
     .argument_usage = "[N]",
     .parse_argument = parse_amount,
     PROFILE_CHEAT(CHEAT_COUPONS),
     .success_message = "Clipped."},
    {.name = "money",
     .argument_usage = "[N]",
     .parse_argument = parse_amount,
     PROFILE_CHEAT(CHEAT_MONEY),
     .success_message = "Found down the back of the freezer."},
    {.name = "xp",
     .argument_usage = "N",
     .parse_argument = parse_amount,
     PROFILE_CHEAT(CHEAT_XP),
     .success_message = "You feel older."},
    {.name = "unlock", PROFILE_CHEAT(CHEAT_UNLOCK), .success_message = "You own everything."},
    {.name = "max",
     PROFILE_CHEAT(CHEAT_MAX_UPGRADES),
     .success_message = "Every engine and upgrade is yours, from the next race."},
    {.name = "daily",
     PROFILE_CHEAT(CHEAT_DAILY),
     .success_message = "Each challenge is one step from done."},
    {.name = "reset", .effect = COMMAND_PROFILE_RESET, .run = reset_profile},
};

const ConsoleCommandList PROFILE_COMMANDS = {.items = COMMANDS, .count = COUNT_OF(COMMANDS)};
