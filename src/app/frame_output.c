#include "app/frame_output.h"

constexpr int MAX_DIRECT_OUTPUT_FPS = 30;
constexpr int64_t FADE_STEP_TIME = 40 * MILLISECONDS;

static void draw_size_warning(const Canvas *canvas)
{
    const Label message = format_label("Paused: Trolley needs %dx%d, and this window is %dx%d.",
                                       MIN_WIDTH, MIN_HEIGHT, canvas->width, canvas->height);
    canvas_clear(canvas, NIGHT);
    widget_draw_paragraph(canvas, message.text, make_plain_style(WHITE), 0);
}

/* Returns the time of the fade's next step, or TIME_INFINITY. */
static int64_t draw_fade(const FrameOutput *output, const App *app)
{
    const Canvas *canvas = &output->canvas;
    const int64_t step = (app->now - output->fade_start_time) / FADE_STEP_TIME;
    const bool is_enabled = !canvas->display.reduced_motion && !canvas->display.lean &&
                            canvas->display.color_depth >= COLOR_DEPTH_256 &&
                            app->terminal.link.fast;
    if (step >= FADE_STEPS || !is_enabled || output->crossfade.width != canvas->width ||
        output->crossfade.height != canvas->height)
        return NEVER;
    crossfade_draw(&output->crossfade, canvas, (int)step);
    return output->fade_start_time + ((step + 1) * FADE_STEP_TIME);
}

static int64_t send_frame(FrameOutput *output, App *app, Terminal *terminal, OutputPath path)
{
    Canvas *canvas = &output->canvas;
    const bool is_new_screen = output->screen_change_count != app->stack.change_count;
    const bool is_new_scene = is_new_screen || canvas->display.lean != app->display.lean;
    if (is_new_screen) {
        output->screen_change_count = app->stack.change_count;
        output->fade_start_time = app->now;
        crossfade_capture(&output->crossfade, canvas);
    }
    canvas_resize(canvas, app->terminal.width, app->terminal.height);
    canvas->display = app->display;
    if (is_window_too_small(app))
        draw_size_warning(canvas);
    else
        app->stack.top->type->draw(app, app->stack.top, canvas);
    const int64_t next_fade_time = draw_fade(output, app);
    terminal_show(terminal, canvas, is_new_scene, path);

    if (app->race) {
        if (app->race->presenter.bell_pending && app->preferences.display.bell)
            terminal_emit_bell();
        app->race->presenter.bell_pending = false;
    }
    return next_fade_time;
}

int64_t frame_output_draw(FrameOutput *output, App *app, Terminal *terminal)
{
    const Screen *screen = app->stack.top;
    const OutputPath path =
        screen->type->get_output_path ? screen->type->get_output_path(app, screen) : OUTPUT_CURSES;
    const int requested_fps = app->preferences.display.fps;
    const int fps =
        path == OUTPUT_DIRECT ? min_int(requested_fps, MAX_DIRECT_OUTPUT_FPS) : requested_fps;
    /* Under MAX_DIRECT_OUTPUT_FPS, the response to a key may be sent one interval early. */
    const int64_t earliest_time =
        output->next_frame_time -
        (app->redraw_requested && fps < requested_fps ? SECONDS / fps : 0);
    if (app->now < earliest_time)
        return earliest_time;
    if (!terminal_is_ready(terminal))
        return NEVER;

    if (fps < TICKS_PER_SECOND)
        output->next_frame_time =
            max_int64(output->next_frame_time, app->now - (SECONDS / fps / 2)) + (SECONDS / fps);
    app->redraw_requested = false;
    return send_frame(output, app, terminal, path);
}

void frame_output_free(FrameOutput *output)
{
    canvas_free(&output->canvas);
    crossfade_free(&output->crossfade);
}
