/* Store Sweep's screens, key hints and help topics. */
#ifndef TROLLEY_SCREENS_SWEEP_MODE_SCREENS_H
#define TROLLEY_SCREENS_SWEEP_MODE_SCREENS_H

#include "screens/navigation.h"

extern const ModeScreens SWEEP_SCREENS;
extern const HelpTopic SWEEP_HELP, SWEEP_KEYS_HELP, SWEEP_COUPONS_HELP;

#endif
