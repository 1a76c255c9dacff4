#include "term/terminal.h"

#include "base/alloc.h"
#include "term/curses_session.h"
#include "term/presenter.h"
#include "term/signals.h"
#include "term/terminal_modes.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SYNC_BEGIN "\033[?2026h"
#define SYNC_END "\033[?2026l"

/* How long to wait after ESC for the rest of an escape sequence. */
constexpr int64_t ESC_TIMEOUT = 70 * MILLISECONDS;
/* How long, beyond the round trip, to wait for replies after a termination signal. */
constexpr int64_t SIGNAL_EXIT_TIMEOUT = 500 * MILLISECONDS;

/* The transfer time of a smaller frame is mostly jitter. */
constexpr int MIN_MEASURABLE_BYTES = 1500;

struct Terminal {
    struct termios original_termios;
    bool unicode;
    int signal_fd;
    bool has_screen;
    /* The latest time until which replies are awaited. */
    int64_t exit_deadline;
    CursesSession curses;
    Presenter presenter;
    TerminalModes modes;
    FramePacer pacer;
    /* The pacer has deferred a frame. */
    bool is_frame_deferred;
    InputDecoder decoder;
    char bytes[1024];
    const char *next, *end;
    int64_t read_at;
};

static void send_text(const char *text)
{
    /* If the terminal has closed, the next read reports that. */
    const ssize_t written = *text ? write(STDOUT_FILENO, text, strlen(text)) : 0;
    (void)written;
}

static const char *start_probe(Terminal *terminal, double screenfuls)
{
    static const char *const PROBE_SEQUENCES[] = {
        [PROBE_STATUS] = "\033[5n", [PROBE_DEVICE_ATTRIBUTES] = "\033[c", [PROBE_NONE] = ""};
    return PROBE_SEQUENCES[pacer_send_probe(&terminal->pacer, clock_get_time(), screenfuls)];
}

static void update_restore_state(const Terminal *terminal)
{
    const Label text = format_label("%s%s%s", terminal->modes.has_sync ? SYNC_END : "",
                                    terminal_modes_stop(terminal->modes).text,
                                    curses_session_get_restore_sequence().text);
    signals_set_restore_state(text.text, &terminal->original_termios);
}

/* Reads the window size, and makes the next frame a full repaint. */
static void reset_screen(Terminal *terminal)
{
    curses_session_reset(&terminal->curses);
    presenter_invalidate(&terminal->presenter);
}

static void acquire_screen(Terminal *terminal)
{
    terminal->modes = (TerminalModes){};
    terminal->has_screen = true;
    terminal->exit_deadline = NEVER;
    update_restore_state(terminal);
    curses_session_enter_screen();
    reset_screen(terminal);
    /* No frame precedes these two probes, so they measure the idle round trip. */
    const char *first_probe = start_probe(terminal, 0);
    send_text(
        format_label("%s%s%s", terminal_modes_start(), first_probe, start_probe(terminal, 0)).text);
}

/* Returns false if the terminal has closed. */
static bool read_bytes(Terminal *terminal)
{
    const ssize_t count = read(STDIN_FILENO, terminal->bytes, sizeof terminal->bytes);
    if (count <= 0)
        return count < 0 && (errno == EINTR || errno == EAGAIN);
    terminal->next = terminal->bytes;
    terminal->end = terminal->bytes + count;
    terminal->read_at = clock_get_time();
    return true;
}

static int deadline_to_timeout_ms(int64_t deadline)
{
    if (deadline == NEVER)
        return -1;
    return (int)(max_int64(deadline - clock_get_time() + MILLISECONDS - 1, 0) / MILLISECONDS);
}

static void handle_probe_reply(Terminal *terminal, Input input)
{
    if (input.kind == INPUT_STATUS || input.kind == INPUT_DEVICE_ATTRIBUTES)
        pacer_handle_reply(&terminal->pacer, terminal->read_at,
                           input.kind == INPUT_STATUS ? PROBE_STATUS : PROBE_DEVICE_ATTRIBUTES);
}

