/* Parses the layers of a sprite and composites them into cells. */
#include "assets/sprite.h"

#include "assets/asset_loader.h"
#include "base/alloc.h"

constexpr int MAX_SPRITE_HEIGHT = 32;
constexpr int INK_COUNT = 128;

typedef enum : uint8_t {
    LAYER_PIXELS,
    LAYER_GLYPHS,
    LAYER_COLORS,
    LAYER_ASCII,
    LAYER_COUNT
} LayerKind;

static const char *const LAYER_NAMES[LAYER_COUNT + 1] = {"pixels", "glyphs", "colors", "ascii"};

typedef struct {
    /* The line with the layer's name, or nullptr if the layer is absent. */
    const char *heading;
    /* Each points to the character after the row's opening '|'. */
    const char *rows[2 * MAX_SPRITE_HEIGHT];
    int row_count;
} Layer;

typedef struct {
    AssetReader *reader;
    CellStyle inks[INK_COUNT];
    Layer layers[LAYER_COUNT];
    /* In cells; 0 until the first row is parsed. */
    int width;
} SpriteParser;

/* arguments is the text after "ink ". Returns false if it is invalid. */
static bool parse_ink(SpriteParser *parser, char *arguments)
{
    char *rest = nullptr;
    const char *letter = strtok_r(arguments, " ", &rest);
    if (!letter || letter[1] || (unsigned char)letter[0] >= INK_COUNT)
        return false;
    CellStyle *ink = &parser->inks[(unsigned char)letter[0]];
    for (const char *word = strtok_r(nullptr, " ", &rest); word;
         word = strtok_r(nullptr, " ", &rest)) {
        int64_t color = PAINT_PLACEHOLDER;
        if (text_equals(word, "bold"))
            ink->flags = STYLE_BOLD;
        else if (ink->bg == TRANSPARENT &&
                 (text_equals(word, "paint") || parse_integer(word, 16, 255, &color)))
            *(ink->fg == TRANSPARENT ? &ink->fg : &ink->bg) = (Color)color;
        else
            return false;
    }
    return ink->fg != TRANSPARENT;
}

static int count_characters(const char *text, const char *end)
{
    int count = 0;
    for (; text < end; count++)
        text_decode_next(&text);
    return count;
}

static void parse_row(SpriteParser *parser, LayerKind kind)
{
    AssetReader *reader = parser->reader;
    const AssetLine line = reader->line;
    Layer *layer = &parser->layers[kind];
    const int max_row_count = (kind == LAYER_PIXELS ? 2 : 1) * MAX_SPRITE_HEIGHT;
    const int width = count_characters(line.text + 1, line.text + line.length - 1);
    if (width == 0 || line.text[line.length - 1] != '|')
        asset_reader_report_error(reader, line.text, "a row must be characters between two '|'");
    else if (parser->width > 0 && width != parser->width)
        asset_reader_report_error(reader, line.text, "the row is %d cells wide; expected %d", width,
                                  parser->width);
    else if (layer->row_count == max_row_count)
        asset_reader_report_error(reader, line.text, "the %s layer has more than %d rows",
                                  LAYER_NAMES[kind], max_row_count);
    else
        layer->rows[layer->row_count++] = line.text + 1;
    parser->width = width;
}

static void parse_lines(SpriteParser *parser)
{
    AssetReader *reader = parser->reader;
    int layer_index = -1;
    while (asset_reader_read_line(reader)) {
        const char *position = reader->line.text;
        if (asset_line_is_comment_or_empty(reader->line))
            continue;
        if (*position == '|' && layer_index >= 0) {
            parse_row(parser, (LayerKind)layer_index);
            continue;
        }
        Label line = asset_reader_copy_line(reader);
        if (text_skip_prefix(line.text, "ink ")) {
            if (!parse_ink(parser, line.text + strlen("ink ")))
                asset_reader_report_error(reader, position,
                                          "expected 'ink C FG [BG] [bold]', where a colour is 16 "
                                          "to 255 or paint");
            continue;
        }
        layer_index = find_string_index(LAYER_NAMES, line.text);
        if (layer_index < 0)
            asset_reader_report_error(reader, position,
                                      "expected an ink, a layer name or a row of a layer");
        else
            parser->layers[layer_index].heading = position;
    }
}

