#include "view/common/asset_validation.h"

#include "assets/dialogue_lines.h"
#include "assets/sprite.h"
#include "render3d/model.h"

bool assets_validate_all(const AssetStore *assets)
{
    for (int i = 0; i < assets->index.count; i++) {
        Asset *asset = &assets->index.assets[i];
        switch (asset->kind) {
        case ASSET_SPRITE:
            asset_get_sprite(assets, asset);
            break;
        case ASSET_MODEL:
            asset_get_model(assets, asset);
            break;
        case ASSET_DIALOGUE:
            dialogue_count_lines(assets, asset->name);
            break;
        case ASSET_KIND_COUNT:
            break;
        }
    }
    return assets->errors->count == 0;
}
