#include "assets/dialogue_lines.h"

#include "assets/asset_loader.h"
#include "base/alloc.h"

#include <stdlib.h>

static const char *const PLACEHOLDERS[PLACEHOLDER_COUNT] = {[PLACEHOLDER_WHO] = "{who}",
                                                            [PLACEHOLDER_OTHER] = "{other}",
                                                            [PLACEHOLDER_WHERE] = "{where}",
                                                            [PLACEHOLDER_ITEM] = "{item}"};

typedef struct {
    int count;
    AssetLine lines[];
} DialogueLines;

/* Returns the placeholder that text starts with, or PLACEHOLDER_COUNT. */
static DialoguePlaceholder match_placeholder(const char *text)
{
    DialoguePlaceholder match = 0;
    while (match < PLACEHOLDER_COUNT && !text_skip_prefix(text, PLACEHOLDERS[match]))
        match++;
    return match;
}

static void validate_utterance(AssetReader *reader)
{
    const Label line = asset_reader_copy_line(reader);
    if (!text_is_printable(line.text))
        asset_reader_report_error(reader, reader->line.text, "the line is not printable UTF-8");
    for (const char *brace = strchr(line.text, '{'); brace; brace = strchr(brace + 1, '{'))
        if (match_placeholder(brace) == PLACEHOLDER_COUNT)
            asset_reader_report_error(reader, reader->line.text,
                                      "'%.*s' is not {who}, {other}, {where} or {item}",
                                      (int)strcspn(brace, "}") + 1, brace);
}

static void *parse_dialogue(AssetReader *reader)
{
    AssetReader second_pass = *reader;
    int count = 0;
    for (; asset_reader_read_line(reader) && reader->line.length > 0; count++)
        validate_utterance(reader);
    if (count == 0)
        asset_reader_report_error(reader, nullptr, "the header must be followed by an utterance");
    while (asset_reader_read_line(reader))
        if (!asset_line_is_comment_or_empty(reader->line))
            asset_reader_report_error(reader, reader->line.text,
                                      "text after the empty line that ends the entry");

    DialogueLines *dialogue =
        allocate_zeroed(1, sizeof(DialogueLines) + (size_t)count * sizeof(AssetLine));
    dialogue->count = count;
    for (int i = 0; i < count && asset_reader_read_line(&second_pass); i++)
        dialogue->lines[i] = second_pass.line;
    return dialogue;
}

static const DialogueLines *load_dialogue(const AssetStore *assets, const char *name)
{
    return asset_load(assets, assets_find(assets, ASSET_DIALOGUE, name), parse_dialogue);
}

int dialogue_count_lines(const AssetStore *assets, const char *name)
{
    const DialogueLines *dialogue = load_dialogue(assets, name);
    return dialogue ? dialogue->count : 0;
}

Label dialogue_get_line(const AssetStore *assets, const char *name, int index)
{
    const DialogueLines *dialogue = load_dialogue(assets, name);
    if (!dialogue)
        return (Label){};
    const AssetLine line = dialogue->lines[wrap_int(index, dialogue->count)];
    return format_label("%.*s", line.length, line.text);
}

Label dialogue_expand_placeholders(const char *line, const char *const values[PLACEHOLDER_COUNT])
{
    /* Drawing calls this function, so it does not allocate. The buffer is larger than a Label, so
     * that format_label detects an overflow. */
    char text[sizeof(Label) + 1] = "";
    for (size_t length = 0; *line; length += strlen(text + length)) {
        const DialoguePlaceholder match = match_placeholder(line);
        if (match < PLACEHOLDER_COUNT) {
            text_copy(text + length, sizeof text - length, values[match]);
            line += strlen(PLACEHOLDERS[match]);
        } else {
            const int literal_length = 1 + (int)strcspn(line + 1, "{");
            text_copy(text + length,
                      (size_t)min_int(literal_length + 1, (int)(sizeof text - length)), line);
            line += literal_length;
        }
    }
    return format_label("%s", text);
}