static void validate_layer_heights(const SpriteParser *parser)
{
    const int height = parser->layers[LAYER_ASCII].row_count;
    if (height == 0)
        asset_reader_report_error(parser->reader, nullptr, "the ascii layer is missing");
    for (LayerKind kind = 0; kind < LAYER_COUNT; kind++) {
        const Layer *layer = &parser->layers[kind];
        const int expected = kind == LAYER_PIXELS ? 2 * height : height;
        if (layer->heading && layer->row_count != expected)
            asset_reader_report_error(parser->reader, layer->heading,
                                      "the %s layer has %d rows; expected %d", LAYER_NAMES[kind],
                                      layer->row_count, expected);
    }
}

/* Consumes one character of *row and returns its ink, which is zero for transparent_letter or a
 * null row. */
static CellStyle consume_ink(const SpriteParser *parser, const char **row, char transparent_letter)
{
    const char *letter = *row;
    if (!letter)
        return (CellStyle){};
    const uint32_t index = text_decode_next(row);
    if (*letter == transparent_letter)
        return (CellStyle){};
    const CellStyle ink = index < INK_COUNT ? parser->inks[index] : (CellStyle){};
    if (ink.fg == TRANSPARENT)
        asset_reader_report_error(parser->reader, letter, "ink '%.*s' is not defined",
                                  (int)(*row - letter), letter);
    return ink;
}

/* Consumes one character of *row. Returns a space for a null row. */
static uint32_t consume_glyph(const SpriteParser *parser, const char **row, bool ascii_only)
{
    const char *start = *row;
    if (!start)
        return ' ';
    const uint32_t glyph = text_decode_next(row);
    if ((glyph == '?' && *start != '?') ||
        (glyph >= 0x80 && (ascii_only || get_glyph_width(glyph) != 1)))
        asset_reader_report_error(parser->reader, start, "'%.*s' is not a printable %s",
                                  (int)(*row - start), start,
                                  ascii_only ? "ASCII character" : "character of width 1");
    return glyph;
}

static SpriteCell make_pixel_cell(Color top, Color bottom)
{
    if (top == TRANSPARENT)
        return (SpriteCell){
            .glyph = bottom == TRANSPARENT ? 0 : U'▄', .fg = bottom, .bg = TRANSPARENT};
    return (SpriteCell){.glyph = U'▀', .fg = top, .bg = bottom};
}

static void composite_row(const SpriteParser *parser, int row, Sprite *sprite)
{
    SpriteCell *cells = sprite->cells + (ptrdiff_t)row * sprite->width;
    const Layer *layers = parser->layers;
    const char *upper = layers[LAYER_PIXELS].rows[row + row];
    const char *lower = layers[LAYER_PIXELS].rows[row + row + 1];
    const char *glyphs = layers[LAYER_GLYPHS].rows[row];
    const char *colors = layers[LAYER_COLORS].rows[row];
    const char *ascii = layers[LAYER_ASCII].rows[row];
    for (int column = 0; column < parser->width; column++) {
        const Color top = consume_ink(parser, &upper, '.').fg;
        const Color bottom = consume_ink(parser, &lower, '.').fg;
        const uint32_t glyph = consume_glyph(parser, &glyphs, false);
        CellStyle ink = consume_ink(parser, &colors, ' ');
        cells[column] = make_pixel_cell(top, bottom);
        if (ink.fg != TRANSPARENT) {
            ink.bg = ink.bg != TRANSPARENT ? ink.bg : top;
            cells[column] = (SpriteCell){
                .glyph = glyph & 0x1fffff, .flags = ink.flags & 7U, .fg = ink.fg, .bg = ink.bg};
        }
        cells[column].ascii = (char)consume_glyph(parser, &ascii, true);
    }
}

static void *parse_sprite(AssetReader *reader)
{
    SpriteParser parser = {.reader = reader};
    parse_lines(&parser);
    validate_layer_heights(&parser);
    if (reader->failed)
        return nullptr;
    const int height = parser.layers[LAYER_ASCII].row_count;
    Sprite *sprite = allocate_zeroed(1, sizeof(Sprite) + (size_t)parser.width * (size_t)height *
                                                             sizeof(SpriteCell));
    sprite->width = parser.width;
    sprite->height = height;
    for (int row = 0; row < height; row++)
        composite_row(&parser, row, sprite);
    return sprite;
}

const Sprite *asset_get_sprite(const AssetStore *assets, Asset *asset)
{
    static const Sprite EMPTY_SPRITE = {};
    const Sprite *sprite = asset_load(assets, asset, parse_sprite);
    return sprite ? sprite : &EMPTY_SPRITE;
}
