#include "screens/console_interpreter.h"

#include "base/alloc.h"
#include "base/suggestion.h"
#include "screens/profile_commands.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HELP_COMMAND "help"

/* A command, and the mode whose races it needs; MODE_COUNT if it works anywhere. */
typedef struct {
    const ConsoleCommand *command;
    ModeId mode_id;
} CommandMatch;

PRINTF_LIKE(2, 3) static void print_line(Console *console, const char *format, ...)
{
    free(console->lines[0]);
    for (int i = 1; i < CONSOLE_LINE_COUNT; i++)
        console->lines[i - 1] = console->lines[i];
    va_list arguments;
    va_start(arguments, format);
    console->lines[CONSOLE_LINE_COUNT - 1] = format_string_va(format, arguments);
    va_end(arguments);
}

void console_free(Console *console)
{
    for (int i = 0; i < CONSOLE_LINE_COUNT; i++)
        free_string(&console->lines[i]);
    free_string(&console->pending_command);
}

static Label format_usage(const ConsoleCommand *command)
{
    return command->argument_usage ? format_label("%s %s", command->name, command->argument_usage)
                                   : format_label("%s", command->name);
}

/* The caller frees the result. */
static char *format_command_list(ConsoleCommandList commands)
{
    char *text = nullptr;
    for (int i = 0; i < commands.count; i++)
        append_format(&text, "%s%s", i > 0 ? ", " : "", format_usage(&commands.items[i]).text);
    return text;
}

static void print_help(Console *console, const App *app)
{
    AUTO_FREE char *profile_commands = format_command_list(PROFILE_COMMANDS);
    print_line(console, "Anywhere: " HELP_COMMAND ", %s", profile_commands);
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        AUTO_FREE char *mode_commands =
            format_command_list(app->screens->modes[mode_id]->console_commands);
        if (mode_commands)
            print_line(console, "In %s: %s", MODES[mode_id].mode->title, mode_commands);
    }
}

static const ConsoleCommand *find_in_list(ConsoleCommandList commands, Suggestion *suggestion)
{
    for (int i = 0; i < commands.count; i++) {
        if (text_equals(commands.items[i].name, suggestion->input))
            return &commands.items[i];
        suggestion_add_candidate(suggestion, commands.items[i].name);
    }
    return nullptr;
}

[[nodiscard]] static bool find_command(const App *app, const char *name, CommandMatch *match,
                                       Error *error)
{
    Suggestion suggestion = {.input = name};
    suggestion_add_candidate(&suggestion, HELP_COMMAND);
    *match = (CommandMatch){.command = find_in_list(PROFILE_COMMANDS, &suggestion),
                            .mode_id = MODE_COUNT};
    for (ModeId mode_id = 0; mode_id < MODE_COUNT && !match->command; mode_id++)
        *match = (CommandMatch){
            .command = find_in_list(app->screens->modes[mode_id]->console_commands, &suggestion),
            .mode_id = mode_id};
    if (match->command)
        return true;
    AUTO_FREE char *hint = suggestion_format(&suggestion);
    error_set(error, "Unknown command '%s'%s", name,
              suggestion_has_match(&suggestion) ? hint : "; try help.");
    return false;
}

static bool is_racing_in_mode(const App *app, ModeId mode_id)
{
    const Screen *below = app->stack.top->below;
    return below && below->type->kind == SCREEN_KIND_RACE &&
           app->race->options.mode_id == mode_id &&
           race_session_get_result(app->race).outcome == OUTCOME_RACING;
}

[[nodiscard]] static bool parse_arguments(const App *app, CommandMatch match,
                                          CommandArguments *arguments, Error *error)
{
    const ConsoleCommand *command = match.command;
    const bool requires_argument = command->argument_usage && *command->argument_usage != '[';
    if (match.mode_id != MODE_COUNT && !is_racing_in_mode(app, match.mode_id))
        return error_set(error, "'%s' requires a running race in %s.", command->name,
                         MODES[match.mode_id].mode->title);
    if (*arguments->argument ? !command->argument_usage : requires_argument)
        return error_set(error, "Usage: %s", format_usage(command).text);
    return !command->parse_argument ||
           command->parse_argument(app, arguments->argument, &arguments->value, error);
}

static bool is_first_cheat(const App *app, const ConsoleCommand *command)
{
    const bool is_cheat =
        command->effect == COMMAND_PROFILE_CHEAT ||
        (command->effect == COMMAND_RACE_CHEAT && command_source_is_player(&app->race->source));
    return is_cheat && !profile_has_cheated(app_get_profile(app));
}

[[nodiscard]] static bool run_line(Console *console, App *app, const char *line, bool is_confirmed,
                                   Error *error)
{
    const size_t name_length = strcspn(line, " ");
    const size_t argument_offset = name_length + strspn(line + name_length, " ");
    AUTO_FREE char *name = copy_string(line);
    text_to_lowercase(name);
    name[name_length] = '\0';
    const char *lowercase_argument = name + argument_offset;
    if (text_equals(name, HELP_COMMAND)) {
        if (*lowercase_argument)
            return error_set(error, "Usage: " HELP_COMMAND);
        print_help(console, app);
        return true;
    }

    CommandMatch match;
    if (!find_command(app, name, &match, error))
        return false;
    const ConsoleCommand *command = match.command;
    CommandArguments arguments = {.variant = command->variant,
                                  .argument = command->preserves_case ? line + argument_offset
                                                                      : lowercase_argument};
    if (!parse_arguments(app, match, &arguments, error))
        return false;

    const bool marks_profile = is_first_cheat(app, command);
    if (!is_confirmed && (marks_profile || command->effect == COMMAND_PROFILE_RESET)) {
        console->pending_command = copy_string(line);
        print_line(console,
                   marks_profile
                       ? "Cheating marks this profile's later records with a *. Go on? (y/n)"
                       : "Start this profile again from nothing? A copy is kept. (y/n)");
        return true;
    }
    if (marks_profile)
        commit_profile_cheat(app, CHEAT_MARK_ONLY, 0);
    if (marks_profile && app->race)
        app->race->ledger.record_key.tuned = true;
    if (!command->run(app, arguments, error))
        return false;
    if (command->success_message)
        print_line(console, "%s", command->success_message);
    return true;
}

void console_submit_line(Console *console, App *app, const char *line)
{
    AUTO_FREE char *pending_command = console->pending_command;
    console->pending_command = nullptr;
    if (*line)
        print_line(console, "> %s", line);
    if (pending_command && strcasecmp(line, "y") != 0 && strcasecmp(line, "yes") != 0) {
        print_line(console, "Nothing was changed.");
        return;
    }
    AUTO_ERROR error = {};
    if (*line &&
        !run_line(console, app, pending_command ? pending_command : line, pending_command, &error))
        print_line(console, "%s", error.message);
}
