#include "view/common/overhead_camera.h"

int overhead_get_left_column(int course_columns, int window_width)
{
    return (course_columns - window_width) / 2;
}

OverheadLayout overhead_create_layout(const Canvas *canvas, int course_columns, int front_row,
                                      int max_rows_ahead)
{
    OverheadLayout layout = {
        .top_hud = canvas_get_row(canvas, 0),
        .course = canvas_get_region(
            canvas, (Rect){.x = 0, .y = 1, .width = canvas->width, .height = canvas->height - 2}),
        .bottom_hud = canvas_get_row(canvas, canvas->height - 1)};
    /* At 80x24 this shows 16 rows ahead, which equals the view distance of the simulated players.
     */
    layout.camera = (OverheadCamera){
        .left_column = overhead_get_left_column(course_columns, canvas->width),
        .top_row = front_row + min_int(layout.course.height * 3 / 4, max_rows_ahead)};
    canvas_clear(&layout.top_hud, BLACK);
    canvas_clear(&layout.bottom_hud, BLACK);
    return layout;
}

void overhead_draw_hat(const Canvas *canvas, const AssetStore *assets, Cosmetics cosmetics, int x,
                       int y)
{
    if (cosmetics.hat && *cosmetics.hat->art)
        sprite_draw(canvas,
                    assets_get_sprite(assets, format_label("hat.%s", cosmetics.hat->art).text),
                    x - 1, y);
}

int overhead_get_ticks_to_next_cell(double position, double velocity)
{
    const double remaining_cells =
        0.5 + (velocity > 0 ? round_int(position) - position : position - round_int(position));
    return 1 + (int)(remaining_cells / max_real(fabs(velocity) * TICK_SECONDS, 0.01));
}
