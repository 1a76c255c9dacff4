/* Any bytes are either valid sprites, models and dialogue, or are rejected with printable errors.
 */
#include "assets/dialogue_lines.h"
#include "assets/sprite.h"
#include "base/alloc.h"
#include "fuzz/fuzzer.h"
#include "render3d/model.h"
#include "view/common/asset_validation.h"

#include <stdlib.h>

static void check_or_abort(bool condition)
{
    if (!condition)
        abort();
}

static void check_sprite(const Sprite *sprite)
{
    check_or_abort(sprite->width > 0 && sprite->height > 0);
    for (int i = 0; i < sprite->width * sprite->height; i++) {
        check_or_abort(sprite->cells[i].ascii >= ' ' && sprite->cells[i].ascii <= '~');
        check_or_abort(get_glyph_width(sprite->cells[i].glyph) == 1);
    }
}

static void check_model(const Model *model)
{
    check_or_abort(model->part_count > 0 && isfinite(model->height));
    for (const ModelPart *part = model->parts; part < model->parts + model->part_count; part++) {
        check_or_abort(isfinite(part->center.x + part->center.y + part->bottom));
        check_or_abort(part->width >= 0 && part->length >= 0 && part->height >= 0);
        check_or_abort(part->role != ROLE_BOX ||
                       (part->pixel.ascii > ' ' && part->pixel.ascii <= '~'));
        check_or_abort(text_is_printable(part->text));
    }
}

static void check_dialogue(const AssetStore *assets, const char *name)
{
    static const char *const VALUES[PLACEHOLDER_COUNT] = {"", "", "", ""};
    check_or_abort(dialogue_count_lines(assets, name) > 0);
    for (int i = 0; i < dialogue_count_lines(assets, name); i++) {
        const Label line =
            dialogue_expand_placeholders(dialogue_get_line(assets, name, i).text, VALUES);
        check_or_abort(text_is_printable(line.text) && !strchr(line.text, '{'));
    }
}

static void check_asset(const AssetStore *assets, Asset *asset)
{
    check_or_abort(assets_find(assets, asset->kind, asset->name) == asset);
    if (!asset->value)
        check_or_abort(assets->errors->count > 0);
    else if (asset->kind == ASSET_SPRITE)
        check_sprite(asset_get_sprite(assets, asset));
    else if (asset->kind == ASSET_MODEL)
        check_model(asset_get_model(assets, asset));
    else
        check_dialogue(assets, asset->name);
}

/* Builds a store of this one file, because parsing the embedded files would dominate each run. */
static void check_file(const char *path, const char *bytes, size_t size)
{
    AssetFile file = {.path = path, .origin_name = path, .bytes = bytes, .size = size};
    ErrorList errors = {};
    AssetStore assets = {.files = &file,
                         .file_count = 1,
                         .index = asset_index_build(&file, 1, &errors),
                         .errors = &errors};
    check_or_abort(assets_validate_all(&assets) == (errors.count == 0));
    for (int i = 0; i < assets.index.count; i++)
        check_asset(&assets, &assets.index.assets[i]);
    for (int i = 0; i < min_int(errors.count, MAX_STORED_ERRORS); i++)
        check_or_abort(text_is_printable(errors.messages[i]) && errors.origins[i].line > 0);
    asset_index_free(&assets.index);
    error_list_free(&errors);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool locale_initialized;
    if (!locale_initialized)
        text_init_locale();
    locale_initialized = true;
    char *bytes = memcpy(allocate_zeroed(1, size + 1), data, size);
    check_file("fuzz.art", bytes, size);
    check_file("fuzz.model", bytes, size);
    check_file("fuzz.lines", bytes, size);
    free(bytes);
    return 0;
}
