#include "config/asset_reference.h"

#include "assets/sprite.h"

void config_check_asset_reference(Config *config, const char *family, const char *id,
                                  const char *key, const char *asset_family, const char *value)
{
    const Label name = format_label("%s.%s", asset_family, value);
    const AssetKind kind = text_skip_prefix(asset_family, "model.") ? ASSET_MODEL : ASSET_SPRITE;
    /* An empty value has already been reported as invalid. */
    if (*value && !assets_find(config->assets, kind, name.text) &&
        !assets_get_variants(config->assets, name.text).first)
        error_list_add(&config->errors, config_get_origin(config, family, id, key),
                       "%s: unknown %s asset '%s'", key, asset_family, value);
}
