/* Tests that random settings within their declared ranges load, simulate and render. */
#include "base/alloc.h"
#include "support/session_fixture.h"
#include "support/test.h"

constexpr int TUNING_COUNT = 150;
constexpr int TICK_COUNT = 400;

/* Writes a random value for setting to stream. A number is the minimum, the maximum or an interior
 * value with equal probability, because boundary values expose the most defects. */
static void write_random_value(FILE *stream, const Setting *setting, Rng *rng)
{
    const int selector = rng_generate_int(rng, 0, 2);
    const double interior_value = rng_generate_real(rng, setting->min, setting->max);
    const double candidates[] = {interior_value, setting->min, setting->max};
    const double number = candidates[selector];
    int choice_count = 0;
    while (setting->choices && setting->choices[choice_count])
        choice_count++;
    if (setting->type == SETTING_INT)
        fprintf(stream, "%s = %d\n", setting->key, (int)number);
    else if (setting->type == SETTING_REAL)
        fprintf(stream, "%s = %.17g\n", setting->key, number);
    else if (setting->type == SETTING_BOOL)
        fprintf(stream, "%s = %d\n", setting->key, selector % 2);
    else if (choice_count > 0)
        fprintf(stream, "%s = %s\n", setting->key,
                setting->choices[rng_generate_int(rng, 0, choice_count - 1)]);
}

static void write_random_tuning(Label path, const Config *defaults, Rng *rng)
{
    FILE *stream = check_allocation(fopen(path.text, "w"));
    const double probability = rng_generate_real(rng, 0.1, 1);
    for (int section_index = 0; section_index < defaults->document.section_count; section_index++) {
        const IniSection *section = &defaults->document.sections[section_index];
        const Schema *schema = config_find_schema(defaults, section);
        fprintf(stream, "[%s]\n", section->name);
        for (int i = 0; i < schema->setting_count; i++)
            if (rng_generate_bool(rng, probability))
                write_random_value(stream, &schema->settings[i], rng);
    }
    fclose(stream);
}

static void simulate_and_draw_race(const Tuning *tuning, ModeId mode_id, ProfileFile *file,
                                   Rng *rng)
{
    const Catalogue *catalogue = tuning_get_catalogue(tuning, mode_id);
    RaceOptions options = {.mode_id = mode_id,
                           .setup = {.seed = rng_generate(rng)},
                           .simulated_skill = skill_table_find(&tuning->skills, "average")};
    while (ruleset_get_level(&tuning->rulesets[mode_id], options.setup.level_index + 1).id &&
           rng_generate_bool(rng, 0.8))
        options.setup.level_index++;
    options.setup.players[0].loadout.vehicle =
        rng_generate_int(rng, 0, catalogue->vehicle_count - 1);
    for (int part = 0; part < catalogue->part_count; part++)
        options.setup.players[0].loadout.part_levels[part] = rng_generate_bool(rng, 0.3);

    Canvas canvas = {
        .display = {.color_depth = COLOR_DEPTH_256, .lean = rng_generate_bool(rng, 0.3)}};
    canvas_resize(&canvas, 80, 24);
    RaceSession *session = session_fixture_start(tuning, &options, file);
    for (int tick = 0; tick < TICK_COUNT; tick++) {
        const RaceUpdate update = session_fixture_step(session);
        assert_true(update.deadline >= 2 * FIXTURE_TICK_TIME);
        if (tick % 20 == 0)
            session_fixture_draw(session,
                                 (Scene){.camera_mode = (CameraMode)rng_generate_int(
                                             rng, CAMERA_FIRST_PERSON, CAMERA_OVERHEAD),
                                         .shows_map = rng_generate_bool(rng, 0.1)},
                                 &canvas);
    }
    const RaceResult result = race_get_result(&session->timeline.race, 0);
    assert_between(vec_length(race_get_vehicle(&session->timeline.race, 0).body->position), 0,
                   1000);
    assert_true(result.payout.prize >= 0 && result.payout.collected >= 0 && result.score >= 0);
    race_session_close(session);
    canvas_free(&canvas);
}

TEST(test_random_in_range_settings_load_simulate_and_render)
{
    const Label path = fixture_join_path(fixture_create_directory(), "random.ini");
    const Config *defaults = &fixture_load_tuning(nullptr)->config;
    ProfileFile file = profile_fixture_open(fixture_create_directory());
    for (int seed = 0; seed < TUNING_COUNT; seed++) {
        Rng rng = rng_create_stream(5, seed);
        write_random_tuning(path, defaults, &rng);
        Tuning *tuning =
            tuning_load(&(ConfigSources){.explicit_file = path.text}, fixture_get_assets());
        error_list_print(&tuning->config.errors);
        assert_int_equal(tuning->config.errors.count, 0);
        for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++)
            simulate_and_draw_race(tuning, mode_id, &file, &rng);
        tuning_free(tuning);
    }
    profile_file_close(&file);
}
