/* Tests both outputs through the presenter, by replaying what they write on an emulated terminal.
 */
#include "support/cell_appearance.h"
#include "support/test.h"
#include "term/presenter.h"

#include <curses.h>
#include <unistd.h>

constexpr int WIDTH = 20;
constexpr int HEIGHT = 4;

typedef struct {
    /* Receives the bytes from both outputs. */
    FILE *capture;
    off_t replayed_bytes;
    SCREEN *screen;
    VTerm *vterm;
    Presenter presenter;
    Canvas canvas;
} Fixture;

static Fixture open_fixture(ColorDepth color_depth)
{
    Fixture fixture = {.capture = tmpfile(),
                       .vterm = vterm_new(HEIGHT, WIDTH),
                       .presenter = presenter_create(),
                       .canvas = {.display = {.color_depth = color_depth}}};
    assert_non_null(fixture.capture);
    fixture.screen = newterm("xterm-256color", fixture.capture, fixture.capture);
    assert_non_null(fixture.screen);
    resize_term(HEIGHT, WIDTH);
    start_color();
    refresh();
    vterm_set_utf8(fixture.vterm, true);
    vterm_screen_reset(vterm_obtain_screen(fixture.vterm), true);
    canvas_resize(&fixture.canvas, WIDTH, HEIGHT);
    canvas_clear(&fixture.canvas, BLACK);
    return fixture;
}

static void close_fixture(Fixture *fixture)
{
    canvas_free(&fixture->canvas);
    presenter_free(&fixture->presenter);
    vterm_free(fixture->vterm);
    endwin();
    delscreen(fixture->screen);
    fclose(fixture->capture);
}

/* Sends the canvas by path and updates the emulated terminal. Returns the prepared byte count. */
static int present_frame(Fixture *fixture, OutputPath path)
{
    const int capture_fd = fileno(fixture->capture);
    const FrameSize size = presenter_prepare(&fixture->presenter, &fixture->canvas, path);
    fflush(stdout);
    const int saved_stdout = dup(STDOUT_FILENO);
    if (saved_stdout < 0) {
        fail_msg("cannot duplicate stdout");
        return 0;
    }
    dup2(capture_fd, STDOUT_FILENO);
    presenter_flush(&fixture->presenter);
    dup2(saved_stdout, STDOUT_FILENO);
    close(saved_stdout);

    char bytes[4096];
    const ssize_t length = pread(capture_fd, bytes, sizeof bytes, fixture->replayed_bytes);
    assert_between(length, 0, sizeof bytes - 1);
    fixture->replayed_bytes += length;
    vterm_input_write(fixture->vterm, bytes, (size_t)length);
    return size.byte_count;
}

TEST(test_both_outputs_quantize_rgb_to_color_depth)
{
    static const struct {
        ColorDepth color_depth;
        int expected_upper, expected_lower;
    } CASES[] = {
        {.color_depth = COLOR_DEPTH_256, .expected_upper = 196, .expected_lower = 21},
        {.color_depth = COLOR_DEPTH_16, .expected_upper = 9, .expected_lower = 12},
        {.color_depth = COLOR_DEPTH_8, .expected_upper = 1, .expected_lower = 4},
    };
    for (int path = 0; path < OUTPUT_PATH_COUNT; path++) {
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            Fixture fixture = open_fixture(CASES[i].color_depth);
            canvas_put(&fixture.canvas, 3, 1, U'▀',
                       make_style(color_from_rgb(0xfa0508), color_from_rgb(0x0203fc)));
            present_frame(&fixture, (OutputPath)path);
            const CellAppearance actual = get_cell_appearance(fixture.vterm, 3, 1);
            assert_int_equal(actual.upper, CASES[i].expected_upper);
            assert_int_equal(actual.lower, CASES[i].expected_lower);
            close_fixture(&fixture);
        }
    }
}

TEST(test_direct_output_skips_rgb_change_within_one_palette_entry)
{
    Fixture fixture = open_fixture(COLOR_DEPTH_256);
    canvas_clear(&fixture.canvas, color_from_rgb(0xfa0508));
    assert_true(present_frame(&fixture, OUTPUT_DIRECT) > 0);
    canvas_clear(&fixture.canvas, color_from_rgb(0xfb0607));
    assert_int_equal(present_frame(&fixture, OUTPUT_DIRECT), 0);
    close_fixture(&fixture);
}

TEST(test_changing_output_path_repaints_screen)
{
    Fixture fixture = open_fixture(COLOR_DEPTH_256);
    /* Each output is given the same frame again, after the other has overwritten it. */
    for (int frame = 0; frame < 4; frame++) {
        const OutputPath path = frame % 2 == 0 ? OUTPUT_CURSES : OUTPUT_DIRECT;
        const uint32_t glyph = path == OUTPUT_CURSES ? 'c' : 'd';
        canvas_put(&fixture.canvas, 3, 1, glyph, make_plain_style(WHITE));
        assert_true(present_frame(&fixture, path) > 0);
        assert_int_equal(get_cell_appearance(fixture.vterm, 3, 1).glyph, glyph);
        assert_int_equal(present_frame(&fixture, path), 0);
    }
    close_fixture(&fixture);
}
