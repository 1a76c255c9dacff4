/* The results of a Store Sweep race: the receipt, beside the standings or the awards. */
#ifndef TROLLEY_SCREENS_SWEEP_RESULTS_H
#define TROLLEY_SCREENS_SWEEP_RESULTS_H

#include "screens/navigation.h"

extern const ScreenType SWEEP_RESULTS_SCREEN;

#endif
