/* The "trolley profile" subcommands. */
#include "cli/commands.h"

#include "base/alloc.h"
#include "cli/subcommand.h"
#include "profile/profile_names.h"
#include "session/record_rows.h"

#include <stdlib.h>
#include <time.h>

constexpr int NAME_COLUMNS = 24;

static void print_padded(const char *text, int columns)
{
    printf("%s%*s", text, max_int(columns - text_get_width(text), 0), "");
}

static Label format_balance(const Inventory *inventory, const Catalogue *catalogue)
{
    return format_money(catalogue->currency, inventory->wallet.balances[catalogue->currency]);
}

static void print_summary(const ProfileFile *file, const Tuning *tuning, int name_columns)
{
    print_padded(file->name, name_columns);
    if (file->status != PROFILE_VALID) {
        printf("  %s: %s\n", file->status == PROFILE_DAMAGED ? "damaged" : "unusable",
               file->error.message ? file->error.message : "");
        return;
    }
    const Inventory *inventory = &file->profile.inventory;
    const Catalogue *catalogue = tuning_get_catalogue(tuning, DEFAULT_MODE);
    const int vehicle = inventory_get_selected_vehicle(inventory, catalogue);
    printf("  %11s  %s\n", format_balance(inventory, catalogue).text,
           vehicle < 0 ? "no trolley yet" : catalogue->vehicles[vehicle].item.name);
}

static int list_profiles(Startup *startup, const char *const *)
{
    const int status = startup_load_tuning(startup);
    if (status != EXIT_SUCCESS)
        return status;
    const ProfileNames names = profile_list_names(startup->profile_directory);
    int columns = 0;
    for (int i = 0; i < names.count; i++)
        columns = max_int(columns, text_get_width(names.items[i].text));
    for (int i = 0; i < names.count; i++) {
        ProfileFile file =
            profile_file_open(startup->profile_directory, names.items[i].text,
                              &startup->tuning->catalogues, &startup->tuning->career);
        print_summary(&file, startup->tuning, columns);
        profile_file_close(&file);
    }
    free(names.items);
    return EXIT_SUCCESS;
}

static void print_parts(const Inventory *inventory, const Catalogue *catalogue, int vehicle)
{
    for (int part = 0; part < catalogue->part_count; part++) {
        const Item *item = &catalogue->parts[part];
        const int level = inventory_get_part_level(inventory, catalogue, vehicle, part);
        if (level > 0)
            printf("  %s%s%s\n", item->name,
                   item->level_count > 1 ? format_label(" %d/%d", level, item->level_count).text
                                         : "",
                   inventory_get_part_state(inventory, catalogue, vehicle, part) == PART_UNEQUIPPED
                       ? " (spare)"
                       : "");
    }
}

static void print_inventory(const Inventory *inventory, const Catalogue *catalogue)
{
    for (int vehicle = 0; vehicle < catalogue->vehicle_count; vehicle++) {
        if (!inventory_has_vehicle(inventory, catalogue, vehicle))
            continue;
        printf("%s%s\n", catalogue->parts_per_vehicle ? "\n" : "",
               catalogue->vehicles[vehicle].item.name);
        if (catalogue->parts_per_vehicle)
            print_parts(inventory, catalogue, vehicle);
    }
    if (!catalogue->parts_per_vehicle)
        print_parts(inventory, catalogue, 0);
}

/* Prints the career rank, the items of catalogue, and today's challenges. */
static void print_progression(const ProfileFile *file, const char *title,
                              const Catalogue *catalogue)
{
    const Rewards *rewards = &file->career->rewards;
    const Inventory *inventory = &file->profile.inventory;
    const int64_t xp = progression_get_xp(&file->profile.document);
    const int64_t day = day_from_unix_time(time(nullptr));
    const DailyChallenges challenges = rewards_get_daily_challenges(rewards, day);
    printf("\n%s: %s, %s XP, %s\n", title,
           rewards->ranks[rewards_get_career_rank(rewards, xp)].name, format_number(xp).text,
           format_balance(inventory, catalogue).text);
    print_inventory(inventory, catalogue);
    for (int i = 0; i < challenges.count; i++)
        printf(
            "Today: %s (%d/%d)\n", challenges.items[i]->name,
            progression_get_challenge_progress(&file->profile.document, challenges.items[i], day),
            challenges.items[i]->goal);
}

