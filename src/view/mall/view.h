/* The overhead view of Mall Race. The caller of ModeView owns the view state. */
#ifndef TROLLEY_VIEW_MALL_VIEW_H
#define TROLLEY_VIEW_MALL_VIEW_H

#include "view/common/mode_view.h"

extern const ModeView MALL_VIEW;

#endif
