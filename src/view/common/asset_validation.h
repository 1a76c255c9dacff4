/* Validation of a whole asset store. It is above assets/ because render3d/ parses the models. */
#ifndef TROLLEY_VIEW_COMMON_ASSET_VALIDATION_H
#define TROLLEY_VIEW_COMMON_ASSET_VALIDATION_H

#include "assets/asset_store.h"

/* Parses every sprite, model and dialogue entry. Returns whether assets->errors is empty. */
[[nodiscard]] bool assets_validate_all(const AssetStore *assets);

#endif
