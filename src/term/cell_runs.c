#include "term/cell_runs.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

/* Limits on the unchanged cells, and on the consecutive full blocks, inside a run. Beyond them,
 * starting another run is cheaper. */
constexpr int MAX_UNCHANGED_COUNT = 3;
constexpr int MAX_FULL_BLOCK_COUNT = 3;

typedef struct {
    const OutputCell *cells;
    const bool *changed;
    int width;
    bool has_blocks;
} Row;

static OutputCell convert_cell(const Canvas *canvas, const Cell *cells, int x)
{
    if (cells[x].glyph == U'▀' && canvas->display.color_depth >= COLOR_DEPTH_256)
        return (OutputCell){.glyph = OUTPUT_GLYPH_PIXELS,
                            .attributes = {.flags = 0,
                                           .fg = (int)color_to_palette(cells[x].fg),
                                           .bg = (int)color_to_palette(cells[x].bg)}};
    OutputCell output = {.glyph = get_output_glyph(cells, x, canvas->width),
                         .attributes = cell_to_attributes(cells[x], canvas->display.color_depth)};
    /* Leaving bold takes sgr0, after which both colours would have to be sent again. */
    if (canvas->display.color_depth >= COLOR_DEPTH_16)
        output.attributes.flags = 0;
    if (output.glyph == ' ' && !(output.attributes.flags & A_REVERSE))
        return (OutputCell){
            .glyph = OUTPUT_GLYPH_PIXELS,
            .attributes = {.flags = 0, .fg = output.attributes.bg, .bg = output.attributes.bg}};
    if (output.glyph == U'▀' && canvas->display.color_depth > COLOR_DEPTH_NONE)
        output.glyph = OUTPUT_GLYPH_PIXELS;
    else if (output.glyph == GLYPH_CONTINUATION)
        output.glyph = OUTPUT_GLYPH_CONTINUATION;
    return output;
}

static bool attributes_are_equal(CellAttributes a, CellAttributes b)
{
    return a.fg == b.fg && a.bg == b.bg && a.flags == b.flags;
}

static bool is_long_solid_span(const Row *row, int x, int color)
{
    for (int i = 0; i <= MAX_FULL_BLOCK_COUNT; i++)
        if (x + i == row->width || !row->changed[x + i] ||
            !output_cell_is_solid(row->cells[x + i], color))
            return false;
    return true;
}

/* Returns true if attributes can draw cell x. If attributes->fg is ANY_COLOR, sets it to the
 * foreground that the cell needs. */
static bool try_extend_run(CellAttributes *attributes, const Row *row, int x)
{
    const OutputCell cell = row->cells[x];
    CellAttributes required = cell.attributes;
    if (cell.glyph == OUTPUT_GLYPH_CONTINUATION ||
        (output_cell_is_solid(cell, attributes->bg) && !(attributes->flags & A_REVERSE)))
        return true;
    if (output_cell_is_solid(cell, cell.attributes.fg)) {
        if (!row->has_blocks || attributes->fg == ANY_COLOR ||
            is_long_solid_span(row, x, cell.attributes.fg))
            return false;
        required.bg = attributes->bg;
    } else if (cell.glyph == OUTPUT_GLYPH_PIXELS && cell.attributes.fg == attributes->bg) {
        required = (CellAttributes){.flags = 0, .fg = cell.attributes.bg, .bg = cell.attributes.fg};
    }
    if (!attributes_are_equal(
            required,
            (CellAttributes){.flags = attributes->flags,
                             .fg = attributes->fg == ANY_COLOR ? required.fg : attributes->fg,
                             .bg = attributes->bg}))
        return false;
    *attributes = required;
    return true;
}

