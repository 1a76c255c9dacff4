#include "term/direct_output.h"

#include "base/alloc.h"
#include "term/cell_runs.h"
#include "term/terminfo.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

constexpr int CACHE_SIZE = 256;
constexpr int MIN_REPEAT_COUNT = 6;
constexpr int MAX_GLYPH_BYTES = 4;
constexpr int MAX_SEQUENCES_PER_RUN = 12;
/* Beyond this many line feeds, absolute cursor addressing is shorter. */
constexpr int MAX_LINE_FEED_COUNT = 2;

typedef struct {
    char bytes[31];
    uint8_t length;
} Sequence;

typedef struct EscapeCache {
    Sequence fg[CACHE_SIZE], bg[CACHE_SIZE], left[CACHE_SIZE], right[CACHE_SIZE],
        blanks[CACHE_SIZE];
    Sequence reset, bold, reverse, step_left, step_right;
    /* A line feed moves the cursor straight down. */
    bool has_line_feed;
    /* Writing the bottom right cell does not scroll the screen. */
    bool can_write_last_cell;
    int width, height;
    Sequence positions[];
} EscapeCache;

typedef struct {
    EscapeCache *cache;
    char *end;
    /* The terminal's cursor and attributes. A y of -1, or ANY_COLOR, means unknown. */
    int x, y;
    CellAttributes attributes, default_attributes;
} Writer;

/* Copies text without its terminfo padding, which no supported terminal needs. */
static Sequence make_sequence(const char *text)
{
    Sequence sequence = {.bytes = ""};
    for (; text && *text && sequence.length < sizeof sequence.bytes; text++) {
        if (text[0] == '$' && text[1] == '<' && strchr(text, '>'))
            text = strchr(text, '>');
        else
            sequence.bytes[sequence.length++] = *text;
    }
    return sequence;
}

/* Appends capability, expanding it into *cached on first use. Returns false if the terminal lacks
 * it. */
static bool append_sequence(Writer *writer, Sequence *cached, const char *capability, int first,
                            int second)
{
    if (cached->length == 0 && *get_terminfo_string(capability))
        *cached = make_sequence(tiparm(get_terminfo_string(capability), first, second));
    memcpy(writer->end, cached->bytes, sizeof cached->bytes);
    writer->end += cached->length;
    return cached->length > 0;
}

static void set_attributes(Writer *writer, CellAttributes attributes)
{
    EscapeCache *cache = writer->cache;
    if (writer->attributes.flags & ~attributes.flags) {
        append_sequence(writer, &cache->reset, "sgr0", 0, 0);
        writer->attributes = writer->default_attributes;
    }
    if (attributes.flags & ~writer->attributes.flags & A_BOLD)
        append_sequence(writer, &cache->bold, "bold", 0, 0);
    if (attributes.flags & ~writer->attributes.flags & A_REVERSE)
        append_sequence(writer, &cache->reverse, "rev", 0, 0);
    if (attributes.fg == ANY_COLOR)
        attributes.fg = writer->attributes.fg;
    if (attributes.fg != writer->attributes.fg)
        append_sequence(writer, &cache->fg[attributes.fg], "setaf",
                        terminfo_get_color_number(attributes.fg), 0);
    if (attributes.bg != writer->attributes.bg)
        append_sequence(writer, &cache->bg[attributes.bg], "setab",
                        terminfo_get_color_number(attributes.bg), 0);
    writer->attributes = attributes;
}

/* Moves the cursor right by distance columns. Returns false if the terminal cannot. */
static bool move_horizontally(Writer *writer, int distance)
{
    EscapeCache *cache = writer->cache;
    if (abs(distance) >= CACHE_SIZE)
        return false;
    if (distance == 1)
        return append_sequence(writer, &cache->step_right, "cuf1", 0, 0);
    if (distance > 0)
        return append_sequence(writer, &cache->right[distance], "cuf", distance, 0);
    if (distance < -MAX_BACKSPACE_COUNT)
        return append_sequence(writer, &cache->left[-distance], "cub", -distance, 0);
    while (distance < 0 && append_sequence(writer, &cache->step_left, "cub1", 0, 0))
        distance++;
    return distance == 0;
}

static void move_cursor(Writer *writer, int x, int y)
{
    EscapeCache *cache = writer->cache;
    const int rows_down = writer->y >= 0 ? y - writer->y : -1;
    if (rows_down >= 0 && rows_down <= (cache->has_line_feed ? MAX_LINE_FEED_COUNT : 0) &&
        move_horizontally(writer, x - writer->x))
        writer->end = (char *)memset(writer->end, '\n', (size_t)rows_down) + rows_down;
    else
        append_sequence(writer, &cache->positions[y * cache->width + x], "cup", y, x);
}

static void append_pixels(Writer *writer, CellAttributes pixels)
{
    static const char *const GLYPHS[2][2] = {{" ", "▄"}, {"▀", "█"}};
    const bool top = pixels.fg != writer->attributes.bg;
    const bool bottom = pixels.bg != writer->attributes.bg;
    writer->end = stpcpy(writer->end, GLYPHS[top][bottom]);
}

