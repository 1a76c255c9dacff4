#include "screens/registry.h"

#include "screens/console.h"
#include "screens/diagnostics.h"
#include "screens/garage.h"
#include "screens/help.h"
#include "screens/key_bindings.h"
#include "screens/leaderboard.h"
#include "screens/lobby.h"
#include "screens/main_menu.h"
#include "screens/mall/mode_screens.h"
#include "screens/multiplayer.h"
#include "screens/nickname.h"
#include "screens/profile_recovery.h"
#include "screens/profile_select.h"
#include "screens/race.h"
#include "screens/rainbow/mode_screens.h"
#include "screens/records.h"
#include "screens/settings.h"
#include "screens/shop.h"
#include "screens/sweep/mode_screens.h"
#include "screens/title.h"
#include "screens/upgrades.h"

static const HelpTopic MULTIPLAYER_HELP = {
    .title = "Multiplayer",
    .paragraphs = {"Host, and give your friends the five letters. Anyone on the same machine can "
                   "join with them.",
                   "Eight can sweep a store, and four race up the mall. Everyone is paid into "
                   "their own profile.",
                   "A shared race cannot pause, so a bot drives while you are away. Drive at least "
                   "half of it to be paid."}};

static const HelpTopic *const HELP_TOPICS[] = {
    &KEYS_HELP,          &MALL_DRIVING_HELP, &MALL_WINNING_HELP, &MALL_HAZARDS_HELP,
    &RAINBOW_HELP,       &MALL_CAREER_HELP,  &SWEEP_HELP,        &SWEEP_KEYS_HELP,
    &SWEEP_COUPONS_HELP, &MULTIPLAYER_HELP,  &GAMEPAD_HELP,
};

const ScreenRegistry SCREEN_REGISTRY = {
    .title = &TITLE_SCREEN,
    .main_menu = &MAIN_MENU_SCREEN,
    .shop = &SHOP_SCREEN,
    .upgrades = &UPGRADES_SCREEN,
    .garage = &GARAGE_SCREEN,
    .records = &RECORDS_SCREEN,
    .race = &RACE_SCREEN,
    .multiplayer = &MULTIPLAYER_SCREEN,
    .lobby = &LOBBY_SCREEN,
    .leaderboard = &LEADERBOARD_SCREEN,
    .nickname = &NICKNAME_SCREEN,
    .profile_select = &PROFILE_SELECT_SCREEN,
    .profile_recovery = &PROFILE_RECOVERY_SCREEN,
    .settings = &SETTINGS_SCREEN,
    .key_bindings = &KEY_BINDINGS_SCREEN,
    .diagnostics = &DIAGNOSTICS_SCREEN,
    .help = &HELP_SCREEN,
    .console = &CONSOLE_SCREEN,
    .modes = {[MODE_MALL] = &MALL_SCREENS,
              [MODE_RAINBOW] = &RAINBOW_SCREENS,
              [MODE_SWEEP] = &SWEEP_SCREENS},
    .help_topics = HELP_TOPICS,
    .help_topic_count = COUNT_OF(HELP_TOPICS),
};
