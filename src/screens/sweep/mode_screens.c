#include "screens/sweep/mode_screens.h"

#include "screens/menu.h"
#include "screens/sweep/console_commands.h"
#include "screens/sweep/results.h"
#include "screens/sweep/store_select.h"

const HelpTopic SWEEP_HELP = {
    .title = "Store Sweep",
    .paragraphs = {"Drive past everything on the list, then through any till. The arrow points the "
                   "way.",
                   "A tap turns you a little, and the cart lines up with an aisle by itself. Keep "
                   "braking to reverse.",
                   "Sprint into a shelf to fell it. Damage pays. Spills are slippery, or sticky."}};

const HelpTopic SWEEP_KEYS_HELP = {
    .title = "Sweep keys",
    .actions =
        (const Action[]){ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT, ACTION_SPRINT,
                         ACTION_NITRO, ACTION_RIDE, ACTION_ADD_ON, ACTION_RESCUE, ACTION_HORN,
                         ACTION_CAMERA, ACTION_MAP, ACTION_PAUSE, ACTION_CONSOLE, ACTION_NONE}};

const HelpTopic SWEEP_COUPONS_HELP = {
    .title = "Coupons",
    .paragraphs = {"Store Sweep pays in coupons and XP: for your place, your shopping and the "
                   "damage.",
                   "Coupons buy carts, wheels, engines and add-ons. Hats, paints and horns go with "
                   "you everywhere.",
                   "Grab is how far to the side a cart takes things from, and Reach how high.",
                   "There are three new challenges each day, at midnight UTC."}};

static bool has_oil_dropper(const RaceSession *session)
{
    const Item *add_on =
        race_presenter_get_slot_item(&session->presenter, race_session_get_displayed_race(session),
                                     session->source.controlled_seat, SLOT_ADD_ON);
    return add_on && add_on->stats.values[STAT_OIL] > 0;
}

/* In order of importance, because a narrow window omits the last ones. */
static Hints make_race_hints(const App *app)
{
    const RaceSession *session = app->race;
    const bool is_finished = session->phase == PHASE_FINISHED;
    const bool is_driving = !is_finished && command_source_is_player(&session->source);
    Hints hints = {};
    if (is_finished)
        menu_add_hint(app, &hints, ACTION_CONFIRM, "results");
    if (is_driving) {
        if (has_oil_dropper(session))
            menu_add_hint(app, &hints, ACTION_ADD_ON, "drop");
        if (session->phase == PHASE_COUNTDOWN) {
            menu_add_hint_pair(app, &hints, ACTION_LEFT, ACTION_RIGHT, "steer");
            menu_add_hint(app, &hints, ACTION_HELP, "all keys");
        }
        menu_add_hint(app, &hints, ACTION_SPRINT, "sprint");
        menu_add_hint(app, &hints, ACTION_NITRO, "nitro");
    }
    menu_add_hint(app, &hints, ACTION_CAMERA, "camera");
    menu_add_hint(app, &hints, ACTION_MAP, "map");
    if (!is_finished)
        menu_add_hint(app, &hints, ACTION_PAUSE, "pause");
    if (is_driving) {
        menu_add_hint(app, &hints, ACTION_RIDE, "ride");
        menu_add_hint(app, &hints, ACTION_HORN, "horn");
        menu_add_hint(app, &hints, ACTION_RESCUE, "get unstuck");
    }
    return hints;
}

const ModeScreens SWEEP_SCREENS = {
    .level_select = &SWEEP_STORE_SELECT_SCREEN,
    .results = &SWEEP_RESULTS_SCREEN,
    .menu_description = "Eight shoppers, one list, and a supermarket that breaks.",
    .poster = "poster.bullseye",
    .empty_seat_text = "(a bot)",
    .make_race_hints = make_race_hints,
    .shows_standings_after_finish = true,
    .keys_topic = &SWEEP_KEYS_HELP,
    .console_commands = {.items = SWEEP_COMMANDS, .count = SWEEP_COMMAND_COUNT},
};