static CellRun start_run(const Row *row, int x, int y)
{
    const OutputCell cell = row->cells[x];
    CellRun run = {.attributes = cell.attributes, .x = x, .y = y, .length = 1};
    if (output_cell_is_solid(cell, cell.attributes.bg))
        run.attributes.fg = ANY_COLOR;
    if (cell.glyph != OUTPUT_GLYPH_PIXELS || run.attributes.fg == ANY_COLOR)
        return run;
    /* A half block can be drawn inverted, so choose the background that avoids a full block in the
     * next cell. */
    const bool is_next_solid =
        x + 1 < row->width && row->changed[x + 1] &&
        output_cell_is_solid(row->cells[x + 1], row->cells[x + 1].attributes.bg);
    if (is_next_solid ? row->cells[x + 1].attributes.bg == cell.attributes.fg
                      : cell.attributes.fg > cell.attributes.bg)
        run.attributes =
            (CellAttributes){.flags = 0, .fg = cell.attributes.bg, .bg = cell.attributes.fg};
    return run;
}

static void split_row(CellRunList *list, const Row *row, int y)
{
    for (int x = 0; x < row->width; x++) {
        if (!row->changed[x] || row->cells[x].glyph == OUTPUT_GLYPH_CONTINUATION)
            continue;
        CellRun run = start_run(row, x, y);
        CellAttributes candidate = run.attributes;
        int skipped_cost = 0;
        for (int next = x + 1; next < row->width && skipped_cost <= MAX_UNCHANGED_COUNT &&
                               try_extend_run(&candidate, row, next);
             next++) {
            const bool is_blank = output_cell_is_solid(row->cells[next], candidate.bg);
            skipped_cost =
                row->changed[next] ? 0 : skipped_cost + (is_blank ? 1 : MAX_UNCHANGED_COUNT);
            if (row->changed[next])
                run = (CellRun){.attributes = candidate, .x = x, .y = y, .length = next + 1 - x};
        }
        list->runs = grow_array(list->runs, list->count, sizeof run);
        list->runs[list->count++] = run;
        x += run.length - 1;
    }
}

/* Returns true if a different cell could have the same colours on the terminal as cell. */
static bool is_quantized(Cell cell, ColorDepth color_depth)
{
    return color_depth < COLOR_DEPTH_256 || cell_has_rgb(cell);
}

static void convert_row(const Canvas *canvas, const Cell *cells, const Cell *shown_cells,
                        OutputCell *output_cells, bool *changed)
{
    const int width = canvas->width;
    const ColorDepth color_depth = canvas->display.color_depth;
    for (int x = 0; x < width; x++) {
        /* An identical cell may be displayed differently next to a wide character. */
        const bool is_narrow = cells[x].glyph != GLYPH_CONTINUATION && cells[x].glyph <= U'▀';
        const bool is_repeat =
            x > 0 && is_narrow && memcmp(&cells[x], &cells[x - 1], sizeof(Cell)) == 0;
        output_cells[x] = is_repeat ? output_cells[x - 1] : convert_cell(canvas, cells, x);
        changed[x] = memcmp(&cells[x], &shown_cells[x], sizeof(Cell)) != 0;
        if (shown_cells[x].bg != TRANSPARENT &&
            (!is_narrow || (changed[x] && is_quantized(cells[x], color_depth)))) {
            const OutputCell previous = convert_cell(canvas, shown_cells, x);
            changed[x] = previous.glyph != output_cells[x].glyph ||
                         !attributes_are_equal(previous.attributes, output_cells[x].attributes);
        }
    }
}

/* Runs that need no foreground sort last for their background, because most of them can be chained
 * to other runs. */
static int get_sort_key(CellAttributes attributes)
{
    const int style = (attributes.flags & A_BOLD ? 1 : 0) + (attributes.flags & A_REVERSE ? 2 : 0);
    return (style * 256 + attributes.bg) * 512 + (attributes.fg == ANY_COLOR ? 256 : attributes.fg);
}

/* A stable radix sort, so runs with equal attributes stay in row-major order. scratch must hold
 * count runs. */
