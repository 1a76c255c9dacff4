#include "support/sshd.h"

#include "support/fixture.h"
#include "support/wait.h"

#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int find_free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0)
        return 0;
    const bool bound = bind(listener, (struct sockaddr *)&address, size) == 0 &&
                       getsockname(listener, (struct sockaddr *)&address, &size) == 0;
    close(listener);
    return bound ? ntohs(address.sin_port) : 0;
}

static bool run_command(const char *const *argv)
{
    PtySession *session = pty_spawn((TerminalConfig){}, argv);
    const bool succeeded = pty_wait_for_exit(session) && session->exit_status == 0;
    pty_free(session);
    return succeeded;
}

bool sshd_make_key(const Sshd *sshd, const char *name)
{
    return run_command(STRING_LIST("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f",
                                   fixture_join_path(sshd->directory, name).text));
}

void sshd_write_tuning(const Sshd *sshd, const char *text)
{
    fixture_write(fixture_join_path(sshd->directory, ".config/trolley/trolley.ini"), text);
}

/* Follows docs/hosting.md, with sshd->directory in place of /etc/ssh. */
static bool install_arcade_config(const Sshd *sshd, AuthPolicy auth_policy)
{
    static const char SCRIPT[] = "cat \"$1/ada.pub\" \"$1/bob.pub\" > \"$1/trolley_keys\" && "
                                 "sed -e \"s|@BINDIR@/trolley|$2|; s|/etc/ssh/|$1/|\" -e \"$3\" "
                                 "packaging/arcade.conf > \"$1/arcade.conf\"";
    return run_command(STRING_LIST("sh", "-c", SCRIPT, "sh", sshd->directory.text, get_game_path(),
                                   auth_policy == AUTH_ANY_KEY ? "s/#Authorized/Authorized/" : ""));
}

/* arcade.conf is included first, as on Debian. The remaining settings permit everything that
 * arcade.conf must forbid. */
static void write_sshd_config(const Sshd *sshd)
{
    const char *directory = sshd->directory.text;
    const int uid = (int)getuid();
    const int gid = (int)getgid();
    char text[2048];
    snprintf(text, sizeof text,
             "Include %s/arcade.conf\nListenAddress 127.0.0.1:%d\nHostKey %s/host\n"
             "AuthorizedKeysFile %s/player.pub\nPidFile none\nStrictModes no\nUsePAM no\n"
             "AcceptEnv LANG\nMaxStartups 200\n",
             directory, sshd->port, directory, directory);
    fixture_write(fixture_join_path(sshd->directory, "settings"), text);
    snprintf(
        text, sizeof text,
        "player:*:%d:%d::%s:/bin/sh\nplay:*:%d:%d::%s:/bin/sh\nsshd:*:65534:65534::/:/bin/false\n",
        uid, gid, directory, uid, gid, directory);
    fixture_write(fixture_join_path(sshd->directory, "passwd"), text);
    fixture_write(fixture_join_path(sshd->directory, "group"),
                  format_label("player:*:%d:\n", gid).text);
}

static void exec_sshd(const Sshd *sshd, Label install_directory)
{
    /* When run as root, sshd requires this privilege separation directory. */
    if (getuid() == 0)
        mkdir("/run/sshd", 0755);
    setenv("LD_LIBRARY_PATH", fixture_join_path(install_directory, "libraries").text, true);
    setenv("LD_PRELOAD", "libnss_wrapper.so", true);
    setenv("NSS_WRAPPER_PASSWD", fixture_join_path(sshd->directory, "passwd").text, true);
    setenv("NSS_WRAPPER_GROUP", fixture_join_path(sshd->directory, "group").text, true);
    execlp("timeout", "timeout", "300", fixture_join_path(install_directory, "usr/sbin/sshd").text,
           "-D", "-f", fixture_join_path(sshd->directory, "settings").text, "-E",
           fixture_join_path(sshd->directory, "log").text, (char *)nullptr);
    _exit(127);
}

bool sshd_start(Sshd *sshd, AuthPolicy auth_policy)
{
    static const char *const KEY_NAMES[] = {"host", "player", "ada", "bob", "stranger"};
    *sshd = (Sshd){.directory = fixture_create_directory(), .port = find_free_port()};
    const Label log_path = fixture_join_path(sshd->directory, "log");
    const char *install_directory = getenv("SSHD_DIRECTORY");
    for (int i = 0; i < COUNT_OF(KEY_NAMES); i++)
        if (!sshd_make_key(sshd, KEY_NAMES[i]))
            return false;
    if (!install_directory || !install_arcade_config(sshd, auth_policy))
        return false;
    write_sshd_config(sshd);
    sshd->pid = fork();
    if (sshd->pid == 0)
        exec_sshd(sshd, format_label("%s", install_directory));
    const int64_t deadline = clock_get_time() + WAIT_TIMEOUT_US;
    while (!strstr(fixture_read(log_path), "Server listening")) {
        if (waitpid(sshd->pid, nullptr, WNOHANG) != 0) {
            fprintf(stderr, "sshd: %s\n", fixture_read(log_path));
            return false;
        }
        if (!wait_for_next_poll(deadline)) {
            fprintf(stderr, "timed out waiting for sshd to listen: %s\n", fixture_read(log_path));
            sshd_stop(sshd);
            return false;
        }
    }
    return true;
}

void sshd_stop(const Sshd *sshd)
{
    kill(sshd->pid, SIGTERM);
    waitpid(sshd->pid, nullptr, 0);
}

PtySession *sshd_connect(const Sshd *sshd, TerminalConfig terminal, Login login)
{
    const Label key_path = fixture_join_path(sshd->directory, login.key);
    const Label port = format_label("%d", sshd->port);
    const char *argv[32] = {"ssh",
                            "-t",
                            "-Fnone",
                            "-i",
                            key_path.text,
                            "-p",
                            port.text,
                            "-l",
                            login.account,
                            "-oIdentitiesOnly=yes",
                            "-oBatchMode=yes",
                            "-oSendEnv=LANG",
                            "-oStrictHostKeyChecking=no",
                            "-oUserKnownHostsFile=/dev/null"};
    int argc = 0;
    while (argv[argc])
        argc++;
    for (int i = 0; login.options && login.options[i]; i++)
        argv[argc++] = login.options[i];
    argv[argc++] = "127.0.0.1";
    argv[argc] = login.command;
    return pty_spawn(terminal, argv);
}
