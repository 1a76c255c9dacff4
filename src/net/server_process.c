#include "net/server_process.h"

#include "base/alloc.h"
#include "base/clock.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int MAX_BIND_ATTEMPTS = 10 * PORT_COUNT;
constexpr int CLOSED_FD_LIMIT = 256;
constexpr int STANDARD_SIGNAL_COUNT = 32;

/* The server must outlive the host's terminal, and must not keep that terminal or the host's
 * profile locks open. */
static void detach_process(int socket_fd)
{
    setsid();
    for (int signal_number = 1; signal_number < STANDARD_SIGNAL_COUNT; signal_number++)
        signal(signal_number, SIG_DFL);
    const int null_fd = open("/dev/null", O_RDWR);
    for (int fd = 0; fd < CLOSED_FD_LIMIT; fd++) {
        if (fd <= STDERR_FILENO)
            dup2(null_fd, fd);
        else if (fd != socket_fd)
            close(fd);
    }
}

void server_run(const ServerConfig *config, Transport *transport, LobbyCode code)
{
    Server *server = allocate_zeroed(1, sizeof *server);
    server_init(server, config, transport, code, clock_get_time());
    for (int64_t deadline = clock_get_time(); deadline != 0;
         deadline = server_update(server, clock_get_time())) {
        const NetEvent event = transport_wait(
            transport,
            (int)(max_int64(deadline - clock_get_time() + MILLISECONDS - 1, 0) / MILLISECONDS));
        server_handle_event(server, &event, clock_get_time());
    }
    transport_close(transport);
    server_race_free(&server->race);
    free(server);
}

Transport *server_bind(const char *address, LobbyCode *code, Error *error)
{
    for (int attempt = 0; attempt < MAX_BIND_ATTEMPTS; attempt++) {
        *code = lobby_code_generate();
        bool is_port_in_use;
        Transport *transport =
            transport_bind(address, lobby_code_to_port(*code), &is_port_in_use, error);
        if (!is_port_in_use)
            return transport;
        error_clear(error);
    }
    error_set(error, "cannot find a free lobby port");
    return nullptr;
}

bool server_spawn(const ServerConfig *config, const char *address, LobbyCode *code, Error *error)
{
    if (strlen(config->rules_diff) > MAX_RULES_BYTES)
        return error_set(error, "the changed rules are %zu bytes; the limit is %d",
                         strlen(config->rules_diff), MAX_RULES_BYTES);
    Transport *transport = server_bind(address, code, error);
    if (!transport)
        return false;

    /* Forks twice, so that the caller has no long-running child to reap. */
    const pid_t child = fork();
    if (child == 0) {
        const pid_t grandchild = fork();
        if (grandchild == 0) {
            detach_process(transport_get_fd(transport));
            server_run(config, transport, *code);
        }
        _exit(grandchild < 0);
    }
    int status = 1;
    if (child > 0)
        waitpid(child, &status, 0);
    transport_close_after_fork(transport);
    return status == 0 || error_set(error, "cannot start the server process");
}
