/* Tests that the bytes from DirectOutput make an emulated terminal match the canvas after any
 * sequence of frames. */
#include "base/rng.h"
#include "support/cell_appearance.h"
#include "support/test.h"
#include "term/cell_attributes.h"
#include "term/direct_output.h"

#include <term.h>
#include <unistd.h>

constexpr int WIDTH = 24;
constexpr int HEIGHT = 6;
constexpr int FRAME_COUNT = 2000;

constexpr int COLOR_COUNT = 4;
static const Color PALETTE_COLORS[COLOR_COUNT] = {BLACK, WHITE, RED, 27};
/* The last two have the same nearest palette entry. */
static const Color MIXED_COLORS[COLOR_COUNT] = {WHITE, COLOR_RGB_TAG | 0x000001,
                                                COLOR_RGB_TAG | 0xfa0508, RED};

static void draw_random_run(const Canvas *canvas, const Color colors[static COLOR_COUNT], Rng *rng)
{
    static const char *const GLYPHS[] = {" ", " ", "▀", "▀", "▀", "▄", "█", "a", "●", "─", "李"};
    const CellStyle style = {
        .fg = colors[rng_generate_int(rng, 0, COLOR_COUNT - 1)],
        .bg = colors[rng_generate_int(rng, 0, COLOR_COUNT - 1)],
        .flags = (uint16_t)(rng_generate_bool(rng, 0.2) ? rng_generate_int(rng, 1, 3) : 0)};
    const char *glyph = GLYPHS[rng_generate_int(rng, 0, COUNT_OF(GLYPHS) - 1)];
    const int y = rng_generate_int(rng, 0, HEIGHT - 1);
    int x = rng_generate_int(rng, -2, WIDTH - 1);
    for (int remaining_count = rng_generate_int(rng, 1, rng_generate_bool(rng, 0.8) ? 2 : 20);
         remaining_count > 0; remaining_count--)
        x = canvas_draw_text(canvas, x, y, glyph, style);
}

static VTerm *create_vterm(void)
{
    VTerm *vterm = vterm_new(HEIGHT, WIDTH);
    vterm_set_utf8(vterm, true);
    vterm_screen_reset(vterm_obtain_screen(vterm), true);
    return vterm;
}

/* Returns the appearance that curses would give the cell at (x, y), except that DirectOutput omits
 * bold when the display has 16 or more colours. */
static CellAppearance get_expected_appearance(const Canvas *canvas, int x, int y)
{
    const CellAttributes attributes =
        cell_to_attributes(*canvas_get_cell(canvas, x, y), canvas->display.color_depth);
    const int fg =
        canvas->display.color_depth > COLOR_DEPTH_NONE ? attributes.fg : DEFAULT_FOREGROUND;
    const int bg =
        canvas->display.color_depth > COLOR_DEPTH_NONE ? attributes.bg : DEFAULT_BACKGROUND;
    const bool reverse = attributes.flags & A_REVERSE;
    return appearance_from_glyph(get_output_glyph(canvas_get_cell(canvas, 0, y), x, WIDTH),
                                 reverse ? bg : fg, reverse ? fg : bg,
                                 (attributes.flags & A_BOLD) &&
                                     canvas->display.color_depth < COLOR_DEPTH_16);
}

static void assert_screen_matches_canvas(VTerm *vterm, const Canvas *canvas, int frame)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int x = i % WIDTH;
        const int y = i / WIDTH;
        const CellAppearance expected = get_expected_appearance(canvas, x, y);
        const CellAppearance actual = get_cell_appearance(vterm, x, y);
        if (get_output_glyph(canvas_get_cell(canvas, 0, y), x, WIDTH) != GLYPH_CONTINUATION &&
            !appearance_equals(actual, expected))
            fail_msg("frame %d, %d colours: glyph %x with colours %d/%d at %d,%d, expected %x with "
                     "%d/%d",
                     frame, color_depth_to_count(canvas->display.color_depth), actual.glyph,
                     actual.upper, actual.lower, x, y, expected.glyph, expected.upper,
                     expected.lower);
    }
}

static void check_frames_in_colors(const char *terminal_name, DisplayMode display,
                                   const Color colors[static COLOR_COUNT])
{
    Rng rng = rng_create_stream(9, color_depth_to_count(display.color_depth));
    Canvas canvas = {.display = display};
    Canvas previous = {.display = display};
    DirectOutput output = {};
    VTerm *vterm = create_vterm();
    assert_int_equal(setupterm(terminal_name, STDOUT_FILENO, &(int){}), OK);
    canvas_resize(&canvas, WIDTH, HEIGHT);
    canvas_resize(&previous, WIDTH, HEIGHT);
    canvas_clear(&canvas, BLACK);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        for (int run_count = rng_generate_int(&rng, 1, 30); run_count > 0; run_count--)
            draw_random_run(&canvas, colors, &rng);
        DIRECT_OUTPUT.prepare(&output, &canvas, &previous);
        vterm_input_write(vterm, output.bytes, output.length);
        assert_screen_matches_canvas(vterm, &canvas, frame);
        assert_int_equal(DIRECT_OUTPUT.prepare(&output, &canvas, &previous), 0);
    }
    del_curterm(cur_term);
    vterm_free(vterm);
    DIRECT_OUTPUT.destroy(&output);
    canvas_free(&canvas);
    canvas_free(&previous);
}

static void check_random_frames(const char *terminal_name, DisplayMode display)
{
    check_frames_in_colors(terminal_name, display, PALETTE_COLORS);
    check_frames_in_colors(terminal_name, display, MIXED_COLORS);
}

TEST(test_output_matches_canvas_in_256_colors)
{
    check_random_frames("xterm-256color", (DisplayMode){.color_depth = COLOR_DEPTH_256});
    check_random_frames("tmux-256color",
                        (DisplayMode){.color_depth = COLOR_DEPTH_256, .ascii = true});
}

TEST(test_output_matches_canvas_in_16_colors)
{
    check_random_frames("xterm-256color", (DisplayMode){.color_depth = COLOR_DEPTH_16});
}

TEST(test_output_matches_canvas_in_8_colors)
{
    check_random_frames("screen", (DisplayMode){.color_depth = COLOR_DEPTH_8});
}

TEST(test_output_matches_canvas_in_monochrome)
{
    check_random_frames("xterm-256color", (DisplayMode){.color_depth = COLOR_DEPTH_NONE});
    check_random_frames("vt100", (DisplayMode){.ascii = true});
}
