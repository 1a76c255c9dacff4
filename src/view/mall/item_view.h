/* Presents the vehicles and parts of Mall Race as sprites. No allocation outlives a call. */
#ifndef TROLLEY_VIEW_MALL_ITEM_VIEW_H
#define TROLLEY_VIEW_MALL_ITEM_VIEW_H

#include "view/common/item_preview.h"

extern const ItemView MALL_ITEM_VIEW;

#endif
