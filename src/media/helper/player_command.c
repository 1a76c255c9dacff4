#include "media/helper/player_command.h"

#include "base/alloc.h"
#include "base/environment.h"
#include "media/playlist.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *substitute_uri(const char *word, const char *uri)
{
    const char *placeholder = strstr(word, "{}");
    return placeholder
               ? format_string("%.*s%s%s", (int)(placeholder - word), word, uri, placeholder + 2)
               : copy_string(word);
}

void player_command_run(const char *command, const char *uri)
{
    Label line = format_label("%.*s", COMMAND_SIZE, command);
    char *arguments[COMMAND_SIZE] = {nullptr};
    char *rest = nullptr;
    int argument_count = 0;
    for (const char *word = strtok_r(line.text, " \t", &rest); word;
         word = strtok_r(nullptr, " \t", &rest))
        arguments[argument_count++] = substitute_uri(word, uri);
    while (waitpid(-1, nullptr, WNOHANG) > 0)
        continue;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    if (argument_count > 0)
        posix_spawnp(&(pid_t){}, arguments[0], &actions, nullptr, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    while (argument_count > 0)
        free(arguments[--argument_count]);
}
