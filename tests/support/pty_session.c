#include "support/pty_session.h"

#include "base/alloc.h"
#include "support/fixture.h"
#include "support/wait.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int MAX_ARGUMENTS = 40;

/* Maximum interval between checks for the program's exit. */
constexpr int64_t EXIT_POLL_INTERVAL_US = 5000;

const char *get_game_path(void)
{
    const char *path = getenv("TROLLEY");
    return path ? path : "./trolley";
}

static void exec_program(const PtySession *session, const char *const *argv)
{
    static const char *const UNSET_VARIABLES[] = {"NO_COLOR", "XDG_DATA_HOME", "XDG_CONFIG_HOME",
                                                  "LINES",    "COLUMNS",       "LC_ALL",
                                                  "LC_CTYPE", "TMUX",          "SSH_CONNECTION"};
    setsid();
    ioctl(session->slave, TIOCSCTTY, 0);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(session->slave, fd);
    for (int i = 0; i < COUNT_OF(UNSET_VARIABLES); i++)
        unsetenv(UNSET_VARIABLES[i]);
    setenv("HOME", session->terminal.home.text, true);
    setenv("TROLLEY_MEDIA", "", true);
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", UTF8_LOCALE, true);
    for (const char *const *assignment = session->terminal.environment; assignment && *assignment;
         assignment++)
        putenv((char *)*assignment);
    execvp(argv[0], (char *const *)argv);
    _exit(127);
}

static void send_terminal_reply(const char *bytes, size_t length, void *context)
{
    PtySession *session = context;
    /* libvterm reports synchronized output (mode 2026) as unsupported, so its reply is replaced. */
    if (session->terminal.has_kitty_protocol && length > 7 && memcmp(bytes, "\033[?2026", 7) == 0)
        pty_send(session, "\033[?2026;2$y");
    else if (!session->terminal.ignores_queries)
        link_send(&session->uplink, clock_get_time(), bytes, length);
}

PtySession *pty_spawn(TerminalConfig terminal, const char *const *argv)
{
    PtySession *session = allocate_zeroed(1, sizeof *session);
    if (!*terminal.home.text)
        terminal.home = fixture_create_directory();
    *session =
        (PtySession){.terminal = terminal,
                     .downlink = {.bytes_per_second = terminal.bytes_per_second,
                                  .delay_ms = terminal.round_trip_ms / 2},
                     .uplink = {.bytes_per_second = 0, .delay_ms = terminal.round_trip_ms / 2},
                     .output = allocate_zeroed(1, 1)};
    session->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    grantpt(session->master);
    unlockpt(session->master);
    session->slave = open(ptsname(session->master), O_RDWR | O_NOCTTY | O_CLOEXEC);

    session->vterm = vterm_new(24, 80);
    vterm_set_utf8(session->vterm, true);
    vterm_output_set_callback(session->vterm, send_terminal_reply, session);
    vterm_screen_enable_altscreen(vterm_obtain_screen(session->vterm), true);
    pty_resize(session, terminal.width ? terminal.width : 80,
               terminal.height ? terminal.height : 24);
    vterm_screen_reset(vterm_obtain_screen(session->vterm), true);

    session->started_at = clock_get_time();
    session->pid = fork();
    if (session->pid == 0)
        exec_program(session, argv);
    return session;
}

PtySession *pty_spawn_game(TerminalConfig terminal, const char *const *arguments)
{
    const char *argv[MAX_ARGUMENTS] = {get_game_path(), "--no-config"};
    for (int i = 0; arguments && arguments[i]; i++)
        argv[2 + i] = arguments[i];
    return pty_spawn(terminal, argv);
}

