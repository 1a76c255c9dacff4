/* Tests of the asset store: adding and overriding files, the index, and parser errors. */
#include "assets/asset_loader.h"
#include "assets/dialogue_lines.h"
#include "render3d/model.h"
#include "support/fixture.h"
#include "support/test.h"
#include "view/common/asset_validation.h"

#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *text, *expected_error;
} ErrorCase;

static void add_text(AssetStore *assets, const char *path, const char *text)
{
    ErrorList errors = {};
    assert_true(asset_store_add_file(assets, path, text, strlen(text), &errors));
    assert_int_equal(errors.count, 0);
}

/* Asserts that each case, added as path, produces exactly its one error. */
static void assert_errors(const char *path, const ErrorCase *cases, int case_count)
{
    AssetStore assets = asset_store_open();
    for (int i = 0; i < case_count; i++) {
        add_text(&assets, path, cases[i].text);
        assert_false(assets_validate_all(&assets));
        assert_contains(assets.errors->messages[0], cases[i].expected_error);
        assert_int_equal(assets.errors->count, 1);
    }
    asset_store_close(&assets);
}

TEST(test_embedded_files_are_found_by_path)
{
    const AssetFile *file = assets_find_file(fixture_get_assets(), "trolley.ini");
    assert_contains(file->bytes, "[track.bargain-hunt]");
    assert_int_equal(strlen(file->bytes), file->size);
    assert_non_null(assets_find_file(fixture_get_assets(), "data/art/carts.art"));
    assert_null(assets_find_file(fixture_get_assets(), "carts.art"));
}

TEST(test_added_file_is_copied_and_overrides_same_path)
{
    AssetStore assets = asset_store_open();
    ErrorList errors = {};
    char bytes[] = {'a', '\0', 'b'};
    add_text(&assets, "one.bin", "first");
    assert_true(asset_store_add_file(&assets, "one.bin", bytes, sizeof bytes, &errors));
    bytes[0] = 'x';
    assert_int_equal(assets_find_file(&assets, "one.bin")->size, 3);
    assert_memory_equal(assets_find_file(&assets, "one.bin")->bytes, "a\0b", 4);

    assert_true(dialogue_count_lines(&assets, "pa.hal.start") > 0);
    add_text(&assets, "data/lines/hal.lines", "@ pa.hal.chime\nBong");
    assert_string_equal(dialogue_get_line(&assets, "pa.hal.chime", 0).text, "Bong");
    assert_int_equal(dialogue_count_lines(&assets, "pa.hal.start"), 0);
    asset_store_close(&assets);
}

TEST(test_added_entry_overrides_same_name_and_updates_dependents)
{
    AssetStore assets = asset_store_open();
    add_text(&assets, "a.model",
             "@ model.prop.a\nuse b 0 0 1\n@ model.bit.b\nbox 0 0 0 1 1 1 16 #\n");
    assert_near(assets_get_model(&assets, "prop", "a")->height, 2);
    add_text(&assets, "b.model", "# Comment\n\n@ model.bit.b\nbox 0 0 0 1 1 4 16 # pair\n");
    assert_near(assets_get_model(&assets, "prop", "a")->height, 5);
    assert_int_equal(assets_get_model(&assets, "prop", "a")->part_count, 2);
    const Origin origin = asset_get_origin(assets_find(&assets, ASSET_MODEL, "model.bit.b"));
    assert_string_equal(origin.file, "b.model");
    assert_int_equal(origin.line, 3);
    assert_int_equal(assets.errors->count, 0);
    asset_store_close(&assets);
}

TEST(test_asset_is_found_only_as_its_own_kind)
{
    assert_true(assets_get_model(fixture_get_assets(), "bit", "nitro")->part_count > 0);
    assert_int_equal(assets_get_sprite(fixture_get_assets(), "model.bit.nitro")->width, 0);
    assert_int_equal(dialogue_count_lines(fixture_get_assets(), "model.bit.nitro"), 0);
}

TEST(test_byte_order_mark_and_crlf_are_accepted)
{
    AssetStore assets = asset_store_open();
    add_text(&assets, "a.art", "\xef\xbb\xbf@ a\r\nascii\r\n|@ |\r\n\r\n@ b\r\nascii\r\n|x|");
    assert_int_equal(assets_get_sprite(&assets, "a")->width, 2);
    assert_int_equal(assets_get_sprite(&assets, "b")->width, 1);
    assert_int_equal(assets.errors->count, 0);
    asset_store_close(&assets);
}

TEST(test_directory_is_added_recursively_with_file_system_paths_in_errors)
{
    const Label directory = fixture_create_directory();
    fixture_write(fixture_join_path(directory, "art/a.art"), "@ a\nascii\n|a|\n@ b\n");
    fixture_write(fixture_join_path(directory, "one.course"), "course");
    fixture_write(fixture_join_path(directory, ".git/config"), "");
    AssetStore assets = asset_store_open();
    ErrorList errors = {};
    assert_true(asset_store_add_directory(&assets, "pack", directory.text, &errors));
    assert_int_equal(assets.file_count, EMBEDDED_FILE_COUNT + 2);
    assert_string_equal(assets_find_file(&assets, "pack/one.course")->bytes, "course");
    assert_int_equal(assets_get_sprite(&assets, "a")->width, 1);
    assert_false(assets_validate_all(&assets));
    assert_contains(assets.errors->messages[0], fixture_join_path(directory, "art/a.art:4:").text);
    asset_store_close(&assets);
}

