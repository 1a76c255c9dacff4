/* Validation of settings whose value names a sprite or a model. */
#ifndef TROLLEY_CONFIG_ASSET_REFERENCE_H
#define TROLLEY_CONFIG_ASSET_REFERENCE_H

#include "config/config.h"

/* Reports an error at key of [family.id] unless the asset asset_family.value exists. It must be a
 * model if asset_family starts with "model.", and otherwise a sprite or a set of variants. */
void config_check_asset_reference(Config *config, const char *family, const char *id,
                                  const char *key, const char *asset_family, const char *value);

#endif
