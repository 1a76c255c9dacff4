/* The Mode table of Mall Race. The caller allocates the rules, world and state. */
#ifndef TROLLEY_MODES_MALL_MODE_H
#define TROLLEY_MODES_MALL_MODE_H

#include "race/mode.h"

extern const Mode MALL_MODE;

#endif
