#include "term/signals.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Signal handlers take no context argument, so this is the program's only global state. */
static int wake_pipe[2] = {-1, -1};
static char restore_sequence[512];
static struct termios restore_modes;
static volatile sig_atomic_t is_restore_armed;

/* How long the game may take to exit after a termination signal before its output is discarded. */
constexpr int EXIT_TIMEOUT_SECONDS = 2;

bool signal_is_termination(int signal_number)
{
    return signal_number != 0 && signal_number != SIGWINCH && signal_number != SIGTSTP &&
           signal_number != SIGCONT;
}

static void enqueue_signal(int signal_number)
{
    const int saved_errno = errno;
    if (signal_is_termination(signal_number) && is_restore_armed)
        alarm(EXIT_TIMEOUT_SECONDS);
    const char byte = (char)signal_number;
    /* If the pipe is full, the main loop already has a wakeup pending. */
    const ssize_t written = write(wake_pipe[1], &byte, 1);
    (void)written;
    errno = saved_errno;
}

/* A write to a terminal that has stopped reading blocks indefinitely. Redirect output to /dev/null,
 * so that the restarted write completes and the game can save. */
static void handle_exit_timeout(int signal_number)
{
    const int saved_errno = errno;
    if (is_restore_armed) {
        tcsetattr(STDIN_FILENO, TCSANOW, &restore_modes);
        const int null_fd = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (null_fd >= 0)
            dup2(null_fd, STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        is_restore_armed = 0;
    }
    errno = saved_errno;
    enqueue_signal(signal_number);
}

static void restore_terminal(void)
{
    if (!is_restore_armed)
        return;
    is_restore_armed = 0;
    const ssize_t written = write(STDOUT_FILENO, restore_sequence, strlen(restore_sequence));
    (void)written;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &restore_modes);
}

static void handle_fatal_signal(int signal_number)
{
    restore_terminal();
    raise(signal_number);
}

static void set_handler(int signal_number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, nullptr);
}

int signals_install_handlers(void)
{
    static const int QUEUED_SIGNALS[] = {SIGINT,  SIGTERM, SIGHUP,   SIGQUIT, SIGUSR1,
                                         SIGUSR2, SIGXCPU, SIGWINCH, SIGTSTP, SIGCONT};
    static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    if (pipe(wake_pipe) != 0)
        return -1;
    for (int end = 0; end < 2; end++) {
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    for (int i = 0; i < COUNT_OF(QUEUED_SIGNALS); i++)
        set_handler(QUEUED_SIGNALS[i], enqueue_signal, SA_RESTART);
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        set_handler(FATAL_SIGNALS[i], handle_fatal_signal, (int)SA_RESETHAND);
    set_handler(SIGALRM, handle_exit_timeout, SA_RESTART);
    /* Ignoring these turns them into write errors, which the callers handle. */
    set_handler(SIGPIPE, SIG_IGN, 0);
    set_handler(SIGXFSZ, SIG_IGN, 0);
    atexit(restore_terminal);
    return wake_pipe[0];
}

int signals_read(void)
{
    char byte;
    return read(wake_pipe[0], &byte, 1) == 1 ? byte : 0;
}

void signals_set_restore_state(const char *sequence, const struct termios *modes)
{
    is_restore_armed = 0;
    if (!sequence)
        return;
    text_copy(restore_sequence, sizeof restore_sequence, sequence);
    restore_modes = *modes;
    is_restore_armed = 1;
}

void signals_suspend(void)
{
    set_handler(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    set_handler(SIGTSTP, enqueue_signal, SA_RESTART);
}
