/* Tests that the man pages and shell completions match the setting schemas and the command-line
 * options. */
#include "base/alloc.h"
#include "support/pty_assertions.h"

/* Returns the contents of path with each run of spaces and newlines collapsed to one space. The
 * caller frees the result. */
static char *read_normalized_file(const char *path)
{
    char *text = copy_string(fixture_read(format_label("%s", path)));
    char *end = text;
    for (const char *cursor = text; *cursor; cursor++)
        if (!strchr(" \n", *cursor) || (end > text && end[-1] != ' '))
            *end++ = (char)(*cursor == '\n' ? ' ' : *cursor);
    *end = '\0';
    return text;
}

/* Returns the part of text from the first occurrence of start up to the next occurrence of
 * delimiter, or to the end. The caller frees the result. */
static char *extract_section(const char *text, Label start, const char *delimiter)
{
    assert_contains(text, start.text);
    const char *section_start = strstr(text, start.text);
    const char *section_end = strstr(section_start + 1, delimiter);
    return format_string(
        "%.*s", section_end ? (int)(section_end - section_start) : (int)strlen(section_start),
        section_start);
}

/* The man page is generated from the comments in trolley.ini, so this also checks those comments
 * against the schemas. */
TEST(test_ini_manual_matches_schema_keys_ranges_and_choices)
{
    const Config *config = &fixture_load_tuning(nullptr)->config;
    char *page = read_normalized_file("man/trolley.ini.5");
    int unmatched_count = 0;
    for (const char *cursor = page; (cursor = strstr(cursor + 1, ".It Cm \\&"));)
        unmatched_count++;
    for (const Schema *schema = config->schemas; schema < config->schemas + config->schema_count;
         schema++) {
        char *section = extract_section(
            page, format_label(".Ss [%s%s]", schema->name, schema->is_family ? ".ID" : ""), ".Ss ");
        for (int i = 0; i < schema->setting_count; i++, unmatched_count--) {
            const Setting *setting = &schema->settings[i];
            char *item =
                extract_section(section, format_label(".It Cm \\&%s ", setting->key), ".It ");
            if (setting->type == SETTING_INT || setting->type == SETTING_REAL)
                assert_contains(item,
                                format_label(" %.10g to %.10g ", setting->min, setting->max).text);
            for (int choice_index = 0; setting->choices && setting->choices[choice_index];
                 choice_index++)
                assert_contains(item, setting->choices[choice_index]);
            free(item);
        }
        free(section);
    }
    free(page);
    assert_int_equal(unmatched_count, 0);
}

TEST(test_manual_and_completions_cover_help_options_and_commands)
{
    static const struct {
        const char *path, *option_format;
    } FILES[] = {{"man/trolley.6", ".It Fl -%s "},
                 {"packaging/completions/trolley.bash", " --%s"},
                 {"packaging/completions/trolley.zsh", "--%s"},
                 {"packaging/completions/trolley.fish", " -l %s "}};
    PtySession *session = pty_spawn_game((TerminalConfig){}, STRING_LIST("--help"));
    assert_true(pty_wait_for_exit(session));
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        char *text = read_normalized_file(FILES[i].path);
        char name[32];
        int name_count = 0;
        for (const char *line = session->output; (line = strchr(line + 1, '\n'));) {
            const bool is_option = sscanf(line, " --%31s", name) == 1;
            if (is_option || sscanf(line, " trolley%*1[ ]%31[a-z]", name) == 1) {
                assert_contains(
                    text, format_label(is_option ? FILES[i].option_format : " %s", name).text);
                name_count++;
            }
        }
        assert_true(name_count > 20);
        free(text);
    }
    expect_exit(session, 0);
}
