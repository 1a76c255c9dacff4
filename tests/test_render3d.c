/* Tests the framebuffer, the cell encoder and the renderer, without any game. */
#include "render3d/rasterizer.h"
#include "support/test.h"

constexpr DisplayMode FULL_DISPLAY = {.color_depth = COLOR_DEPTH_256};
constexpr Color RGB_ORANGE = COLOR_RGB_TAG | 0xc86432;

static Canvas create_canvas(DisplayMode display, int width, int height)
{
    Canvas canvas = {.display = display};
    canvas_resize(&canvas, width, height);
    return canvas;
}

/* Returns the cell that encodes a top left pixel of RGB_ORANGE on a BLUE background. */
static Cell encode_corner_pixel(DisplayMode display, Resolution resolution)
{
    Canvas canvas = create_canvas(display, 3, 2);
    const CellEncoder encoder = cell_encoder_select(display, resolution);
    Framebuffer framebuffer = cell_encoder_create_framebuffer(&encoder, &canvas);
    framebuffer_put_pixel(&framebuffer, 0, 0, 1,
                          (Pixel){.color = RGB_ORANGE, .ascii = '#', .highlighted = true});
    framebuffer_fill_background(&framebuffer, BLUE);
    cell_encoder_encode(&encoder, &framebuffer, &canvas);
    const Cell cell = canvas.cells[0];
    framebuffer_free(&framebuffer);
    canvas_free(&canvas);
    return cell;
}

static void assert_cell_equal(Cell cell, uint32_t glyph, Color fg, Color bg)
{
    assert_int_equal(cell.glyph, glyph);
    assert_int_equal(cell.fg, fg);
    assert_int_equal(cell.bg, bg);
}

TEST(test_encoder_selects_glyphs_for_display)
{
    const DisplayMode ascii = {.color_depth = COLOR_DEPTH_16, .ascii = true};
    const DisplayMode lean_ascii = {.color_depth = COLOR_DEPTH_16, .ascii = true, .lean = true};
    assert_cell_equal(encode_corner_pixel(FULL_DISPLAY, RESOLUTION_SUBCELL), U'▀', RGB_ORANGE,
                      BLUE);
    assert_cell_equal(encode_corner_pixel(FULL_DISPLAY, RESOLUTION_CELL), U'▀', RGB_ORANGE,
                      RGB_ORANGE);
    assert_cell_equal(encode_corner_pixel(ascii, RESOLUTION_SUBCELL), '#', WHITE, RGB_ORANGE);
    assert_cell_equal(encode_corner_pixel(lean_ascii, RESOLUTION_CELL), ' ', RGB_ORANGE,
                      RGB_ORANGE);
    const Cell monochrome = encode_corner_pixel((DisplayMode){}, RESOLUTION_SUBCELL);
    assert_cell_equal(monochrome, '#', SILVER, BLACK);
    assert_int_equal(monochrome.flags, STYLE_HIGHLIGHT);
}

TEST(test_cell_pair_resolution_covers_odd_width)
{
    Canvas canvas = create_canvas(FULL_DISPLAY, 3, 1);
    const CellEncoder encoder = cell_encoder_select(FULL_DISPLAY, RESOLUTION_CELL_PAIR);
    Framebuffer framebuffer = cell_encoder_create_framebuffer(&encoder, &canvas);
    assert_int_equal(framebuffer.width, 2);
    framebuffer_put_pixel(&framebuffer, 1, 0, 1, (Pixel){.color = RED});
    framebuffer_fill_background(&framebuffer, BLUE);
    cell_encoder_encode(&encoder, &framebuffer, &canvas);
    assert_int_equal(canvas.cells[0].bg, BLUE);
    assert_int_equal(canvas.cells[1].bg, BLUE);
    assert_int_equal(canvas.cells[2].bg, RED);
    framebuffer_free(&framebuffer);
    canvas_free(&canvas);
}

static void draw_wall(Renderer *renderer, double distance, Color color)
{
    Cuboid wall = cuboid_from_box((Box){{1, distance}, {3, distance + 1}}, 0.5, 2.5);
    wall.pixel = (Pixel){.color = color, .ascii = '#'};
    rasterize_cuboid(renderer, &wall);
}

TEST(test_nearest_cuboid_is_drawn_at_its_projection_in_every_resolution)
{
    const Camera camera = {.heading = {0, 1}, .height = 1, .horizon = 0.5, .zoom = {20, 10}};
    for (Resolution resolution = 0; resolution <= RESOLUTION_CELL_PAIR; resolution++) {
        Canvas canvas = create_canvas(FULL_DISPLAY, 40, 12);
        Renderer renderer = renderer_create(&canvas, camera, resolution, BLACK);
        draw_wall(&renderer, 6, RED);
        draw_wall(&renderer, 4, RGB_ORANGE);
        draw_wall(&renderer, 5, GREEN);
        renderer_encode(&renderer, BLUE);
        const Projection projection = renderer_project(&renderer, (Vec){2, 4}, 1.5);
        assert_true(projection.visible);
        assert_int_equal(projection.x, 30);
        assert_int_equal(projection.y, 4);
        assert_cell_equal(*canvas_get_cell(&canvas, 30, 4), U'▀', RGB_ORANGE, RGB_ORANGE);
        assert_int_equal(canvas.cells[0].bg, BLUE);
        assert_false(renderer_project(&renderer, (Vec){4, 8}, 2).visible);
        renderer_free(&renderer);
        canvas_free(&canvas);
    }
}

TEST(test_shading_handles_both_color_kinds)
{
    Shading shading = {.color_depth = COLOR_DEPTH_256, .fog_color = color_from_rgb(0x646464)};
    assert_int_equal(shading_apply(&shading, RED, SHADE_SIDE), 160);
    assert_int_equal(shading_apply(&shading, RGB_ORANGE, SHADE_SIDE), color_from_rgb(0x9c4e27));
    /* The second call returns the cached value. */
    for (int i = 0; i < 2; i++)
        assert_int_equal(shading_apply(&shading, BLACK, SHADE_FOG), color_from_rgb(0x2d2d2d));
    Shading ansi_shading = {.color_depth = COLOR_DEPTH_16};
    assert_int_equal(shading_apply(&ansi_shading, RGB_ORANGE, SHADE_DARK), RGB_ORANGE);
}
