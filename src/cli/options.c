#include "cli/options.h"

#include "base/alloc.h"
#include "profile/profile_names.h"
#include "race/simulated_player.h"
#include "session/mode_registry.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum : uint8_t {
    OPTION_PROFILE,
    OPTION_CONFIG,
    OPTION_NO_CONFIG,
    OPTION_SET,
    OPTION_SEED,
    OPTION_ASCII,
    OPTION_COLOR,
    OPTION_DETAIL,
    OPTION_FPS,
    OPTION_MUTE,
    OPTION_LISTEN,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_DRIVER,
    OPTION_LATENCY,
    OPTION_VEHICLE,
    OPTION_PARTS,
    OPTION_RACES,
    OPTION_JSON,
    OPTION_COUNT,
} OptionId;

/* getopt_long returns OPTION_BASE + OptionId, which is outside the range of short options. */
constexpr int OPTION_BASE = 256;
constexpr int MAX_RACES = 1000000;

static const struct {
    const char *name, *argument, *help;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_PROFILE] = {.name = "profile", .argument = "NAME", .help = "play as this profile"},
    [OPTION_CONFIG] = {.name = "config", .argument = "FILE", .help = "read this tuning file last"},
    [OPTION_NO_CONFIG] = {.name = "no-config",
                          .help = "skip the system's and the user's tuning files"},
    [OPTION_SET] = {.name = "set",
                    .argument = "SECTION.KEY=VALUE",
                    .help = "change one setting for this run"},
    [OPTION_SEED] = {.name = "seed",
                     .argument = "N",
                     .help = "the first race's seed; later races count on from it"},
    [OPTION_ASCII] = {.name = "ascii", .help = "draw with plain ASCII"},
    [OPTION_COLOR] = {.name = "color", .argument = "WHEN", .help = "auto, 256, 16 or none"},
    [OPTION_DETAIL] = {.name = "detail", .argument = "LEVEL", .help = "auto, full or lean"},
    [OPTION_FPS] = {.name = "fps",
                    .argument = "N",
                    .help = "draw at most this many frames a second"},
    [OPTION_MUTE] = {.name = "mute", .help = "make no sound"},
    [OPTION_LISTEN] = {.name = "listen",
                       .argument = "ADDR",
                       .help = "host only: let other machines in; 0.0.0.0 is all"},
    [OPTION_HELP] = {.name = "help", .help = "print this"},
    [OPTION_VERSION] = {.name = "version", .help = "print the version"},
    [OPTION_DRIVER] = {.name = "driver",
                       .argument = "NAME",
                       .help = "idle, throttle, novice, average (default) or expert"},
    [OPTION_LATENCY] = {.name = "latency",
                        .argument = "MS",
                        .help = "the delay on the driver's keys (default 100)"},
    [OPTION_VEHICLE] = {.name = "vehicle",
                        .argument = "ID",
                        .help = "the driver's trolley (default: the cheapest)"},
    [OPTION_PARTS] = {.name = "parts",
                      .argument = "LIST",
                      .help = "none (default), all, or ID,ID,..."},
    [OPTION_RACES] = {.name = "races",
                      .argument = "N",
                      .help = "sim only: how many races (default 100)"},
    [OPTION_JSON] = {.name = "json", .help = "sim only: print one JSON object"},
};

int report_error(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *message = format_string_va(format, arguments);
    va_end(arguments);
    text_make_printable(message);
    fprintf(stderr, "trolley: %s\n", message);
    return status;
}

static void print_command_usage(const char *command, const char *arguments, const char *description)
{
    AUTO_FREE char *usage = format_string("%s %s", command, arguments);
    printf("  trolley %-19s %s\n", usage, description);
}

void options_print_help(void)
{
    AUTO_FREE char *multiplayer_ids = mode_registry_format_multiplayer_ids();
    AUTO_FREE char *host_description = format_string("open a lobby for %s", multiplayer_ids);
    puts("Shopping-trolley racing in a terminal.\n\nUsage:");
    print_command_usage("", "", "title and menus");
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++)
        print_command_usage(MODES[mode_id].mode->id, MODES[mode_id].usage_arguments,
                            MODES[mode_id].usage_description);
    print_command_usage("host", "MODE [LEVEL]", host_description);
    print_command_usage("join", "CODE[@HOST]", "join one");
    print_command_usage("arcade", "", "for sshd's ForceCommand");
    print_command_usage("watch", "MODE [LEVEL]", "bots only; pays nothing");
    print_command_usage("sim", "MODE [LEVEL]", "races without a screen or a profile");
    print_command_usage("doctor", "", "what this terminal and link can do");
    puts("  trolley config check [FILE] | show | path | edit\n"
         "  trolley profile list | show [NAME] | rename OLD NEW | delete NAME\n\n"
         "Options:");
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (id == OPTION_DRIVER)
            puts("\nOptions for sim and watch:");
        const Label usage = format_label("--%s %s", OPTIONS[id].name,
                                         OPTIONS[id].argument ? OPTIONS[id].argument : "");
        printf("  %-24s %s\n", usage.text, OPTIONS[id].help);
    }
}

static bool reject_value(OptionId id, const char *value, const char *expected)
{
    report_error(EXIT_USAGE, "--%s: '%s' is not %s", OPTIONS[id].name, value, expected);
    return false;
}

