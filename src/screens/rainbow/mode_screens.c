#include "screens/rainbow/mode_screens.h"

#include "screens/rainbow/aisle_select.h"
#include "screens/results.h"

const HelpTopic RAINBOW_HELP = {
    .title = "Rainbow Aisle",
    .paragraphs = {"You only steer. One touch of a rainbow edge ends the run.",
                   "Hit the green bars with your nose. Each pays, and speeds you up; twenty win. "
                   "Missing one is free.",
                   "The road leaves by one side and comes back by the other, and so do you.",
                   "After a click, the mouse steers by how far it is from the middle."}};

const ModeScreens RAINBOW_SCREENS = {
    .level_select = &RAINBOW_AISLE_SELECT_SCREEN,
    .results = &RESULTS_SCREEN,
    .menu_description = "One minute, twenty markers, and no touching the edges.",
};