static void append_run(Writer *writer, CellRun run, const OutputCell *cells)
{
    EscapeCache *cache = writer->cache;
    run.length -= run.y == cache->height - 1 && run.x + run.length == cache->width &&
                  !cache->can_write_last_cell;
    move_cursor(writer, run.x, run.y);
    set_attributes(writer, run.attributes);
    for (int i = 0; i < run.length; i++) {
        int blank_count = 0;
        while (i + blank_count < run.length && blank_count < CACHE_SIZE - 1 &&
               output_cell_is_solid(cells[i + blank_count], run.attributes.bg))
            blank_count++;
        /* libvterm wraps too early after a repeat that ends one column before the right edge. */
        blank_count -=
            blank_count >= MIN_REPEAT_COUNT && run.x + i + blank_count == cache->width - 1;
        if (blank_count >= MIN_REPEAT_COUNT &&
            append_sequence(writer, &cache->blanks[blank_count], "rep", ' ', blank_count)) {
            i += blank_count - 1;
        } else if (blank_count > 0) {
            writer->end = (char *)memset(writer->end, ' ', (size_t)blank_count) + blank_count;
            i += blank_count - 1;
        } else if (cells[i].glyph == OUTPUT_GLYPH_PIXELS) {
            append_pixels(writer, cells[i].attributes);
        } else if (cells[i].glyph != OUTPUT_GLYPH_CONTINUATION) {
            writer->end +=
                max_int((int)wcrtomb(writer->end, (wchar_t)cells[i].glyph, &(mbstate_t){}), 0);
        }
    }
    /* Terminals disagree on the cursor position after a character that may be wide. */
    writer->x = run.x + run.length;
    writer->y =
        writer->x < cache->width &&
                (run.length == 0 || (cells[run.length - 1].glyph <= U'▀' &&
                                     cells[run.length - 1].glyph != OUTPUT_GLYPH_CONTINUATION))
            ? run.y
            : -1;
}

static bool has_line_feed(void)
{
    struct termios modes;
    const bool adds_return =
        tcgetattr(STDOUT_FILENO, &modes) == 0 && (modes.c_oflag & OPOST) && (modes.c_oflag & ONLCR);
    return !adds_return && strcmp(get_terminfo_string("cud1"), "\n") == 0;
}

static EscapeCache *get_escape_cache(DirectOutput *output, const Canvas *canvas)
{
    EscapeCache *cache = output->escape_cache;
    if (cache && cache->width == canvas->width && cache->height == canvas->height)
        return cache;
    free(cache);
    cache = allocate_zeroed(1, sizeof *cache +
                                   (size_t)(canvas->width * canvas->height) * sizeof(Sequence));
    cache->can_write_last_cell = tigetflag("xenl") > 0;
    cache->has_line_feed = has_line_feed();
    cache->width = canvas->width;
    cache->height = canvas->height;
    return output->escape_cache = cache;
}

static int prepare_frame(void *state, const Canvas *canvas, const Canvas *shown)
{
    DirectOutput *output = state;
    const CellRunList list = cell_runs_find(canvas, shown);
    const size_t required_capacity =
        (size_t)(list.count + 1) * MAX_SEQUENCES_PER_RUN * sizeof(Sequence) +
        (size_t)(canvas->width * canvas->height) * MAX_GLYPH_BYTES;
    if (output->capacity < required_capacity)
        output->bytes =
            check_allocation(realloc(output->bytes, output->capacity = 2 * required_capacity));
    const CellAttributes default_attributes =
        canvas->display.color_depth > COLOR_DEPTH_NONE
            ? (CellAttributes){.flags = 0, .fg = ANY_COLOR, .bg = ANY_COLOR}
            : (CellAttributes){};
    Writer writer = {.cache = get_escape_cache(output, canvas),
                     .end = output->bytes,
                     .x = -1,
                     .y = -1,
                     .attributes = default_attributes,
                     .default_attributes = default_attributes};
    for (const CellRun *run = list.runs; list.runs && run < list.runs + list.count; run++)
        append_run(&writer, *run, &list.cells[run->y * canvas->width + run->x]);
    if (list.count > 0)
        append_sequence(&writer, &writer.cache->reset, "sgr0", 0, 0);
    output->length = (size_t)(writer.end - output->bytes);
    canvas_blit(shown, canvas);
    free(list.cells);
    free(list.runs);
    return (int)output->length;
}

static void flush_frame(void *state)
{
    const DirectOutput *output = state;
    for (size_t sent_bytes = 0; sent_bytes < output->length;) {
        const ssize_t count =
            write(STDOUT_FILENO, output->bytes + sent_bytes, output->length - sent_bytes);
        /* If the terminal has closed, the next read reports that. */
        if (count < 0 && errno != EINTR)
            return;
        sent_bytes += count > 0 ? (size_t)count : 0;
    }
}

static void destroy_output(void *state)
{
    const DirectOutput *output = state;
    free(output->bytes);
    free(output->escape_cache);
}

const OutputType DIRECT_OUTPUT = {
    .state_size = sizeof(DirectOutput),
    .has_exact_byte_count = true,
    .prepare = prepare_frame,
    .flush = flush_frame,
    .destroy = destroy_output,
};