static void print_catalogues(const ProfileFile *file, const Tuning *tuning)
{
    for (int i = 0; i < tuning->catalogues.count; i++) {
        const Catalogue *catalogue = &tuning->catalogues.items[i];
        const Mode *mode = MODES[tuning_find_catalogue_owner(tuning, catalogue)].mode;
        /* Promotions and challenges pay coupons, so they are listed with what coupons buy. */
        if (catalogue->currency == CURRENCY_COUPONS)
            print_progression(file, mode->title, catalogue);
        else
            print_inventory(&file->profile.inventory, catalogue);
    }
}

static void print_records(const Tuning *tuning, const Profile *profile)
{
    const RecordTable records = record_table_create(tuning, profile);
    printf("\n%*s%s\n", NAME_COLUMNS, "", RECORDS_HEADING);
    for (int i = 0; i < records.row_count; i++) {
        print_padded(records.rows[i].name.text, NAME_COLUMNS);
        puts(records.rows[i].columns.text);
    }
    if (records.row_count > records.level_count)
        puts(RECORDS_FOOTNOTE);
    free(records.rows);
}

static int show_profile(Startup *startup, const char *const *arguments)
{
    const char *name = arguments[0] ? arguments[0] : startup->options->profile;
    ProfileFile file = {};
    int status = startup_load_tuning(startup);
    if (status == EXIT_SUCCESS)
        status = startup_open_profile(startup, name, &file);
    if (file.status == PROFILE_MISSING) {
        status = report_error(EXIT_FAILURE, "unknown profile '%s'", name);
    } else if (file.status == PROFILE_DAMAGED) {
        status =
            report_error(EXIT_FAILURE,
                         "the profile is damaged; start the game with it to restore its backup: %s",
                         file.error.message);
    } else if (status == EXIT_SUCCESS) {
        print_summary(&file, startup->tuning, 0);
        print_catalogues(&file, startup->tuning);
        print_records(startup->tuning, &file.profile);
    }
    profile_file_close(&file);
    return status;
}

static int rename_profile(Startup *startup, const char *const *arguments)
{
    AUTO_ERROR error = {};
    if (!profile_rename(startup->profile_directory, arguments[0], arguments[1], &error))
        return report_error(EXIT_FAILURE, "%s", error.message);
    printf("Renamed %s to %s.\n", arguments[0], arguments[1]);
    return EXIT_SUCCESS;
}

static int delete_profile(Startup *startup, const char *const *arguments)
{
    AUTO_FREE char *copy_name = nullptr;
    AUTO_ERROR error = {};
    if (!profile_delete(startup->profile_directory, arguments[0], &copy_name, &error))
        return report_error(EXIT_FAILURE, "%s", error.message);
    printf("Deleted %s. A copy is kept among the profiles as %s.\n", arguments[0], copy_name);
    return EXIT_SUCCESS;
}

int run_profile_command(Startup *startup)
{
    static const Subcommand SUBCOMMANDS[] = {
        {.name = "list",
         .usage = "",
         .min_argument_count = 0,
         .max_argument_count = 0,
         .run = list_profiles},
        {.name = "show",
         .usage = " [NAME]",
         .min_argument_count = 0,
         .max_argument_count = 1,
         .run = show_profile},
        {.name = "rename",
         .usage = " OLD NEW",
         .min_argument_count = 2,
         .max_argument_count = 2,
         .run = rename_profile},
        {.name = "delete",
         .usage = " NAME",
         .min_argument_count = 1,
         .max_argument_count = 1,
         .run = delete_profile},
    };
    const Options *options = startup->options;
    for (int i = 2; i < options->word_count; i++)
        if (!profile_name_is_valid(options->words[i]))
            return report_error(EXIT_USAGE, "'%s' is not a profile name: " PROFILE_NAME_RULE,
                                options->words[i]);
    if (!startup->profile_directory)
        return report_error(EXIT_FAILURE, NO_HOME_MESSAGE);
    return subcommand_dispatch(startup, SUBCOMMANDS, COUNT_OF(SUBCOMMANDS));
}
