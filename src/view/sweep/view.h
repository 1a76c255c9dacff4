/* The perspective and overhead views of Store Sweep. The caller of ModeView owns the view state. */
#ifndef TROLLEY_VIEW_SWEEP_VIEW_H
#define TROLLEY_VIEW_SWEEP_VIEW_H

#include "view/common/mode_view.h"

extern const ModeView SWEEP_VIEW;

#endif