static void sort_by_attributes(CellRun *runs, CellRun *scratch, int count)
{
    constexpr int RADIX_BITS = 10;
    constexpr int RADIX = 1 << RADIX_BITS;
    for (int pass = 0; pass < 2; pass++) {
        const CellRun *source = pass == 0 ? runs : scratch;
        CellRun *destination = pass == 0 ? scratch : runs;
        int starts[RADIX + 1] = {};
        for (int i = 0; i < count; i++)
            starts[(get_sort_key(source[i].attributes) >> (pass * RADIX_BITS)) % RADIX + 1]++;
        for (int digit = 1; digit < RADIX; digit++)
            starts[digit] += starts[digit - 1];
        for (int i = 0; i < count; i++)
            destination[starts[(get_sort_key(source[i].attributes) >> (pass * RADIX_BITS)) %
                               RADIX]++] = source[i];
    }
}

/* Returns the pending run that starts just below the end of run and that attributes can draw, or
 * nullptr. */
static const CellRun *find_run_below(const CellRun *const *pending, const Canvas *canvas,
                                     const CellRun *run, CellAttributes attributes)
{
    const int end = run->x + run->length;
    if (run->y + 1 == canvas->height || end == canvas->width)
        return nullptr;
    for (int x = end; x >= max_int(end - MAX_BACKSPACE_COUNT, 0); x--) {
        const CellRun *below = pending[(run->y + 1) * canvas->width + x];
        if (below &&
            (attributes_are_equal(below->attributes, attributes) ||
             attributes_are_equal(below->attributes, (CellAttributes){.flags = attributes.flags,
                                                                      .fg = ANY_COLOR,
                                                                      .bg = attributes.bg})))
            return below;
    }
    return nullptr;
}

/* Orders runs by attributes, then chains them downwards: the changes in a moving image are its
 * edges, most of which are near vertical. */
static void order_runs(CellRunList *list, const Canvas *canvas)
{
    CellRun *ordered = allocate_zeroed(list->count, sizeof(CellRun));
    const CellRun **pending =
        allocate_zeroed(canvas->width * canvas->height, sizeof(const CellRun *));
    sort_by_attributes(list->runs, ordered, list->count);
    for (const CellRun *run = list->runs; run < list->runs + list->count; run++)
        pending[run->y * canvas->width + run->x] = run;
    int count = 0;
    for (const CellRun *first = list->runs; first < list->runs + list->count; first++) {
        for (const CellRun *run = pending[first->y * canvas->width + first->x]; run;
             run = find_run_below(pending, canvas, run, first->attributes)) {
            pending[run->y * canvas->width + run->x] = nullptr;
            ordered[count++] = *run;
        }
    }
    free((void *)pending);
    free(list->runs);
    list->runs = ordered;
}

CellRunList cell_runs_find(const Canvas *canvas, const Canvas *shown)
{
    CellRunList list = {.cells = check_allocation(
                            malloc((size_t)(canvas->width * canvas->height) * sizeof(OutputCell)))};
    bool *changed = allocate_zeroed(canvas->width, sizeof(bool));
    for (int y = 0; y < canvas->height; y++) {
        OutputCell *output_cells = &list.cells[(ptrdiff_t)y * canvas->width];
        if (memcmp(canvas_get_cell(canvas, 0, y), canvas_get_cell(shown, 0, y),
                   (size_t)canvas->width * sizeof(Cell)) == 0)
            continue;
        convert_row(canvas, canvas_get_cell(canvas, 0, y), canvas_get_cell(shown, 0, y),
                    output_cells, changed);
        split_row(&list,
                  &(Row){.cells = output_cells,
                         .changed = changed,
                         .width = canvas->width,
                         .has_blocks = !canvas->display.ascii &&
                                       canvas->display.color_depth > COLOR_DEPTH_NONE},
                  y);
    }
    free(changed);
    if (list.runs)
        order_runs(&list, canvas);
    return list;
}
