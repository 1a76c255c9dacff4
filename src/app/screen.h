/* The interface that each screen implements. Times are in microseconds. */
#ifndef TROLLEY_APP_SCREEN_H
#define TROLLEY_APP_SCREEN_H

#include "base/canvas.h"
#include "race/action.h"
#include "term/input_decoder.h"

typedef struct App App;
typedef struct Screen Screen;

/* A key or mouse event, and the menu action that its key is bound to. */
typedef struct {
    Input input;
    Action action;
} InputEvent;

/* The cause of an automatic pause. */
typedef enum : uint8_t { PAUSE_FOCUS_LOST, PAUSE_NOT_VISIBLE } PauseReason;

/* Mouse reporting disables text selection, and key release reporting breaks the entry of accented
 * and CJK text, so each is enabled only where it is used. */
typedef enum : uint8_t { INPUT_MODE_KEYS, INPUT_MODE_MOUSE, INPUT_MODE_TEXT } InputMode;

/* Selects the music, and the meaning of the gamepad's buttons. */
typedef enum : uint8_t { SCREEN_KIND_MENU, SCREEN_KIND_TITLE, SCREEN_KIND_RACE } ScreenKind;

/* All arcade guests are one Unix user, so only this keeps a guest from other profiles and from the
 * machine. The default therefore excludes the arcade. */
typedef enum : uint8_t {
    AVAILABLE_OUTSIDE_ARCADE,
    AVAILABLE_IN_ARCADE_ONLY,
    AVAILABLE_EVERYWHERE,
} Availability;

/* handle_input and draw are required; the other functions may be nullptr. */
typedef struct {
    ScreenKind kind;
    Availability availability;
    /* The size of Screen.state, which starts zeroed. */
    size_t state_size;
    /* Whether the state is kept when the screen closes, and reused when it next opens. */
    bool retains_state;

    /* Called after the screen is pushed, and after it is popped. */
    void (*open)(App *app, Screen *screen);
    void (*close)(App *app, Screen *screen);
    /* Frees what the state points to. */
    void (*free_state)(void *state);
    /* Called when the screens above it have been popped. */
    void (*resume)(App *app, Screen *screen);
    void (*interrupt)(App *app, Screen *screen, PauseReason reason);
    void (*handle_tuning_reload)(const App *app, Screen *screen);

    void (*handle_input)(App *app, Screen *screen, InputEvent event);
    /* Advances the top screen to app->now, and returns when it is next due. Without this, the
     * screen is animated until the player is idle. */
    int64_t (*update)(App *app, Screen *screen);
    /* Like update, at any stack position. It may pop screens, itself included. */
    int64_t (*update_in_background)(App *app, Screen *screen);
    void (*draw)(const App *app, const Screen *screen, const Canvas *canvas);

    /* The defaults are INPUT_MODE_KEYS and OUTPUT_CURSES. */
    InputMode (*get_input_mode)(const App *app, const Screen *screen);
    OutputPath (*get_output_path)(const App *app, const Screen *screen);
} ScreenType;

struct Screen {
    const ScreenType *type;
    /* Private to the screen's own module. */
    void *state;
    /* The screen below it on the stack, or nullptr. */
    Screen *below;
    /* When its animations began: initially when it was pushed. */
    int64_t animation_start_time;
    /* The catalogue whose items and currency it shows: initially that of the screen below. */
    int catalogue_index;
};

/* Returns whether input is a new key or button press, not a repeat, release or mouse motion. */
static inline bool input_is_press(Input input)
{
    return input.key && (input.phase == KEY_PHASE_TYPED || input.phase == KEY_PHASE_PRESS);
}

#endif