static bool parse_value(OptionId id, const char *value, const Setting *setting, void *record)
{
    if (setting_parse(setting, value, record))
        return true;
    AUTO_FREE char *expected = setting_format_expected(setting);
    return reject_value(id, value, expected);
}

static bool parse_preference(OptionId id, const char *value, const char **override)
{
    DisplaySettings scratch;
    *override = value;
    return parse_value(id, value,
                       preferences_find(format_label("display.%s", OPTIONS[id].name).text).setting,
                       &scratch);
}

static bool parse_seed(Options *options, const char *value)
{
    int64_t seed = 0;
    options->has_seed = parse_integer(value, 0, INT64_MAX, &seed);
    options->seed = (uint64_t)seed;
    return options->has_seed || reject_value(OPTION_SEED, value, "a non-negative 64-bit integer");
}

static bool parse_bot_option(Options *options, OptionId id, const char *value)
{
    static const Setting LATENCY = {FIELD(Options, latency_ms), AS_INT(0, MAX_LATENCY_MS, "ms")};
    static const Setting RACES = {FIELD_AS("races", Options, race_count),
                                  AS_INT(1, MAX_RACES, "races")};
    static const Setting PARTS = {FIELD(Options, parts), AS_LIST(nullptr, 0)};
    *(id >= OPTION_RACES ? &options->sim_option : &options->bot_option) = OPTIONS[id].name;
    switch (id) {
    case OPTION_LATENCY:
        return parse_value(id, value, &LATENCY, options);
    case OPTION_RACES:
        return parse_value(id, value, &RACES, options);
    case OPTION_PARTS:
        return parse_value(id, value, &PARTS, options);
    case OPTION_DRIVER:
        options->driver = value;
        return true;
    case OPTION_VEHICLE:
        options->vehicle = value;
        return true;
    default:
        options->json = true;
        return true;
    }
}

static bool parse_option(Options *options, OptionId id, const char *value)
{
    switch (id) {
    case OPTION_PROFILE:
        options->profile = value;
        return profile_name_is_valid(value) ||
               reject_value(id, value, "a profile name: " PROFILE_NAME_RULE);
    case OPTION_CONFIG:
        if (options->config_file) {
            report_error(EXIT_USAGE, "--config may be given only once");
            return false;
        }
        options->config_file = value;
        options->overrides.uses_custom_files = true;
        return true;
    case OPTION_NO_CONFIG:
        options->no_config = options->overrides.uses_custom_files = true;
        return true;
    case OPTION_SET:
        options->assignments[options->assignment_count++] = value;
        return true;
    case OPTION_SEED:
        return parse_seed(options, value);
    case OPTION_ASCII:
        options->overrides.glyphs = "ascii";
        return true;
    case OPTION_COLOR:
        return parse_preference(id, value, &options->overrides.color);
    case OPTION_DETAIL:
        return parse_preference(id, value, &options->overrides.detail);
    case OPTION_FPS:
        return parse_preference(id, value, &options->overrides.fps);
    case OPTION_MUTE:
        options->overrides.mute = true;
        return true;
    case OPTION_LISTEN:
        options->listen_address = value;
        return *value || reject_value(id, value, "a host name or IPv4 address");
    case OPTION_HELP:
        options->help = true;
        return true;
    case OPTION_VERSION:
        options->version = true;
        return true;
    default:
        return parse_bot_option(options, id, value);
    }
}

static bool add_word(Options *options, const char *word)
{
    if (options->word_count == MAX_WORDS) {
        report_error(EXIT_USAGE, "unexpected argument '%s'; see trolley --help", word);
        return false;
    }
    options->words[options->word_count++] = word;
    return true;
}

static bool handle_getopt_result(Options *options, int result, const char *argument)
{
    if (result == 1)
        return add_word(options, optarg);
    if (result == 'h' || result >= OPTION_BASE)
        return parse_option(options, result == 'h' ? OPTION_HELP : (OptionId)(result - OPTION_BASE),
                            optarg);
    report_error(EXIT_USAGE,
                 result == ':' ? "%s needs a value; see trolley --help"
                               : "unknown option '%s'; see trolley --help",
                 argument);
    return false;
}

bool options_parse(Options *options, int argc, char **argv)
{
    struct option long_options[OPTION_COUNT + 1] = {};
    for (int id = 0; id < OPTION_COUNT; id++)
        long_options[id] = (struct option){.name = OPTIONS[id].name,
                                           .has_arg = OPTIONS[id].argument != nullptr,
                                           .val = OPTION_BASE + id};
    *options = (Options){.program = argv[0],
                         .profile = DEFAULT_PROFILE,
                         .assignments = allocate_zeroed(argc, sizeof(const char *)),
                         .race_count = 100,
                         .latency_ms = 100,
                         .driver = "average"};
    for (;;) {
        const int argument_index = optind;
        /* The leading '-' returns positional arguments in order, regardless of POSIXLY_CORRECT. */
        const int result = getopt_long(argc, argv, "-:h", long_options, nullptr);
        if (result == -1)
            break;
        if (!handle_getopt_result(options, result, argv[argument_index]))
            return false;
    }
    while (optind < argc)
        if (!add_word(options, argv[optind++]))
            return false;
    return true;
}

void options_free(Options *options)
{
    free(options->assignments);
}
