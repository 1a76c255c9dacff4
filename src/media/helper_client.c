#include "media/helper_client.h"

#include "base/environment.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t spawn_helper(const char *program, int input_fd, int output_fd)
{
    Label name = format_label("trolley-media");
    Label version = format_label(TROLLEY_VERSION);
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    pid_t pid = 0;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input_fd, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output_fd, STDOUT_FILENO);
    /* Discard the audio libraries' diagnostics. A separate process group keeps terminal signals
     * from the helper. */
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawn(&pid, program, &actions, &attributes,
                                  (char *[]){name.text, version.text, nullptr}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error ? 0 : pid;
}

HelperClient helper_client_open(const char *program)
{
    int fds[4] = {-1, -1, -1, -1};
    const bool pipes_created = pipe(&fds[0]) == 0 && pipe(&fds[2]) == 0;
    for (int i = 0; i < COUNT_OF(fds); i++)
        fcntl(fds[i], F_SETFD, FD_CLOEXEC);
    const HelperClient client = {.pid = pipes_created ? spawn_helper(program, fds[0], fds[3]) : 0,
                                 .request_fd = fds[1],
                                 .report_fd = fds[2]};
    for (int i = 0; i < COUNT_OF(fds); i++)
        if (client.pid && (fds[i] == client.request_fd || fds[i] == client.report_fd))
            fcntl(fds[i], F_SETFL, O_NONBLOCK);
        else
            close(fds[i]);
    return client;
}

void helper_client_close(HelperClient *client)
{
    if (!client->pid)
        return;
    close(client->request_fd);
    close(client->report_fd);
    waitpid(client->pid, nullptr, WNOHANG);
    *client = (HelperClient){};
}

bool helper_client_send(const HelperClient *client, const HelperRequest *request)
{
    return client->pid && write(client->request_fd, request, sizeof *request) == sizeof *request;
}

bool helper_client_receive(HelperClient *client, GamepadState *pad)
{
    const ssize_t length = client->pid ? read(client->report_fd, pad, sizeof *pad) : -1;
    if (length >= 0 && length != sizeof *pad) {
        *pad = (GamepadState){};
        helper_client_close(client);
    }
    return length >= 0;
}

int helper_client_get_fd(const HelperClient *client)
{
    return client->pid ? client->report_fd : -1;
}
