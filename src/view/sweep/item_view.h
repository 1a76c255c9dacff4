/* Presents the vehicles and parts of Store Sweep as 3D models. No allocation outlives a call. */
#ifndef TROLLEY_VIEW_SWEEP_ITEM_VIEW_H
#define TROLLEY_VIEW_SWEEP_ITEM_VIEW_H

#include "view/common/item_preview.h"

extern const ItemView SWEEP_ITEM_VIEW;

#endif
