/* The rendering interface of a game mode: each Mode has a ModeView. The caller allocates and owns
 * the view state and everything that a Scene points to. */
#ifndef TROLLEY_VIEW_COMMON_MODE_VIEW_H
#define TROLLEY_VIEW_COMMON_MODE_VIEW_H

#include "assets/sprite.h"
#include "race/race.h"
#include "ui/widgets.h"
#include "view/common/background_cache.h"
#include "view/common/item_preview.h"
#include "view/common/result_summary.h"

typedef enum : uint8_t { UNITS_KMH, UNITS_MPH } Units;
typedef enum : uint8_t {
    CAMERA_AUTO,
    CAMERA_FIRST_PERSON,
    CAMERA_CHASE,
    CAMERA_OVERHEAD
} CameraMode;

/* The inputs of a frame other than the Race. */
typedef struct {
    const AssetStore *assets;
    BackgroundCache *background_cache;
    /* The player's current input, which is drawn before the next tick applies it. */
    Command pending_command;
    /* The player's balance in dollars, excluding the earnings of this race. */
    int64_t money;
    /* True while a bot drives in place of the player. */
    bool hides_money;
    /* The record score for the current level. */
    int best_score;
    Units units;
    const Hints *hints;
    /* camera_mode and shows_map apply only to views that have several cameras and a map. */
    CameraMode camera_mode;
    bool shows_map;
    /* Use the smallest pixel size in any window, regardless of the bandwidth. */
    bool full_resolution;
    /* Tempo of the player's own music track, or 0 if none is playing. */
    int song_bpm;
} Scene;

typedef struct {
    /* Start tick, which also identifies the announcement. */
    int tick;
    const char *speaker;
    Label text;
} Announcement;

typedef struct {
    /* Size in bytes of view_state, which holds effects and other data that persists between frames.
     * The state is zero-initialized. */
    size_t state_size;
    /* Duration of each of the countdown digits 3, 2 and 1. */
    int countdown_step_ms;
    /* Whether the frame changes only when something enters another cell. */
    bool scrolls_by_cells;
    /* nullptr unless the mode has a catalogue. */
    const ItemView *item_view;
    /* Copies the part of the state that carries over from the previous race of the same mode. May
     * be nullptr. */
    void (*copy_persistent_state)(void *view_state, const void *previous_view_state);
    /* Adds an error to config for each asset that rules references and assets lacks. May be
     * nullptr. */
    void (*validate_assets)(const void *rules, Config *config);
    /* Called after each simulation step, and briefly at the same rate after the race ends. */
    void (*update)(void *view_state, const Race *race);
    void (*draw)(const void *view_state, const Race *race, const Scene *scene,
                 const Canvas *canvas);
    /* Returns the output that suits the frames drawn with camera_mode. */
    OutputPath (*get_output_path)(CameraMode camera_mode);
    /* Returns the number of ticks until a trolley or the camera enters another cell. */
    int (*get_ticks_to_next_cell)(const Race *race);
    /* Returns the steering input for a mouse pointer at column. */
    int8_t (*steer_by_pointer)(const Race *race, int column, int window_width);
    ResultSummary (*summarize_result)(const Race *race, Units units);
    /* If there is an announcement newer than *announcement, stores it there and returns true. May
     * be nullptr. */
    bool (*poll_announcement)(const void *view_state, const Race *race, const AssetStore *assets,
                              Announcement *announcement);
    /* Returns the item in slot for the trolley of seat, or nullptr if the slot is empty. If the
     * callback is nullptr, only a player's horn can be looked up. */
    const Item *(*get_slot_item)(const Race *race, int seat, Slot slot);
    /* Returns the zero-based stage of music that progresses during a race. nullptr if the music of
     * the mode has no stages. */
    int (*get_music_stage)(const Race *race);
} ModeView;

/* Treats the mouse as an analogue stick: steering is proportional to the distance of column from
 * the centre of the window, and reaches STEER_FULL at full_steer_columns. */
static inline int8_t pointer_to_steering(int column, int window_width, int full_steer_columns)
{
    return (int8_t)round_int(
        STEER_FULL *
        clamp_real((column - floor_int(window_width / 2.0)) / (double)full_steer_columns, -1, 1));
}

/* Formats ticks as minutes, seconds and tenths, for example "1:05.3". */
static inline Label format_stopwatch(int64_t ticks)
{
    return format_label("%s.%d", format_clock((int)(ticks / TICKS_PER_SECOND % 360000)).text,
                        (int)(ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND));
}

static inline Label format_speed(double metres_per_second, Units units)
{
    return units == UNITS_MPH ? format_label("%d mph", round_int(metres_per_second * 2.237))
                              : format_label("%d km/h", round_int(metres_per_second * 3.6));
}

#endif