static void drain_replies(Terminal *terminal)
{
    struct pollfd stdin_poll = {.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    for (;;) {
        const int64_t deadline =
            min_int64(pacer_get_reply_deadline(&terminal->pacer), terminal->exit_deadline);
        if (clock_get_time() >= deadline)
            return;
        if (terminal->next < terminal->end)
            handle_probe_reply(
                terminal, input_decoder_read(&terminal->decoder, &terminal->next, terminal->end));
        else if (poll(&stdin_poll, 1, deadline_to_timeout_ms(deadline)) > 0 &&
                 !read_bytes(terminal))
            return;
    }
}

static void release_screen(Terminal *terminal)
{
    /* The reply to this probe follows any key release or mouse report still in transit. */
    send_text(
        format_label("%s%s", terminal_modes_stop(terminal->modes).text, start_probe(terminal, 0))
            .text);
    drain_replies(terminal);
    curses_session_leave_screen();
    signals_set_restore_state(nullptr, nullptr);
    terminal->has_screen = false;
}

/* The program's locale is always UTF-8; the environment's tells what the terminal can display. */
static bool is_user_locale_utf8(void)
{
    locale_t locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    if (!locale)
        return false;
    const bool unicode = text_equals(nl_langinfo_l(CODESET, locale), "UTF-8");
    freelocale(locale);
    return unicode;
}

Terminal *terminal_open(bool require_256_colors, Error *error)
{
    Terminal *terminal = allocate_zeroed(1, sizeof *terminal);
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &terminal->original_termios) != 0) {
        error_set(error, "standard input and output must be a terminal (over SSH, use ssh -t)");
        free(terminal);
        return nullptr;
    }
    /* This must precede newterm, so that ncurses installs no signal handlers. */
    terminal->signal_fd = signals_install_handlers();
    if (!curses_session_open(&terminal->curses, require_256_colors)) {
        error_set(error, "cannot draw on a terminal of type '%s'; try TERM=xterm-256color",
                  terminal->curses.terminfo_name.text);
        free(terminal);
        return nullptr;
    }
    terminal->unicode = is_user_locale_utf8();
    terminal->decoder = input_decoder_open();
    terminal->pacer = pacer_create();
    terminal->presenter = presenter_create();
    acquire_screen(terminal);
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->has_screen)
        release_screen(terminal);
    presenter_free(&terminal->presenter);
    curses_session_close(&terminal->curses);
    input_decoder_close(&terminal->decoder);
    free(terminal);
}

TerminalInfo terminal_get_info(const Terminal *terminal)
{
    const CursesSession *curses = &terminal->curses;
    TerminalInfo info = {
        .width = curses->width,
        .height = curses->height,
        .color_depth = curses->color_depth,
        .unicode = terminal->unicode,
        .has_mouse = curses->has_mouse,
        .has_kitty = terminal->modes.has_kitty,
        .has_sync = terminal->modes.has_sync,
        .reports_releases = terminal->modes.reports_releases,
        .link = pacer_get_link_state(&terminal->pacer, clock_get_time()),
    };
    info.terminfo_name = curses->terminfo_name;
    return info;
}

void terminal_request_modes(Terminal *terminal, bool enable_releases, bool enable_mouse)
{
    const Label change = terminal_modes_request(&terminal->modes, enable_releases,
                                                enable_mouse && terminal->curses.has_mouse);
    if (*change.text) {
        update_restore_state(terminal);
        send_text(change.text);
    }
}

TerminalEvent terminal_suspend(Terminal *terminal)
{
    release_screen(terminal);
    signals_suspend();
    /* A stopped job that is killed resumes in the background, where it must not use the screen. */
    for (int signal_number = signals_read(); signal_number != 0; signal_number = signals_read())
        if (signal_is_termination(signal_number))
            return (TerminalEvent){.kind = TERMINAL_QUIT, .signal = signal_number};
    acquire_screen(terminal);
    return (TerminalEvent){.kind = TERMINAL_RESUMED};
}

static TerminalEvent handle_signal(Terminal *terminal, int signal_number)
{
    switch (signal_number) {
    case 0:
        return (TerminalEvent){.kind = TERMINAL_PROBE_REPLY};
    case SIGWINCH:
        reset_screen(terminal);
        return (TerminalEvent){.kind = TERMINAL_CHANGED};
    case SIGTSTP:
        return (TerminalEvent){.kind = TERMINAL_SUSPEND};
    case SIGCONT:
        curses_session_enter_screen();
        reset_screen(terminal);
        return (TerminalEvent){.kind = TERMINAL_RESUMED};
    default:
        terminal->exit_deadline =
            clock_get_time() + terminal->pacer.round_trip + SIGNAL_EXIT_TIMEOUT;
        return (TerminalEvent){.kind = TERMINAL_QUIT, .signal = signal_number};
    }
}

static TerminalEvent handle_key(Terminal *terminal, Input input)
{
    pacer_handle_key(&terminal->pacer, terminal->read_at);
    if (input.phase == KEY_PHASE_TYPED && terminal->modes.reports_releases)
        input.phase = KEY_PHASE_PRESS;
    if (input.key < CODE_INTERRUPT)
        return (TerminalEvent){.kind = TERMINAL_INPUT, .input = input};
    if (input.phase == KEY_PHASE_RELEASE)
        return (TerminalEvent){.kind = TERMINAL_PROBE_REPLY};
    if (input.key == CODE_INTERRUPT)
        return (TerminalEvent){.kind = TERMINAL_QUIT};
    return handle_signal(terminal, input.key == CODE_SUSPEND ? SIGTSTP : SIGWINCH);
}

