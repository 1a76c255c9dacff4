/* Mall Race's screens and help topics. */
#ifndef TROLLEY_SCREENS_MALL_MODE_SCREENS_H
#define TROLLEY_SCREENS_MALL_MODE_SCREENS_H

#include "screens/navigation.h"

extern const ModeScreens MALL_SCREENS;
extern const HelpTopic MALL_DRIVING_HELP, MALL_WINNING_HELP, MALL_HAZARDS_HELP, MALL_CAREER_HELP;

#endif
