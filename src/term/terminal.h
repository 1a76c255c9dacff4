/* The player's terminal: setup, input events, frame output and restoration. A process has at most
 * one, allocated by terminal_open and freed by terminal_close. */
#ifndef TROLLEY_TERM_TERMINAL_H
#define TROLLEY_TERM_TERMINAL_H

#include "base/canvas.h"
#include "base/clock.h"
#include "base/error.h"
#include "term/frame_pacer.h"
#include "term/input_decoder.h"

typedef struct Terminal Terminal;

typedef struct {
    /* The terminfo entry in use. */
    Label terminfo_name;
    int width, height;
    ColorDepth color_depth;
    bool unicode;
    bool has_mouse, has_kitty, has_sync;
    /* Key releases are being reported. */
    bool reports_releases;
    LinkState link;
} TerminalInfo;

typedef enum : uint8_t {
    /* The deadline has passed, or one of the other descriptors is readable. */
    TERMINAL_TIMEOUT,
    /* The window size, a capability or the link state has changed. */
    TERMINAL_CHANGED,
    /* A reply or other input arrived that needs no redraw. */
    TERMINAL_PROBE_REPLY,
    /* A key or mouse event. */
    TERMINAL_INPUT,
    TERMINAL_FOCUS_LOST,
    /* Ctrl-Z; the caller should call terminal_suspend. */
    TERMINAL_SUSPEND,
    /* The process has been continued after a suspension. */
    TERMINAL_RESUMED,
    /* Ctrl-C, a termination signal, or end of input. */
    TERMINAL_QUIT,
} TerminalEventKind;

typedef struct {
    TerminalEventKind kind;
    Input input;
    /* For TERMINAL_QUIT: the signal number, or 0. */
    int signal;
} TerminalEvent;

/* Returns nullptr and sets error if there is no usable terminal. */
[[nodiscard]] Terminal *terminal_open(bool require_256_colors, Error *error);
/* Waits for outstanding probe replies, so that none reaches the shell as input. */
void terminal_close(Terminal *terminal);
TerminalInfo terminal_get_info(const Terminal *terminal);
/* Enables or disables key release and mouse reporting, where the terminal supports them. */
void terminal_request_modes(Terminal *terminal, bool enable_releases, bool enable_mouse);
/* Blocks until an event occurs, deadline passes or one of other_fds is readable. An unused element
 * of other_fds is -1. */
TerminalEvent terminal_wait(Terminal *terminal, int64_t deadline, const int other_fds[2]);
/* Returns when the process is continued or receives a termination signal. */
TerminalEvent terminal_suspend(Terminal *terminal);

/* Returns true if the link can accept a frame. If not, terminal_wait returns TERMINAL_CHANGED at
 * the next probe reply. */
bool terminal_is_ready(Terminal *terminal);
/* is_new_scene marks a frame that shares little with the previous one, and so measures the link's
 * speed. */
void terminal_show(Terminal *terminal, const Canvas *canvas, bool is_new_scene, OutputPath path);
void terminal_emit_bell(void);

#endif
