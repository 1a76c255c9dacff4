/* Benchmarks large inputs: a tuning file ten times the size of trolley.ini that restates every
 * default and fills every table, and a profile that owns every item and has a record for every
 * level. */
#include "bench/bench.h"

#include "modes/mall/rules.h"
#include "modes/sweep/rules.h"
#include "profile/file_io.h"
#include "support/profile_fixture.h"

#include <stdlib.h>
#include <sys/stat.h>

constexpr int SIZE_FACTOR = 10;
constexpr int SAVE_COUNT = 21;

static void write_extra_sections(FILE *stream, const char *kind, const char *base_id, int count)
{
    for (int i = 0; i < count; i++)
        fprintf(stream, "\n[%s.extra-%d]\nlike = %s\nname = Extra %d\n", kind, i, base_id, i);
}

static long write_tuning(Label path)
{
    const Tuning *defaults = fixture_load_tuning(nullptr);
    const Catalogue *mall = tuning_get_catalogue(defaults, MODE_MALL);
    const Catalogue *sweep = tuning_get_catalogue(defaults, MODE_SWEEP);
    const SweepRules *sweep_rules = defaults->rules[MODE_SWEEP];
    struct stat default_file;
    FILE *stream = fopen(path.text, "w");
    if (!stream || stat("trolley.ini", &default_file) != 0)
        exit(EXIT_FAILURE);
    config_dump(&defaults->config, stream);
    write_extra_sections(stream, "track", "bargain-hunt",
                         MALL_MAX_TRACKS -
                             ((const MallRules *)defaults->rules[MODE_MALL])->track_count);
    write_extra_sections(stream, "vehicle", "mega-mover", MAX_VEHICLES - mall->vehicle_count);
    write_extra_sections(stream, "part", "air-filter", MAX_PARTS - mall->part_count);
    write_extra_sections(stream, "cart", "standard", MAX_VEHICLES - sweep->vehicle_count);
    write_extra_sections(stream, "gear", "knobbies", MAX_PARTS - sweep->part_count);
    write_extra_sections(stream, "store", "bullseye", MAX_STORES - sweep_rules->store_count);
    write_extra_sections(stream, "product", "soup\nart = soup",
                         MAX_PRODUCTS - sweep_rules->product_count);
    while (ftell(stream) < SIZE_FACTOR * default_file.st_size)
        fputs("; A note to myself about why the values above are as they are.\n", stream);
    const long size = ftell(stream);
    fclose(stream);
    return size;
}

static long write_profile(Label home, Label tuning_path)
{
    Tuning *tuning =
        tuning_load(&(ConfigSources){.explicit_file = tuning_path.text}, fixture_get_assets());
    error_list_print(&tuning->config.errors);
    ProfileFile file = profile_file_open(profile_fixture_get_directory(home).text, "default",
                                         &tuning->catalogues, &tuning->career);
    profile_file_commit(&file,
                        &(ProfileChange){.kind = CHANGE_CHEAT, .cheat = {.kind = CHEAT_UNLOCK}});
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        const Ruleset *ruleset = &tuning->rulesets[mode_id];
        for (int level_index = 0; level_index < ruleset_count_levels(ruleset); level_index++) {
            const RecordKey key = make_record_key(
                ruleset->mode->id, ruleset_get_level(ruleset, level_index).id, false);
            const ProfileChange change = {
                .kind = CHANGE_EARNINGS,
                .earnings = {.record_key = key,
                             .result = {.outcome = OUTCOME_WIN, .payout = {.prize = 1}}}};
            profile_file_commit(&file, &change);
        }
    }
    struct stat profile_stat = {};
    stat(file.path, &profile_stat);
    profile_file_close(&file);
    tuning_free(tuning);
    return profile_stat.st_size;
}

static double measure_key_latency_ms(PtySession *session, const char *key,
                                     const char *expected_text)
{
    const int64_t start = clock_get_time();
    pty_send(session, key);
    bench_wait_for_text(session, expected_text, true);
    return (double)(clock_get_time() - start) / MILLISECONDS;
}

static void measure_garage(TerminalConfig terminal, Label tuning_path)
{
    PtySession *session = pty_spawn_game(terminal, STRING_LIST("--config", tuning_path.text));
    Samples move_latencies = {};
    Samples save_latencies = {};
    bench_wait_for_text(session, "Press Enter to start", true);
    measure_key_latency_ms(session, "\rssssss\r", "GARAGE");
    pty_run_for(session, 200);
    for (int i = 0; i < SAVE_COUNT; i++) {
        measure_key_latency_ms(session, i > 0 ? "w" : "", "race this one");
        samples_add(&move_latencies,
                    measure_key_latency_ms(session, "s", i % 2 ? "refit" : "remove"));
        samples_add(&save_latencies,
                    measure_key_latency_ms(session, "\r", i % 2 ? "Refitted" : "Removed"));
    }
    bench_report("large: key to next garage row, median",
                 samples_get_percentile(&move_latencies, 50), "ms", "<=", 2);
    bench_print_value("large: key to saved change, with fsync, median",
                      samples_get_percentile(&save_latencies, 50), "ms");
    pty_free(session);
}

void run_large_files_bench(void)
{
    const TerminalConfig terminal = {.home = fixture_create_directory()};
    const Label tuning_path = fixture_join_path(terminal.home, "large.ini");
    const long tuning_bytes = write_tuning(tuning_path);
    printf("     large: %ld bytes of tuning, %ld of profile\n", tuning_bytes,
           write_profile(terminal.home, tuning_path));
    bench_print_value("large: start to first frame: title",
                      measure_startup_ms(terminal,
                                         STRING_LIST(get_game_path(), "--config", tuning_path.text),
                                         "Press Enter to start"),
                      "ms");
    bench_print_value("large: start to first frame: longest track",
                      measure_startup_ms(terminal,
                                         STRING_LIST(get_game_path(), "--config", tuning_path.text,
                                                     "mall", "clearance-chaos"),
                                         "to push"),
                      "ms");
    measure_garage(terminal, tuning_path);

    PtySession *session =
        pty_spawn_game(terminal, STRING_LIST("watch", "mall", "--config", tuning_path.text,
                                             "--seed", bench_generate_seed().text));
    bench_wait_for_text(session, "0:59", true);
    const Metrics metrics = measure_play(session, PLAY_SECONDS, nullptr);
    bench_report("large: CPU: bargain-hunt", metrics.cpu_percent, "%", "<=", 1);
    bench_print_value("large: peak RSS: mall", metrics.peak_mebibytes, "MiB");
    pty_free(session);
}
