/* Tests Store Sweep's direct output: the accumulated incremental updates must equal a full repaint,
 * for every camera and display tier. */
#include "base/alloc.h"
#include "support/cell_appearance.h"
#include "support/pty_assertions.h"

#define CTRL_L "\014"
#define FOCUS_LOST "\033[O"

constexpr int CAMERA_COUNT = 3;
constexpr int TIER_COUNT = 4;
constexpr int HUD_TOP_ROWS = 2;
constexpr int HUD_BOTTOM_ROWS = 4;

/* Returns the screen's cells in row-major order. The caller frees them. */
static CellAppearance *capture_screen(const PtySession *session)
{
    const int width = session->terminal.width;
    CellAppearance *cells = allocate_zeroed(width * session->terminal.height, sizeof *cells);
    for (int i = 0; i < width * session->terminal.height; i++)
        cells[i] = get_cell_appearance(session->vterm, i % width, i / width);
    return cells;
}

static int count_differences(const CellAppearance *first, const CellAppearance *second, int count)
{
    int difference_count = 0;
    for (int i = 0; i < count; i++)
        difference_count += !appearance_equals(first[i], second[i]);
    return difference_count;
}

/* Polls every session while waiting, because a game pauses when its terminal stops replying. */
static void expect_text_on_all(PtySession *const *sessions, const char *text, bool present)
{
    const int64_t deadline = clock_get_time() + WAIT_TIMEOUT_US;
    for (int i = 0, poll_count = 0; i < TIER_COUNT; i++) {
        while ((strstr(pty_get_screen(sessions[i]), text) != nullptr) != present &&
               clock_get_time() < deadline)
            pty_poll(sessions[poll_count++ % TIER_COUNT], clock_get_time() + 2 * MILLISECONDS);
        check_screen(sessions[i], text, present, __FILE__, __LINE__);
    }
}

/* Waits until a complete frame with the pause menu has been rendered. */
static void wait_for_pause_frame(PtySession *session)
{
    expect_text(session, "PAUSED");
    poll_until(session, !pty_is_mode_enabled(session, "\033[?2026h", "\033[?2026l"),
               WAIT_TIMEOUT_US);
}

/* Returns the repainted screen. The caller frees it. */
static CellAppearance *assert_repaint_matches(PtySession *session)
{
    static const char CLEAR_SCREEN[] = "\033[2J";
    const int cell_count = session->terminal.width * session->terminal.height;
    wait_for_pause_frame(session);
    CellAppearance *incremental = capture_screen(session);
    vterm_input_write(session->vterm, CLEAR_SCREEN, strlen(CLEAR_SCREEN));
    pty_send(session, CTRL_L);
    wait_for_pause_frame(session);
    CellAppearance *repainted = capture_screen(session);
    if (count_differences(incremental, repainted, cell_count) > 0)
        fail_msg("%d cells differ from the repaint:\n%s",
                 count_differences(incremental, repainted, cell_count), pty_get_screen(session));
    free(incremental);
    return repainted;
}

static void assert_output_matches_tier(const PtySession *session, int tier)
{
    bool is_ascii = true;
    for (const char *cursor = session->output; *cursor; cursor++)
        is_ascii &= (unsigned char)*cursor < 0x80;
    assert_int_equal(strstr(session->output, "\033[48;5;") != nullptr, tier == 0 || tier == 3);
    assert_int_equal(strstr(session->output, "\033[40m") != nullptr, tier == 1);
    assert_int_equal(is_ascii, tier == 3);
}

/* Asserts that each camera's viewport is not uniform and differs from the next camera's. */
static void assert_viewports_differ(CellAppearance *const *captures, int width, int height)
{
    const int viewport_offset = HUD_TOP_ROWS * width;
    const int cell_count = (height - HUD_TOP_ROWS - HUD_BOTTOM_ROWS) * width;
    for (int camera = 0; camera < CAMERA_COUNT; camera++) {
        const CellAppearance *viewport = captures[camera] + viewport_offset;
        assert_true(count_differences(viewport, viewport + 1, cell_count) > cell_count / 25);
        assert_true(count_differences(viewport,
                                      captures[(camera + 1) % CAMERA_COUNT] + viewport_offset,
                                      cell_count) > cell_count / 25);
    }
}

static void check_all_cameras_and_tiers(int width, int height, const char *store)
{
    static const char *const OPTIONS[TIER_COUNT][2] = {
        {"--color", "256"}, {"--color", "16"}, {"--color", "none"}, {"--ascii"}};
    PtySession *sessions[TIER_COUNT];
    CellAppearance *captures[TIER_COUNT][CAMERA_COUNT];
    for (int i = 0; i < TIER_COUNT; i++)
        sessions[i] = pty_spawn_game(
            (TerminalConfig){.width = width, .height = height, .has_kitty_protocol = true},
            STRING_LIST("sweep", store, "--seed", "1", "--detail", "full", "--set",
                        "display.camera=first-person", OPTIONS[i][0], OPTIONS[i][1]));
    expect_text_on_all(sessions, "to push", true);
    for (int i = 0; i < TIER_COUNT; i++)
        pty_send(sessions[i], "w");
    expect_text_on_all(sessions, "3:00", false);
    expect_text_on_all(sessions, "2:59", false);
    for (int camera = 0; camera < CAMERA_COUNT; camera++) {
        /* Unlike the pause key, focus loss never resumes a race that has paused automatically. */
        for (int i = 0; i < TIER_COUNT; i++)
            pty_send(sessions[i], FOCUS_LOST);
        for (int i = 0; i < TIER_COUNT; i++)
            captures[i][camera] = assert_repaint_matches(sessions[i]);
        for (int i = 0; i < TIER_COUNT; i++)
            pty_send(sessions[i], "pc");
        expect_text_on_all(sessions, "PAUSED", false);
    }
    for (int i = 0; i < TIER_COUNT; i++) {
        assert_output_matches_tier(sessions[i], i);
        assert_viewports_differ(captures[i], width, height);
        for (int camera = 0; camera < CAMERA_COUNT; camera++)
            free(captures[i][camera]);
        quit_game(sessions[i]);
    }
}

TEST(test_incremental_output_matches_repaint_at_default_size)
{
    check_all_cameras_and_tiers(80, 24, "safely-market");
}

TEST(test_incremental_output_matches_repaint_at_minimum_size)
{
    check_all_cameras_and_tiers(60, 20, "best-buyout");
}

TEST(test_incremental_output_matches_repaint_at_large_size)
{
    check_all_cameras_and_tiers(200, 50, "cost-plenty");
}
