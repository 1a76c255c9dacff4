/* The "trolley arcade" command: identifies the SSH guest and parses the requested command.
 * Untrusted guests read its error messages, so they contain no paths. */
#include "cli/commands.h"

#include "base/alloc.h"
#include "cli/app_runner.h"
#include "net/ssh_key_hash.h"
#include "screens/registry.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CONFIG_ERROR_MESSAGE \
    "the arcade is unavailable; its operator should run trolley config check"

/* With ExposeAuthInfo, sshd sets SSH_USER_AUTH to a file with a line "publickey TYPE BASE64".
 * Sets hash to the hash of the first key. */
[[nodiscard]] static bool read_key_hash(Id hash, Error *error)
{
    const char *path = getenv("SSH_USER_AUTH");
    FILE *stream = path ? fopen(path, "r") : nullptr;
    char *line = nullptr;
    size_t capacity = 0;
    const char *key = nullptr;
    while (stream && !key && getline(&line, &capacity, stream) > 0) {
        const char *type = text_skip_prefix(line, "publickey ");
        const char *separator = type ? strchr(type, ' ') : nullptr;
        if (separator && strcspn(separator + 1, " \n") > 0)
            key = separator + 1;
    }
    if (stream)
        fclose(stream);
    if (!key)
        error_set(error, "no SSH public key in SSH_USER_AUTH; the arcade requires key "
                         "authentication, and sshd's ForceCommand with ExposeAuthInfo");
    const bool is_hashed = key && hash_ssh_key(key, strcspn(key, " \n"), hash, error);
    free(line);
    return is_hashed;
}

/* Returns false unless SSH_ORIGINAL_COMMAND is unset, empty or "join CODE". */
static bool parse_ssh_command(StartTarget *target, LobbyAddress *lobby_address)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    if (!command || !*command)
        return true;
    target->lobby_address = lobby_address;
    return text_skip_prefix(command, "join ") &&
           strlen(command) == strlen("join ") + LOBBY_CODE_LENGTH &&
           lobby_address_parse(lobby_address, command, nullptr);
}

static int run_guest_session(Startup *startup, const char *key, StartTarget target)
{
    ProfileFile file = profile_file_open(startup->profile_directory, key,
                                         &startup->tuning->catalogues, &startup->tuning->career);
    file.max_profile_count = startup->tuning->arcade.max_profile_count;
    /* Guests get no recovery screen: the backup is restored, and a copy of the damaged file is
     * kept. */
    AUTO_FREE char *copy_name = nullptr;
    const bool is_usable = file.status == PROFILE_DAMAGED
                               ? profile_file_recover(&file, true, &copy_name)
                               : file.status != PROFILE_UNUSABLE;
    const int status =
        is_usable
            ? run_app(startup, &file, target)
            : report_error(EXIT_FAILURE,
                           "your profile cannot be opened; please tell the arcade's operator");
    profile_file_close(&file);
    return status;
}

int run_arcade_command(Startup *startup)
{
    LobbyAddress lobby_address;
    ArcadeSession arcade = {};
    StartTarget target = {.screen = SCREEN_REGISTRY.title, .arcade = &arcade};
    if (startup->options->word_count > 1)
        return report_error(EXIT_USAGE, "arcade takes no arguments");
    if (!parse_ssh_command(&target, &lobby_address))
        return report_error(EXIT_USAGE, "unsupported SSH command; expected: join CODE");
    Id key;
    AUTO_ERROR error = {};
    if (!read_key_hash(key, &error))
        return report_error(EXIT_FAILURE, "%s", error.message);
    if (!isatty(STDIN_FILENO))
        return report_error(EXIT_FAILURE, "the arcade needs a terminal: use ssh -t");
    startup->tuning = tuning_load(&startup->sources, &startup->assets);
    if (startup->tuning->config.errors.count > 0 || !startup->profile_directory)
        return report_error(EXIT_FAILURE, CONFIG_ERROR_MESSAGE);
    if (!arcade_session_open(&arcade, startup->profile_directory, &startup->tuning->arcade))
        return errno == EBUSY
                   ? report_error(EXIT_FAILURE, "the arcade is full; please try again soon")
                   : report_error(EXIT_FAILURE, "the arcade is unavailable: %s", strerror(errno));
    const int status = run_guest_session(startup, key, target);
    arcade_session_close(&arcade);
    return status;
}