TEST(test_directory_rejects_links_special_files_and_large_files)
{
    const Label directory = fixture_create_directory();
    fixture_write(fixture_join_path(directory, "valid"), "");
    fixture_write(fixture_join_path(directory, "large"), "");
    assert_int_equal(truncate(fixture_join_path(directory, "large").text, MAX_ASSET_FILE_BYTES + 1),
                     0);
    assert_int_equal(symlink(".", fixture_join_path(directory, "link").text), 0);
    assert_int_equal(mkfifo(fixture_join_path(directory, "fifo").text, 0600), 0);
    const Label missing = fixture_join_path(directory, "missing");
    AssetStore assets = asset_store_open();
    ErrorList errors = {};
    assert_false(asset_store_add_directory(&assets, "pack", directory.text, &errors));
    assert_false(asset_store_add_directory(&assets, "pack", missing.text, &errors));
    assert_int_equal(errors.count, 4);
    assert_contains(errors.messages[0], "pack/fifo: not a regular file");
    assert_contains(errors.messages[1], "pack/large: the file is larger than 1 MiB");
    assert_contains(errors.messages[2], "pack/link: not a regular file");
    assert_contains(errors.messages[3], "/missing: cannot add pack: No such file");
    assert_int_equal(assets.file_count, EMBEDDED_FILE_COUNT + 1);
    error_list_free(&errors);
    asset_store_close(&assets);
}

TEST(test_lazily_parsed_invalid_asset_is_empty_and_recorded_once)
{
    AssetStore assets = asset_store_open();
    add_text(&assets, "a.art", "@ a\nascii\n|ab|\n|a|\n");
    assert_int_equal(assets.errors->count, 0);
    assert_int_equal(assets_get_sprite(&assets, "a")->width, 0);
    assert_int_equal(assets_get_sprite(&assets, "a")->width, 0);
    assert_int_equal(assets.errors->count, 1);
    assert_string_equal(assets.errors->messages[0],
                        "a.art:4: a: the row is 1 cells wide; expected 2");
    asset_store_close(&assets);
}

TEST(test_indexer_reports_errors)
{
    static const ErrorCase CASES[] = {
        {"\n@a\nHi\n", "a.lines:2: expected '@ NAME'"},
        {"@ A\nHi\n", "a.lines:1: an asset name must"},
        {"@ a b\nHi\n", "a.lines:1: an asset name must"},
        {"@ a\nHi\n@ ", "a.lines:3: an asset name must"},
        {"@ a\nHi\n@ a\nHo\n", "a.lines:3: 'a' is already defined at a.lines:1"},
    };
    assert_errors("a.lines", CASES, COUNT_OF(CASES));

    AssetStore assets = asset_store_open();
    assert_true(asset_store_add_file(&assets, "a.lines", "@ a\n\0", 5, &(ErrorList){}));
    assert_contains(assets.errors->messages[0], "a.lines:2: NUL byte");
    asset_store_close(&assets);
}

TEST(test_sprite_parser_reports_errors)
{
    static const ErrorCase CASES[] = {
        {"@ a\n", "a.art:1: a: the ascii layer is missing"},
        {"@ a\nink r 3\n", "a.art:2: a: expected 'ink C FG"},
        {"@ a\nink r 16 17 18\n", "a.art:2: a: expected 'ink C FG"},
        {"@ a\n|a|\n", "a.art:2: a: expected an ink, a layer name"},
        {"@ a\nascii\n|ab\n", "a.art:3: a: a row must be"},
        {"@ a\nascii\n|\n", "a.art:3: a: a row must be"},
        {"@ a\npixels\n|.|\nascii\n|a|\n", "a.art:2: a: the pixels layer has 1 rows; expected 2"},
        {"@ a\npixels\n|.|\n|r|\nascii\n|a|\n", "a.art:4: a: ink 'r' is not defined"},
        {"@ a\nascii\n|é|\n", "a.art:3: a: 'é' is not a printable ASCII character"},
        {"@ a\nglyphs\n|漢|\nascii\n|a|\n", "a.art:3: a: '漢' is not a printable character of"},
    };
    assert_errors("a.art", CASES, COUNT_OF(CASES));
}

