#include "render3d/cell_encoder.h"

static Cell encode_half_blocks(const Pixel *pixels, int)
{
    return make_cell(U'▀', make_style(pixels[0].color, pixels[1].color));
}

static Cell encode_solid_block(const Pixel *pixel, int)
{
    return make_cell(U'▀', make_style(pixel->color, pixel->color));
}

static Cell encode_colored_space(const Pixel *pixel, int)
{
    return make_cell(' ', make_style(pixel->color, pixel->color));
}

static Cell encode_colored_ascii(const Pixel *pixel, int)
{
    const Color fg = pixel->ascii == ' ' ? pixel->color : color_get_contrasting(pixel->color);
    return make_cell((uint32_t)pixel->ascii, make_style(fg, pixel->color));
}

static Cell encode_monochrome(const Pixel *pixel, int)
{
    return make_cell(
        (uint32_t)pixel->ascii,
        (CellStyle){.fg = SILVER, .bg = BLACK, .flags = pixel->highlighted ? STYLE_HIGHLIGHT : 0});
}

static TileEncoder select_single_pixel_encoder(DisplayMode display)
{
    if (display.color_depth == COLOR_DEPTH_NONE)
        return encode_monochrome;
    if (!display.ascii)
        return encode_solid_block;
    /* Characters cost a foreground colour each, so lean detail omits them if the backgrounds alone
     * are distinct enough. */
    return display.lean && display.color_depth >= COLOR_DEPTH_16 ? encode_colored_space
                                                                 : encode_colored_ascii;
}

int resolution_get_column_count(Resolution resolution)
{
    return resolution == RESOLUTION_CELL_PAIR ? 2 : 1;
}

CellEncoder cell_encoder_select(DisplayMode display, Resolution resolution)
{
    if (resolution == RESOLUTION_SUBCELL && !display_is_plain(display))
        return (CellEncoder){.tile_width = 1,
                             .tile_height = 2,
                             .cells_per_tile = 1,
                             .encode_tile = encode_half_blocks};
    return (CellEncoder){.tile_width = 1,
                         .tile_height = 1,
                         .cells_per_tile = resolution_get_column_count(resolution),
                         .encode_tile = select_single_pixel_encoder(display)};
}

Vec cell_encoder_get_density(const CellEncoder *encoder)
{
    return (Vec){(double)encoder->tile_width / encoder->cells_per_tile, encoder->tile_height};
}

Framebuffer cell_encoder_create_framebuffer(const CellEncoder *encoder, const Canvas *canvas)
{
    const int tiles_per_row =
        (canvas->width + encoder->cells_per_tile - 1) / encoder->cells_per_tile;
    return framebuffer_create(tiles_per_row * encoder->tile_width,
                              canvas->height * encoder->tile_height);
}

static void encode_row(CellEncoder encoder, const Framebuffer *framebuffer, const Canvas *canvas,
                       int y)
{
    const int width = canvas->width;
    const int column_stride = framebuffer_get_index(framebuffer, 1, 0);
    int index = framebuffer_get_index(framebuffer, 0, y * encoder.tile_height);
    Cell *cells = canvas_get_cell(canvas, 0, y);
    for (int x = 0; x < width; index += encoder.tile_width * column_stride) {
        const Cell cell = encoder.encode_tile(&framebuffer->pixels[index], column_stride);
        for (const int end = min_int(x + encoder.cells_per_tile, width); x < end; x++)
            cells[x] = cell;
    }
}

void cell_encoder_encode(const CellEncoder *encoder, const Framebuffer *framebuffer,
                         const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        encode_row(*encoder, framebuffer, canvas, y);
}
