/* Tests that the embedded assets are valid and that every item has its assets. */
#include "modes/mall/mall.h"
#include "render3d/model.h"
#include "support/sweep_fixture.h"
#include "support/test.h"
#include "view/common/asset_validation.h"

TEST(test_embedded_assets_are_valid)
{
    const AssetStore *assets = fixture_get_assets();
    const bool valid = assets_validate_all(assets);
    error_list_print(assets->errors);
    assert_true(valid);
    int counts[ASSET_KIND_COUNT] = {};
    for (int i = 0; i < assets->index.count; i++) {
        const Asset *asset = &assets->index.assets[i];
        assert_ptr_equal(assets_find(assets, asset->kind, asset->name), asset);
        assert_non_null(asset->value);
        counts[asset->kind]++;
    }
    assert_true(counts[ASSET_SPRITE] > 100);
    assert_true(counts[ASSET_MODEL] > 40);
    assert_true(counts[ASSET_DIALOGUE] > 100);
}

TEST(test_trolley_sprite_size_matches_vehicle_size)
{
    const Catalogue *catalogue = tuning_get_catalogue(fixture_load_tuning(nullptr), MODE_MALL);
    for (int i = 0; i < catalogue->vehicle_count; i++) {
        const Vehicle *vehicle = &catalogue->vehicles[i];
        const Label name = format_label("cart.%s", vehicle->item.art);
        const Sprite *upright_sprite = assets_get_variant(fixture_get_assets(), name.text, 1);
        /* The sprite has one extra row for the driver and one extra column on each side for
         * leaning. */
        assert_int_equal(upright_sprite->height, mall_get_vehicle_rows(vehicle) + 1);
        assert_int_equal(upright_sprite->width, mall_get_vehicle_columns(vehicle) + 2);
    }
}

TEST(test_every_track_has_poster)
{
    const MallRules *rules = fixture_load_tuning(nullptr)->rules[MODE_MALL];
    for (int i = 0; i < rules->track_count; i++) {
        const Label name = format_label("poster.%s", rules->tracks[i].scenery);
        assert_true(assets_get_sprite(fixture_get_assets(), name.text)->width > 0);
    }
}

TEST(test_every_cart_has_unique_model_and_trailer_model)
{
    const Catalogue *catalogue = tuning_get_catalogue(fixture_get_default_tuning(), MODE_SWEEP);
    for (int i = 0; i < catalogue->vehicle_count; i++) {
        const Vehicle *cart = &catalogue->vehicles[i];
        const Model *model = assets_get_model(fixture_get_assets(), "cart", cart->item.art);
        assert_true(model->part_count > 0);
        assert_int_equal(
            assets_get_model(fixture_get_assets(), "link", cart->item.art)->part_count > 0,
            cart->trailer_link_count > 0);
        for (int j = 0; j < i; j++)
            assert_ptr_not_equal(model, assets_get_model(fixture_get_assets(), "cart",
                                                         catalogue->vehicles[j].item.art));
    }
}

TEST(test_visible_parts_have_models_and_hats_have_sprites)
{
    const Catalogue *catalogue = tuning_get_catalogue(fixture_get_default_tuning(), MODE_SWEEP);
    for (const Item *part = catalogue->parts; part < catalogue->parts + catalogue->part_count;
         part++) {
        if (part->slot == SLOT_UPGRADE || part->slot > SLOT_HAT ||
            text_equals(part->id, "bare-head"))
            continue;
        assert_true(assets_get_model(fixture_get_assets(), "gear", part->art)->part_count > 0);
        if (part->slot == SLOT_HAT)
            assert_true(
                assets_get_sprite(fixture_get_assets(), format_label("hat.%s", part->art).text)
                    ->width > 0);
    }
}

TEST(test_every_product_has_sprite_and_emblem)
{
    for (int i = 0; i < sweep_fixture_get_rules()->product_count; i++) {
        const char *art = product_get_art(&sweep_fixture_get_rules()->products[i]);
        assert_true(
            assets_get_sprite(fixture_get_assets(), format_label("product.%s", art).text)->width >
            0);
        assert_true(
            assets_get_sprite(fixture_get_assets(), format_label("emblem.%s", art).text)->width >
            0);
    }
}
