/* Parses the lines of a model into parts. */
#include "render3d/model.h"

#include "assets/asset_loader.h"
#include "base/alloc.h"

#include <stdlib.h>

constexpr int MAX_MODEL_PARTS = 1000;
/* Limits the magnitude of every coordinate and dimension. */
constexpr int MAX_MODEL_METRES = 100;

typedef struct {
    AssetReader *reader;
    Model *model;
    /* The unconsumed text of the current line. */
    char *remaining;
} ModelParser;

#define REPORT_ERROR(parser, ...) \
    asset_reader_report_error((parser)->reader, (parser)->reader->line.text, __VA_ARGS__)

static bool has_token(const ModelParser *parser)
{
    return parser->remaining[strspn(parser->remaining, " ")] != '\0';
}

/* field names the token in the error message for a line that ends too early. */
static const char *consume_token(ModelParser *parser, const char *field)
{
    char *token = parser->remaining + strspn(parser->remaining, " ");
    char *end = token + strcspn(token, " ");
    parser->remaining = *end ? end + 1 : end;
    *end = '\0';
    if (!*token)
        REPORT_ERROR(parser, "%s is missing", field);
    return token;
}

static double parse_metres(ModelParser *parser, const char *field, int min)
{
    const char *token = consume_token(parser, field);
    char *end;
    const double metres = strtod(token, &end);
    if (!*end && metres >= min && metres <= MAX_MODEL_METRES)
        return metres;
    REPORT_ERROR(parser, "%s: '%s' is not a number from %d to %d", field, token, min,
                 MAX_MODEL_METRES);
    return 0;
}

static ModelPart parse_position(ModelParser *parser)
{
    ModelPart part = {.role = ROLE_BOX};
    part.center.x = parse_metres(parser, "X", -MAX_MODEL_METRES);
    part.center.y = parse_metres(parser, "Y", -MAX_MODEL_METRES);
    part.bottom = parse_metres(parser, "Z", -MAX_MODEL_METRES);
    return part;
}

static Color parse_color(ModelParser *parser)
{
    static const char *const NAMES[] = {"paint", "shirt", "trim", nullptr};
    static const Color PLACEHOLDERS[] = {PAINT_PLACEHOLDER, SHIRT_PLACEHOLDER, TRIM_PLACEHOLDER};
    const char *token = consume_token(parser, "COLOUR");
    const int placeholder_index = find_string_index(NAMES, token);
    if (placeholder_index >= 0)
        return PLACEHOLDERS[placeholder_index];
    int64_t palette_index = 0;
    if (!parse_integer(token, 16, 255, &palette_index))
        REPORT_ERROR(parser, "COLOUR: '%s' is not 16 to 255, paint, shirt or trim", token);
    return (Color)palette_index;
}

static void parse_box_fields(ModelParser *parser, ModelPart *part)
{
    part->width = parse_metres(parser, "WIDTH", 0);
    part->length = parse_metres(parser, "LENGTH", 0);
    part->height = parse_metres(parser, "HEIGHT", 0);
    part->pixel.color = parse_color(parser);
    const char *mark = consume_token(parser, "MARK");
    if (strlen(mark) != 1 || !text_is_printable(mark))
        REPORT_ERROR(parser, "MARK: '%s' is not one printable ASCII character", mark);
    part->pixel.ascii = *mark;
}

static void parse_sign_fields(ModelParser *parser, ModelPart *part)
{
    part->width = parse_metres(parser, "WIDTH", 0);
    AUTO_FREE char *text = copy_string(consume_token(parser, "TEXT"));
    while (has_token(parser))
        append_format(&text, " %s", consume_token(parser, "TEXT"));
    if (strlen(text) >= sizeof part->text || !text_is_printable(text))
        REPORT_ERROR(parser, "TEXT must be printable UTF-8 of at most %zu bytes",
                     sizeof part->text - 1);
    text_copy(part->text, sizeof part->text, text);
}

static void append_part(ModelParser *parser, ModelPart part)
{
    const int part_count = parser->model->part_count;
    if (part_count == MAX_MODEL_PARTS)
        REPORT_ERROR(parser, "the model has more than %d parts", MAX_MODEL_PARTS);
    if (max_real(max_real(fabs(part.center.x), fabs(part.center.y)), fabs(part.bottom)) >
        MAX_MODEL_METRES)
        REPORT_ERROR(parser, "a part is more than %d m from the origin", MAX_MODEL_METRES);
    if (parser->reader->failed)
        return;
    Model *model = check_allocation(
        realloc(parser->model, sizeof(Model) + (size_t)(part_count + 1) * sizeof part));
    model->parts[model->part_count++] = part;
    model->height = max_real(model->height, part.bottom + part.height);
    parser->model = model;
}