static TerminalEvent handle_input(Terminal *terminal, Input input)
{
    const FramePacer *pacer = &terminal->pacer;
    const bool was_slow = pacer->slow;
    switch (input.kind) {
    case INPUT_KEY:
        return handle_key(terminal, input);
    case INPUT_MOUSE:
        return (TerminalEvent){.kind = TERMINAL_INPUT, .input = input};
    case INPUT_FOCUS_LOST:
        return (TerminalEvent){.kind = TERMINAL_FOCUS_LOST};
    case INPUT_KITTY_FLAGS:
        terminal_modes_handle_kitty_flags(&terminal->modes, input.value);
        return (TerminalEvent){.kind = TERMINAL_CHANGED};
    case INPUT_HAS_SYNC:
        terminal->modes.has_sync = true;
        update_restore_state(terminal);
        return (TerminalEvent){.kind = TERMINAL_CHANGED};
    default:
        handle_probe_reply(terminal, input);
        return (TerminalEvent){.kind = terminal->is_frame_deferred || pacer->slow != was_slow
                                           ? TERMINAL_CHANGED
                                           : TERMINAL_PROBE_REPLY};
    }
}

TerminalEvent terminal_wait(Terminal *terminal, int64_t deadline, const int other_fds[2])
{
    for (;;) {
        const Input input = input_decoder_read(&terminal->decoder, &terminal->next, terminal->end);
        if (input.kind != INPUT_NONE)
            return handle_input(terminal, input);

        const int64_t esc_deadline =
            input_tokenizer_has_pending_escape(&terminal->decoder.tokenizer)
                ? terminal->read_at + ESC_TIMEOUT
                : NEVER;
        const int64_t retry_time =
            terminal->is_frame_deferred ? pacer_get_retry_time(&terminal->pacer) : NEVER;
        struct pollfd poll_fds[] = {{.fd = terminal->signal_fd, .events = POLLIN, .revents = 0},
                                    {.fd = STDIN_FILENO, .events = POLLIN, .revents = 0},
                                    {.fd = other_fds[0], .events = POLLIN, .revents = 0},
                                    {.fd = other_fds[1], .events = POLLIN, .revents = 0}};
        const int ready_count =
            poll(poll_fds, COUNT_OF(poll_fds),
                 deadline_to_timeout_ms(min_int64(min_int64(esc_deadline, retry_time), deadline)));
        if (ready_count == 0 && clock_get_time() >= esc_deadline)
            return handle_input(terminal, input_decoder_flush_escape(&terminal->decoder));
        if (ready_count == 0 && clock_get_time() >= retry_time)
            send_text(start_probe(terminal, 0));
        if (ready_count == 0)
            return (TerminalEvent){.kind = TERMINAL_TIMEOUT};
        if (ready_count < 0 || poll_fds[0].revents)
            return handle_signal(terminal, signals_read());
        if (!poll_fds[1].revents)
            return (TerminalEvent){.kind = TERMINAL_TIMEOUT};
        if (!read_bytes(terminal))
            return (TerminalEvent){.kind = TERMINAL_QUIT};
    }
}

bool terminal_is_ready(Terminal *terminal)
{
    terminal->is_frame_deferred = !pacer_can_send_frame(&terminal->pacer, clock_get_time());
    return !terminal->is_frame_deferred;
}

void terminal_show(Terminal *terminal, const Canvas *canvas, bool is_new_scene, OutputPath path)
{
    const bool is_repaint = is_new_scene || presenter_is_invalid(&terminal->presenter);
    const bool has_sync = terminal->modes.has_sync;
    const FrameSize size = presenter_prepare(&terminal->presenter, canvas, path);
    if (size.byte_count == 0)
        return;
    send_text(has_sync ? SYNC_BEGIN : "");
    presenter_flush(&terminal->presenter);
    const double screenfuls = size.byte_count >= MIN_MEASURABLE_BYTES
                                  ? (double)size.byte_count / PACER_SCREENFUL_BYTES
                                  : 0;
    const bool skips_probe =
        !is_repaint && pacer_can_skip_probe(&terminal->pacer, clock_get_time());
    send_text(format_label("%s%s", has_sync ? SYNC_END : "",
                           skips_probe ? "" : start_probe(terminal, is_repaint ? screenfuls : 0))
                  .text);
    if (size.is_exact && !skips_probe)
        pacer_set_frame_size(&terminal->pacer, size.byte_count);
}

void terminal_emit_bell(void)
{
    send_text("\a");
}
