/* Tests the colour functions and the canvas with palette and RGB colours. */
#include "base/canvas.h"
#include "support/test.h"
#include "ui/animations.h"

constexpr Color DARK_SURFACE = NIGHT;

TEST(test_color_depth_counts_ascend)
{
    assert_int_equal(color_depth_to_count(COLOR_DEPTH_NONE), 0);
    assert_int_equal(color_depth_to_count(COLOR_DEPTH_8), 8);
    assert_int_equal(color_depth_to_count(COLOR_DEPTH_16), 16);
    assert_int_equal(color_depth_to_count(COLOR_DEPTH_256), 256);
    assert_int_equal(color_depth_to_count(COLOR_DEPTH_24_BIT), 16777216);
    for (ColorDepth depth = COLOR_DEPTH_8; depth <= COLOR_DEPTH_24_BIT; depth++)
        assert_true(color_depth_to_count(depth) > color_depth_to_count(depth - 1));
}

TEST(test_rgb_colors_are_distinct_from_palette_indices)
{
    static const int VALUES[] = {0x000000, 0x000010, 0x0000ff, 0x123456, 0xffffff};
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        const Color color = color_from_rgb(VALUES[i]);
        assert_true(color_is_rgb(color));
        assert_true(color >= PALETTE_SIZE);
        assert_int_equal(color_to_rgb(color), VALUES[i]);
    }
    assert_false(color_is_rgb(TRANSPARENT));
    assert_false(color_is_rgb(255));
    assert_int_equal(color_to_rgb(182), 0xd7afd7);
}

TEST(test_rgb_equivalent_of_palette_color_behaves_identically)
{
    for (Color index = BLACK; index < PALETTE_SIZE; index++) {
        const Color rgb = color_from_rgb(color_to_rgb(index));
        assert_int_equal(color_to_palette(index), index);
        assert_int_equal(color_to_palette(rgb), index);
        assert_int_equal(color_to_ansi(rgb), color_to_ansi(index));
        assert_int_equal(color_is_light(rgb), color_is_light(index));
        assert_int_equal(color_is_dark(rgb), color_is_dark(index));
        assert_int_equal(color_get_contrasting(rgb), color_get_contrasting(index));
        assert_int_equal(color_to_palette(color_mix(rgb, GOLD, 45)), color_mix(index, GOLD, 45));
        assert_int_equal(color_to_palette(color_apply_light(DARK_SURFACE, rgb)),
                         color_apply_light(DARK_SURFACE, index));
    }
}

TEST(test_quantization_selects_nearest_cube_or_grey_entry)
{
    assert_int_equal(color_to_palette(color_from_rgb(0xfa0508)), RED);
    assert_int_equal(color_to_palette(color_from_rgb(0x313030)), CHARCOAL);
    assert_int_equal(color_to_palette(color_from_rgb(0x000001)), BLACK);
    assert_int_equal(color_to_palette(TRANSPARENT), TRANSPARENT);
    for (int rgb = 0; rgb <= 0xffffff; rgb += 4099)
        assert_between(color_quantize_rgb(rgb), 16, 255);
}

TEST(test_colors_derived_from_rgb_are_not_quantized)
{
    const Color color = color_from_rgb(0x64c832);
    assert_int_equal(color_mix(color, BLACK, 50), color_from_rgb(0x326419));
    assert_int_equal(color_mix(BLACK, color, 100), color);
    assert_int_equal(color_darken(color, 1), color_from_rgb(0x4e9c27));
    assert_int_equal(color_darken(color, 5), color_from_rgb(0x000000));
    assert_int_equal(color_to_dimmed_grey(color, 50), color_from_rgb(0x4d4d4d));
    assert_int_equal(color_apply_light(DARK_SURFACE, color), color_from_rgb(0x005f00));
}

TEST(test_colors_derived_from_palette_stay_in_palette)
{
    for (Color index = BLACK; index < PALETTE_SIZE; index++) {
        assert_between(color_mix(index, WHITE, 45), 16, 255);
        assert_between(color_darken(index, 3), 16, 255);
        assert_between(color_to_dimmed_grey(index, 40), 232, 255);
        assert_between(color_apply_light(index, PINK), 16, 255);
    }
    assert_int_equal(color_darken(RED, 1), 160);
}

TEST(test_canvas_stores_and_dims_both_color_kinds)
{
    const Color background = color_from_rgb(0xc8c8c8);
    Canvas canvas = {};
    canvas_resize(&canvas, 2, 1);
    canvas_clear(&canvas, background);
    canvas_put(&canvas, 0, 0, 0x10ffff, make_bold_style(WHITE));
    const Cell *cell = canvas_get_cell(&canvas, 0, 0);
    assert_int_equal(cell->glyph, 0x10ffff);
    assert_int_equal(cell->flags, STYLE_BOLD);
    assert_int_equal(cell->bg, background);

    canvas_scale_brightness(&canvas, 50);
    assert_int_equal(cell->fg, 244);
    assert_int_equal(cell->bg, color_from_rgb(0x646464));
    assert_int_equal(cell->flags, 0);
    canvas_free(&canvas);
}

TEST(test_crossfade_starts_with_dimmed_outgoing_frame)
{
    Canvas canvas = {};
    Canvas expected = {};
    Crossfade crossfade = {};
    canvas_resize(&canvas, PALETTE_SIZE - BLACK, 1);
    for (int x = 0; x < canvas.width; x++)
        canvas_put(&canvas, x, 0, 0x10ffff - x, make_badge_style(BLACK + x));
    canvas_resize(&expected, canvas.width, canvas.height);
    canvas_blit(&expected, &canvas);
    canvas_scale_brightness(&expected, 50);
    canvas.cells[0].bg = color_from_rgb(0x000001);

    crossfade_capture(&crossfade, &canvas);
    canvas_clear(&canvas, RED);
    crossfade_draw(&crossfade, &canvas, 0);
    assert_memory_equal(canvas.cells, expected.cells, canvas.width * sizeof(Cell));
    crossfade_free(&crossfade);
    canvas_free(&expected);
    canvas_free(&canvas);
}
