/* The camera and window layout shared by the overhead views. Nothing is allocated.
 *
 * The terminal can scroll the course only if entire rows move unchanged. Everything except the
 * trolleys is therefore fixed to the course, the HUD has separate rows, and there is no screen
 * shake. */
#ifndef TROLLEY_VIEW_COMMON_OVERHEAD_CAMERA_H
#define TROLLEY_VIEW_COMMON_OVERHEAD_CAMERA_H

#include "assets/sprite.h"
#include "garage/loadout.h"

/* left_column and top_row are the world coordinates of the top left cell of the canvas. World rows
 * increase up the screen. */
typedef struct {
    int left_column, top_row;
    /* Period at which world columns wrap, or 0 for no wrapping. */
    int wrap_columns;
} OverheadCamera;

typedef struct {
    Canvas top_hud, course, bottom_hud;
    OverheadCamera camera;
} OverheadLayout;

/* Splits canvas into two HUD rows, which are cleared, and the course area. The camera centres the
 * course and shows at most max_rows_ahead rows beyond front_row. */
OverheadLayout overhead_create_layout(const Canvas *canvas, int course_columns, int front_row,
                                      int max_rows_ahead);
int overhead_get_left_column(int course_columns, int window_width);

static inline int camera_column_to_x(OverheadCamera camera, int column)
{
    return (camera.wrap_columns ? wrap_int(column, camera.wrap_columns) : column) -
           camera.left_column;
}

static inline int camera_row_to_y(OverheadCamera camera, int row)
{
    return camera.top_row - row;
}

/* Returns the sprite variant for steer: 0 for left, 1 for straight, 2 for right. */
static inline int overhead_get_steering_frame(int steer)
{
    return 1 + (steer > STEER_FULL / 2) - (steer < -STEER_FULL / 2);
}

/* Draws the hat in cosmetics, if any, for a head at cell (x, y). */
void overhead_draw_hat(const Canvas *canvas, const AssetStore *assets, Cosmetics cosmetics, int x,
                       int y);

/* Returns the number of ticks until position, in cells, rounds to another cell at a constant
 * velocity, in cells per second. */
int overhead_get_ticks_to_next_cell(double position, double velocity);

#endif
