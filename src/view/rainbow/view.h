/* The overhead view of Rainbow Aisle. The caller of ModeView owns the view state. */
#ifndef TROLLEY_VIEW_RAINBOW_VIEW_H
#define TROLLEY_VIEW_RAINBOW_VIEW_H

#include "view/common/mode_view.h"

extern const ModeView RAINBOW_VIEW;

#endif
