/* Tests of paths, lists and messages that are longer than a Label. */
#include "assets/dialogue_lines.h"
#include "base/alloc.h"
#include "screens/diagnostics_report.h"
#include "support/profile_fixture.h"
#include "support/test.h"

constexpr int MAX_LABEL_LENGTH = sizeof(Label) - 1;

/* The caller frees the result. */
static char *repeat_text(const char *text, int count)
{
    char *result = copy_string("");
    for (int i = 0; i < count; i++)
        append_format(&result, "%s", text);
    return result;
}

/* Returns LIST_MAX_WORDS IDs of the maximum length. The caller frees the result. */
static char *create_longest_list(int last_number)
{
    char *list = nullptr;
    for (int i = 1; i < LIST_MAX_WORDS; i++)
        append_format(&list, "%0*d, ", ID_SIZE - 1, i);
    append_format(&list, "%0*d", ID_SIZE - 1, last_number);
    return list;
}

TEST(test_format_label_marks_overflow_at_character_boundary)
{
    AUTO_FREE char *longest = repeat_text("x", MAX_LABEL_LENGTH);
    assert_string_equal(format_label("%s", longest).text, longest);
    assert_string_equal(format_label("%sx", longest).text + MAX_LABEL_LENGTH - 4, "x...");

    AUTO_FREE char *stars = repeat_text("★", MAX_LABEL_LENGTH);
    for (int offset = 0; offset < 3; offset++) {
        const Label label = format_label("%*s%s", offset, "", stars);
        assert_between((double)strlen(label.text), MAX_LABEL_LENGTH - 2, MAX_LABEL_LENGTH);
        assert_string_equal(label.text + strlen(label.text) - strlen("★..."), "★...");
    }
}

TEST(test_expanded_dialogue_marks_overflow_once)
{
    AUTO_FREE char *name = repeat_text("★", 50);
    const char *const values[PLACEHOLDER_COUNT] = {[PLACEHOLDER_WHO] = name};
    const Label line = dialogue_expand_placeholders("{who} {who} {who}!", values);
    assert_string_equal(strchr(line.text, '.') - strlen("★"), "★...");
}

TEST(test_longest_list_is_parsed_formatted_and_compared_in_full)
{
    AUTO_FREE char *list = create_longest_list(98);
    AUTO_FREE char *other_list = create_longest_list(99);
    const PreferenceKey key = preferences_find_binding(ACTION_HORN);
    Preferences preferences = {};
    assert_true(preferences_set(&preferences, key, list));
    AUTO_FREE char *formatted = preferences_get(&preferences, key);
    assert_string_equal(formatted, list);
    assert_true(setting_values_match(key.setting, list, formatted));
    assert_false(setting_values_match(key.setting, list, other_list));
}

TEST(test_preference_holds_longest_list)
{
    AUTO_FREE char *list = create_longest_list(98);
    AUTO_FREE char *other_list = create_longest_list(99);
    Profile profile = {};
    ini_set_value(&profile.document, "preference.keys.horn", "value", list);
    ini_set_value(&profile.document, "preference.keys.horn", "replaces", other_list);
    Preference preference;
    assert_true(profile_find_preference(&profile, "keys.horn", &preference));
    assert_string_equal(preference.value, list);
    assert_string_equal(preference.replaced_value, other_list);
    ini_free(&profile.document);
}

TEST(test_long_paths_are_listed_and_dumped_in_full)
{
    const Label directory = fixture_create_directory();
    fixture_write(fixture_join_path(directory, "my.ini"), "[display]\nunits = mph\n");
    AUTO_FREE char *padding = repeat_text("./", MAX_LABEL_LENGTH);
    AUTO_FREE char *path = format_string("%s/%smy.ini", directory.text, padding);
    Tuning *tuning = tuning_load(&(ConfigSources){.user_file = path, .explicit_file = path},
                                 fixture_get_assets());
    AUTO_FREE char *files = config_format_files(&tuning->config);
    AUTO_FREE char *expected_files = format_string("%s, %s", path, path);
    assert_string_equal(files, expected_files);

    AUTO_FREE char *dump = nullptr;
    size_t size;
    FILE *stream = check_allocation(open_memstream(&dump, &size));
    config_dump(&tuning->config, stream);
    fclose(stream);
    AUTO_FREE char *expected_origin = format_string("; %s:2\n", path);
    assert_contains(dump, expected_origin);
    tuning_free(tuning);
}

TEST(test_long_value_is_written_and_reported_in_full)
{
    AUTO_FREE char *value = repeat_text("x", 4 * MAX_LABEL_LENGTH);
    AUTO_FREE char *assignment = format_string("display.glyphs=%s", value);
    Tuning *tuning =
        tuning_load(&(ConfigSources){.assignments = STRING_LIST(assignment), .assignment_count = 1},
                    fixture_get_assets());
    AUTO_FREE char *expected_error =
        format_string("--set: glyphs: '%s' is not auto or ascii", value);
    assert_string_equal(tuning->config.errors.messages[0], expected_error);

    AUTO_FREE char *line = ini_format_entry(
        ini_find_entry(ini_find_section(&tuning->config.document, "display"), "glyphs"));
    assert_string_equal(text_skip_prefix(line, "glyphs = "), value);
    tuning_free(tuning);
}

TEST(test_diagnostics_report_long_terminal_type_in_full)
{
    AUTO_FREE char *term = repeat_text("x", 2 * MAX_LABEL_LENGTH);
    setenv("TERM", term, true);
    const TerminalInfo terminal = {.terminfo_name = {"xterm"}, .width = 80, .height = 24};
    DiagnosticsReport report = diagnostics_create_report(
        &terminal, &fixture_get_default_tuning()->preferences, &(KeyTest){}, false);
    assert_string_equal(text_skip_prefix(report.findings[0].value, term), " drawn as xterm, 80x24");
    diagnostics_free_report(&report);
}
