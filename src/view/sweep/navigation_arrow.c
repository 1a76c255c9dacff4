/* Draws the navigation arrow. It is positioned on the floor but drawn in screen space, in one of
 * eight directions: at this resolution, a foreshortened or freely rotated arrow is unrecognizable.
 * Nothing is allocated. */
#include "view/sweep/draw_context.h"

constexpr Color ARROW_COLOR = 226;
constexpr int ARROW_RADIUS = 3;
constexpr int ARROW_SIZE = 2 * ARROW_RADIUS + 1;
constexpr int ROWS_PER_SCALE = 28;
constexpr int ASCII_ARROW_ROWS = 3;

constexpr double OVERHEAD_OFFSET_METRES = 2.8;

static void draw_ascii_arrow(const Canvas *canvas, int x, int y, int octant)
{
    static const char *const ARROWS[ASCII_ARROW_ROWS][8] = {
        {"  ^  ", "  __ ", "   \\ ", " \\   ", "  |  ", "   / ", " /   ", " __  "},
        {" /|\\ ", "   /|", "---->", "  \\ |", " \\|/ ", "| /  ", "<----", "|\\   "},
        {"  |  ", "  /  ", "   / ", "  __|", "  v  ", "|__  ", " \\   ", "  \\  "}};
    for (int row = 0; row < ASCII_ARROW_ROWS; row++)
        canvas_draw_text(canvas, x - 2, y + row - 1, ARROWS[row][octant],
                         make_badge_style(ARROW_COLOR));
}

/* x and y are relative to the top left of the arrow's bitmap. */
static bool is_in_arrow(int x, int y, int octant)
{
    /* Each row holds a row of two bitmaps: pointing up, and pointing up and to the right. */
    static const char *const SHAPES[ARROW_SIZE][2] = {
        {"...#...", "..#####"}, {"..###..", "....###"}, {".#####.", "....###"},
        {"##.#.##", "...##.#"}, {"...#...", "..##..#"}, {"...#...", ".##...."},
        {"...#...", "##....."}};
    /* Forwards is the most common direction, so its shape is short to cover less of the route. */
    static const char *const FORWARD_SHAPE[ARROW_SIZE] = {
        ".......", ".......", ".......", ".......", "...#...", "..###..", ".##.##."};
    if (x < 0 || x >= ARROW_SIZE || y < 0 || y >= ARROW_SIZE)
        return false;
    if (octant == 0)
        return FORWARD_SHAPE[y][x] == '#';
    for (int quarter = 0; quarter < octant / 2; quarter++) {
        const int rotated_y = ARROW_SIZE - 1 - x;
        x = y;
        y = rotated_y;
    }
    return SHAPES[y][octant % 2][x] == '#';
}

/* The arrow has a black outline, because any single colour could match a shelf behind it. */
static Color get_arrow_color(int x, int y, int octant)
{
    if (is_in_arrow(x, y, octant))
        return ARROW_COLOR;
    return is_in_arrow(x - 1, y, octant) || is_in_arrow(x + 1, y, octant) ||
                   is_in_arrow(x, y - 1, octant) || is_in_arrow(x, y + 1, octant)
               ? BLACK
               : TRANSPARENT;
}

/* Draws the arrow centred on column x and center_half_row, which counts half rows from the top. */
static void draw_half_block_arrow(const Canvas *canvas, int x, int center_half_row, int octant)
{
    const int scale = max_int(canvas->height / ROWS_PER_SCALE, 1);
    for (int offset_y = 0; offset_y < (ARROW_SIZE + 2) * scale; offset_y++) {
        for (int offset_x = 0; offset_x < (ARROW_SIZE + 2) * scale; offset_x++) {
            const int half_row = center_half_row - (ARROW_RADIUS + 1) * scale + offset_y;
            const Color color = get_arrow_color(offset_x / scale - 1, offset_y / scale - 1, octant);
            Cell *cell = canvas_get_cell(canvas, x - (ARROW_RADIUS + 1) * scale + offset_x,
                                         floor_int(half_row / 2.0));
            if (cell && cell->glyph == U'▀' && color != TRANSPARENT)
                *(half_row % 2 == 0 ? &cell->fg : &cell->bg) = color;
        }
    }
}

void sweep_draw_arrow(const SweepDrawContext *context, const Renderer *renderer)
{
    if (context->racer->rank > 0 || context->racer->navigation.target == TARGET_NONE)
        return;
    const Camera *camera = &renderer->camera;
    const int octant = get_octant(camera->heading, sweep_get_route_direction(context));
    /* In perspective, the arrow is just beyond the front of the cart. */
    const double horizon_offset = context->scene->camera_mode == CAMERA_CHASE ? 0.4 : 0.18;
    Projection center = {.x = renderer->canvas.width / 2,
                         .y = round_int(renderer->canvas.height * camera->horizon +
                                        horizon_offset * camera->zoom.y)};
    if (camera->overhead) {
        const double front_offset = context->world->entrants[context->seat].vehicle->length / 2;
        center = renderer_project(renderer,
                                  vec_add_scaled(context->racer->body.position,
                                                 vec_from_turns(octant / 8.0),
                                                 front_offset + OVERHEAD_OFFSET_METRES),
                                  0);
    }
    if (display_is_plain(context->display))
        draw_ascii_arrow(&renderer->canvas, center.x, center.y, octant);
    else
        draw_half_block_arrow(&renderer->canvas, center.x, 2 * center.y + 1, octant);
}