TEST(test_model_parser_reports_errors)
{
    static const ErrorCase CASES[] = {
        {"@ a\n# Comment\n", "a.model:1: a: the model has no parts"},
        {"@ a\n\nball 1 2 3\n", "a.model:3: a: 'ball' is not box, use"},
        {"@ a\nbox 1 2\n", "a.model:2: a: Z is missing"},
        {"@ a\nuse\n", "a.model:2: a: BIT is missing"},
        {"@ a\nhat 0 nan 0\n", "a.model:2: a: Y: 'nan' is not a number from -100 to 100"},
        {"@ a\nbox 0 0 0 -1 1 1 16 #\n", "WIDTH: '-1' is not a number from 0"},
        {"@ a\nbox 0 0 0 1 1 1 red #\n", "COLOUR: 'red' is not"},
        {"@ a\nbox 0 0 0 1 1 1 16 mesh\n", "MARK: 'mesh' is not"},
        {"@ a\nhat 0 0 0 shiny\n", "FLAG: 'shiny' is not"},
        {"@ a\nsign 0 0 0 1 SIXTEEN  BYTES OK\n", "at most 15 bytes"},
        {"@ a\nuse unknown 0 0 0\n", "'model.bit.unknown' is not defined"},
        {"@ a\nuse nitro 0 0 0 1e9 0 0 0\n", "COUNT: '1e9' is not"},
        {"@ a\nuse nitro 0 0 0 1 2\n", "unexpected '2'"},
        {"@ a\nuse nitro 0 0 0 3 100 0 0\n", "more than 100 m from the origin"},
        {"@ a\nuse b 0 0 0 501 0 0 0\n@ model.bit.b\nhat 1 0 0 pair\n", "more than 1000 parts"},
        {"@ model.bit.a\nuse a 0 0 0\n", "a.model:2: model.bit.a: circular reference"},
    };
    assert_errors("a.model", CASES, COUNT_OF(CASES));
}

TEST(test_model_nesting_limit_is_independent_of_load_order)
{
    Label text = format_label("@ model.bit.0\nhat 0 0 0\n");
    AssetStore assets = asset_store_open();
    for (int depth = 0; depth <= MAX_DEPENDENCY_DEPTH + 1; depth++) {
        const Label name = format_label("%d", depth);
        const int expected_count = depth <= MAX_DEPENDENCY_DEPTH;
        add_text(&assets, format_label("%d.model", depth).text, text.text);
        assert_int_equal(assets_get_model(&assets, "bit", name.text)->part_count, expected_count);
        /* Discard the parsed values, and load the innermost component first. */
        add_text(&assets, "empty", "");
        assert_int_equal(assets_validate_all(&assets), expected_count);
        text = format_label("@ model.bit.%d\nuse %d 0 0 0\n", depth + 1, depth);
    }
    assert_contains(assets.errors->messages[0], "nested more than 8 deep");
    asset_store_close(&assets);
}

TEST(test_dialogue_parser_reports_errors)
{
    char long_line[300];
    snprintf(long_line, sizeof long_line, "@ a\n%0256d\n", 0);
    const ErrorCase cases[] = {
        {"@ a\n\nHi\n", "a.lines:1: a: the header must be followed by an utterance"},
        {"@ a\nHi\n\n# Comment\nHo\n", "a.lines:5: a: text after the empty line"},
        {"@ a\nHi\n{who} and {whom}\n", "a.lines:3: a: '{whom}' is not {who}"},
        {"@ a\n\x1b[2J\n", "a.lines:2: a: the line is not printable"},
        {long_line, "a.lines:2: a: the line is longer than 255 bytes"},
    };
    assert_errors("a.lines", cases, COUNT_OF(cases));
}

TEST(test_added_ini_files_are_a_config_layer_below_user_settings)
{
    AssetStore assets = asset_store_open();
    add_text(&assets, "a.ini", "[track.bargain-hunt]\nprize = invalid\n");
    add_text(&assets, "a.ini", "[track.bargain-hunt]\nprize = 1\nduration = 11\n");
    add_text(&assets, "trolley.ini", "[track.sprint]\nlike = bargain-hunt\nscenery = a\n");
    add_text(&assets, "a.art", "@ shop.a\nascii\n|a|\n");
    const ConfigSources sources = {.assignments = STRING_LIST("track.bargain-hunt.prize=2"),
                                   .assignment_count = 1};
    Tuning *tuning = tuning_load(&sources, &assets);
    const Config *config = &tuning->config;
    assert_int_equal(config->errors.count, 0);
    assert_string_equal(ini_get_value(&config->document, "track.bargain-hunt", "prize"), "2");
    assert_string_equal(config_get_file_value(config, "track.bargain-hunt", "prize"), "1");
    const Origin origin = config_get_origin(config, "track", "sprint", "duration");
    assert_string_equal(origin.file, "a.ini");
    assert_int_equal(origin.line, 3);
    tuning_free(tuning);
    asset_store_close(&assets);
}

TEST(test_added_ini_file_cannot_set_a_command)
{
    AssetStore assets = asset_store_open();
    add_text(&assets, "a.ini", "[jukebox]\nstop = true\n");
    Tuning *tuning = tuning_load(&(ConfigSources){}, &assets);
    assert_contains(tuning->config.errors.messages[0], "a.ini:2: stop: a command");
    tuning_free(tuning);
    asset_store_close(&assets);
}