static void parse_part(ModelParser *parser, PartRole role)
{
    /* In the bit order of MaterialFlag. */
    static const char *const MATERIALS[] = {"mesh", "tick", "tock", "stripes", "round", nullptr};
    ModelPart part = parse_position(parser);
    part.role = role;
    if (role == ROLE_BOX)
        parse_box_fields(parser, &part);
    else if (role == ROLE_SIGN)
        parse_sign_fields(parser, &part);
    bool mirrored = false;
    while (has_token(parser)) {
        const char *flag = consume_token(parser, "FLAG");
        const int material_bit = find_string_index(MATERIALS, flag);
        if (material_bit >= 0)
            part.material |= 1U << material_bit;
        else if (text_equals(flag, "pair"))
            mirrored = true;
        else
            REPORT_ERROR(parser, "FLAG: '%s' is not pair, mesh, stripes, round, tick or tock",
                         flag);
    }
    append_part(parser, part);
    part.center.x = -part.center.x;
    if (mirrored)
        append_part(parser, part);
}

static void *parse_model(AssetReader *reader);

static const Model *load_component(ModelParser *parser)
{
    AUTO_FREE char *name = format_string("model.bit.%s", consume_token(parser, "BIT"));
    Asset *asset = assets_find(parser->reader->assets, ASSET_MODEL, name);
    if (asset)
        return asset_reader_load_dependency(parser->reader, asset, parse_model);
    REPORT_ERROR(parser, "'%s' is not defined", name);
    return nullptr;
}

static int parse_copy_count(ModelParser *parser)
{
    const char *token = has_token(parser) ? consume_token(parser, "COUNT") : "1";
    int64_t copy_count = 0;
    if (!parse_integer(token, 1, MAX_MODEL_PARTS, &copy_count))
        REPORT_ERROR(parser, "COUNT: '%s' is not an integer from 1 to %d", token, MAX_MODEL_PARTS);
    return (int)copy_count;
}

static void parse_use(ModelParser *parser)
{
    const Model *component = load_component(parser);
    const ModelPart origin = parse_position(parser);
    const int copy_count = parse_copy_count(parser);
    const ModelPart step = copy_count > 1 ? parse_position(parser) : (ModelPart){};
    if (has_token(parser))
        REPORT_ERROR(parser, "unexpected '%s' at the end of the line", consume_token(parser, ""));
    for (int copy = 0; component && copy < copy_count && !parser->reader->failed; copy++) {
        for (int i = 0; i < component->part_count; i++) {
            ModelPart part = component->parts[i];
            part.center = vec_add(part.center, vec_add_scaled(origin.center, step.center, copy));
            part.bottom += origin.bottom + copy * step.bottom;
            append_part(parser, part);
        }
    }
}

static void parse_line(ModelParser *parser)
{
    static const char *const ROLES[ROLE_COUNT + 1] = {"box", "wheel", "cargo", "hat", "sign"};
    const char *keyword = consume_token(parser, "the keyword");
    const int role = find_string_index(ROLES, keyword);
    if (role >= 0)
        parse_part(parser, (PartRole)role);
    else if (text_equals(keyword, "use"))
        parse_use(parser);
    else
        REPORT_ERROR(parser, "'%s' is not box, use, wheel, cargo, hat or sign", keyword);
}

static void *parse_model(AssetReader *reader)
{
    ModelParser parser = {.reader = reader, .model = allocate_zeroed(1, sizeof(Model))};
    while (asset_reader_read_line(reader)) {
        if (asset_line_is_comment_or_empty(reader->line))
            continue;
        Label line = asset_reader_copy_line(reader);
        parser.remaining = line.text;
        if (has_token(&parser))
            parse_line(&parser);
    }
    if (parser.model->part_count == 0)
        asset_reader_report_error(reader, nullptr, "the model has no parts");
    return parser.model;
}

const Model *asset_get_model(const AssetStore *assets, Asset *asset)
{
    static const Model EMPTY_MODEL = {};
    const Model *model = asset_load(assets, asset, parse_model);
    return model ? model : &EMPTY_MODEL;
}

const Model *assets_get_model(const AssetStore *assets, const char *family, const char *name)
{
    const Label full_name = format_label("model.%s.%s", family, name);
    return asset_get_model(assets, assets_find(assets, ASSET_MODEL, full_name.text));
}
