#include "screens/mall/mode_screens.h"

#include "screens/mall/track_select.h"
#include "screens/results.h"

const HelpTopic MALL_DRIVING_HELP = {
    .title = "Mall driving",
    .paragraphs = {"Push once and you keep going, until you brake. Where the terminal reports "
                   "releases, hold keys instead.",
                   "A tap of a steering key moves you about one trolley's width. Tap again "
                   "quickly, or hold, to go further. Push to straighten up.",
                   "Boost has a meter that refills. Save some for the last seconds.",
                   "Or click, and steer with the mouse."}};

const HelpTopic MALL_WINNING_HELP = {
    .title = "Mall winning",
    .paragraphs = {"Be ahead when the clock runs out. A dead heat pays half, and losing is free.",
                   "Whoever trails gets a slipstream, so a lead is never safe. Trolleys collide: "
                   "block the way.",
                   "The five lights show the time gone. The last means ten seconds."}};

const HelpTopic MALL_HAZARDS_HELP = {
    .title = "Mall hazards",
    .paragraphs = {"Counters, shelves, freezers and walls cost health: a lot head-on, a little for "
                   "a graze. At zero you crash, and pay for the repair.",
                   "Water takes your grip for a moment. Shoppers slow you down, and complain.",
                   "($) is cash, and yours however the race ends. ($$$) is a lot, somewhere "
                   "risky."}};

const HelpTopic MALL_CAREER_HELP = {
    .title = "Mall career",
    .paragraphs = {"Prizes buy trolleys and upgrades. A part stays with the trolley that it was "
                   "bought for.",
                   "Low decel coasts further, which also makes a boost last. Grip makes steering "
                   "sharper. Weight wins shoving matches.",
                   "Everything is saved as it happens."}};

const ModeScreens MALL_SCREENS = {
    .level_select = &MALL_TRACK_SELECT_SCREEN,
    .results = &RESULTS_SCREEN,
    .menu_description = "Be further up the mall than your rival when time runs out.",
    .poster = "poster.friday",
    .empty_seat_text = "(free)",
};