static void reap_child(PtySession *session, int flags)
{
    int status;
    if (session->exited || waitpid(session->pid, &status, flags) != session->pid)
        return;
    session->exited = true;
    session->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void pty_free(PtySession *session)
{
    if (!session->exited)
        kill(session->pid, SIGKILL);
    pty_disconnect(session);
    reap_child(session, 0);
    close(session->slave);
    vterm_free(session->vterm);
    link_free(&session->downlink);
    link_free(&session->uplink);
    free(session->output);
    free(session);
}

static void deliver_input(PtySession *session)
{
    for (Packet packet; link_receive(&session->uplink, clock_get_time(), &packet);)
        if (write(session->master, packet.bytes, (size_t)packet.length) < 0)
            return;
}

void pty_send(PtySession *session, const char *keys)
{
    link_send(&session->uplink, clock_get_time(), keys, strlen(keys));
    deliver_input(session);
}

void pty_resize(PtySession *session, int width, int height)
{
    session->terminal.width = width;
    session->terminal.height = height;
    /* libvterm 0.1 needs at least 2x2 cells, although the pty may be smaller. */
    vterm_set_size(session->vterm, max_int(height, 2), max_int(width, 2));
    ioctl(session->master, TIOCSWINSZ,
          &(struct winsize){.ws_row = (unsigned short)height, .ws_col = (unsigned short)width});
}

void pty_disconnect(PtySession *session)
{
    if (session->master >= 0)
        close(session->master);
    session->master = -1;
}

/* Returns false if the program wrote nothing within timeout_us. */
static bool read_program_output(PtySession *session, int64_t timeout_us)
{
    fd_set readable;
    char bytes[1 << 16];
    FD_ZERO(&readable);
    if (session->master >= 0)
        FD_SET(session->master, &readable);
    struct timeval timeout = {.tv_sec = timeout_us / SECONDS, .tv_usec = timeout_us % SECONDS};
    if (select(session->master + 1, &readable, nullptr, nullptr, &timeout) <= 0)
        return false;
    const ssize_t count = read(session->master, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++) {
        session->output = grow_array(session->output, ++session->output_length, 1);
        session->output[session->output_length - 1] = (char)(bytes[i] ? bytes[i] : 0x7f);
    }
    session->output[session->output_length] = '\0';
    link_send(&session->downlink, clock_get_time(), bytes, count > 0 ? (size_t)count : 0);
    return count > 0;
}

static bool has_rendered_suffix(const PtySession *session, const char *suffix)
{
    const int start = session->rendered_length - (int)strlen(suffix);
    return start >= 0 && text_skip_prefix(session->output + start, suffix);
}

/* libvterm lacks the kitty keyboard protocol, so its query is answered here, in order with
 * libvterm's own replies. */
static void render_packet(PtySession *session, const Packet *packet)
{
    for (int start = 0, end; start < packet->length; start = end) {
        const char *final_byte =
            memchr(packet->bytes + start, 'u', (size_t)(packet->length - start));
        end = final_byte ? (int)(final_byte - packet->bytes) + 1 : packet->length;
        vterm_input_write(session->vterm, packet->bytes + start, (size_t)(end - start));
        session->rendered_length += end - start;
        if (session->terminal.has_kitty_protocol && has_rendered_suffix(session, "\033[?u"))
            pty_send(session,
                     has_rendered_suffix(session, "\033[>15u\033[?u") ? "\033[?15u" : "\033[?0u");
    }
}

bool pty_poll(PtySession *session, int64_t deadline)
{
    bool rendered = false;
    do {
        const int64_t now = clock_get_time();
        const int64_t arrival = min_int64(link_get_next_arrival(&session->downlink),
                                          link_get_next_arrival(&session->uplink));
        const int64_t wake_at =
            min_int64(min_int64(arrival, deadline), now + EXIT_POLL_INTERVAL_US);
        if (!read_program_output(session, wake_at > now ? wake_at - now : 0))
            reap_child(session, WNOHANG);
        for (Packet packet; link_receive(&session->downlink, clock_get_time(), &packet);
             rendered = true) {
            render_packet(session, &packet);
            session->rendered_sent_at = packet.sent_at;
        }
        deliver_input(session);
    } while (!rendered && clock_get_time() < deadline);
    return rendered;
}

void pty_run_for(PtySession *session, int duration_ms)
{
    const int64_t deadline = clock_get_time() + INT64_C(1000) * duration_ms;
    while (clock_get_time() < deadline)
        pty_poll(session, deadline);
}

VTermScreenCell pty_get_cell(const PtySession *session, int x, int y)
{
    VTermScreenCell cell = {};
    vterm_screen_get_cell(vterm_obtain_screen(session->vterm), (VTermPos){.row = y, .col = x},
                          &cell);
    return cell;
}

const char *pty_get_screen(const PtySession *session)
{
    static char text[1 << 18];
    const VTermScreen *screen = vterm_obtain_screen(session->vterm);
    const VTermRect screen_rect = {.start_row = 0,
                                   .end_row = session->terminal.height,
                                   .start_col = 0,
                                   .end_col = session->terminal.width};
    text[vterm_screen_get_text(screen, text, sizeof text - 1, screen_rect)] = '\0';
    return text;
}

VTermPos pty_find_text(const PtySession *session, const char *text)
{
    const char *screen = pty_get_screen(session);
    const char *match = strstr(screen, text);
    VTermPos position = {.row = match ? 0 : -1};
    while (match && screen < match) {
        const bool is_newline = *screen == '\n';
        position.col += get_glyph_width(text_decode_next(&screen));
        position = is_newline ? (VTermPos){.row = position.row + 1} : position;
    }
    return position;
}

bool pty_wait_for_text(PtySession *session, const char *text, bool present)
{
    const int64_t deadline = clock_get_time() + WAIT_TIMEOUT_US;
    while ((strstr(pty_get_screen(session), text) != nullptr) != present)
        if (clock_get_time() > deadline ||
            (!pty_poll(session, clock_get_time() + 10 * EXIT_POLL_INTERVAL_US) && session->exited &&
             link_get_next_arrival(&session->downlink) == NEVER))
            return false;
    return true;
}

bool pty_wait_for_exit(PtySession *session)
{
    const int64_t deadline = clock_get_time() + WAIT_TIMEOUT_US;
    while (!session->exited && clock_get_time() < deadline)
        pty_poll(session, clock_get_time() + EXIT_POLL_INTERVAL_US);
    while (pty_poll(session, clock_get_time()) ||
           link_get_next_arrival(&session->downlink) != NEVER)
        continue;
    return session->exited;
}

bool pty_is_mode_enabled(const PtySession *session, const char *enable_sequence,
                         const char *disable_sequence)
{
    const char *last_enable = nullptr;
    for (const char *match = strstr(session->output, enable_sequence); match;
         match = strstr(match + 1, enable_sequence))
        last_enable = match;
    return last_enable && !strstr(last_enable, disable_sequence);
}
