/* Tests of Error and append_format, whose text has no length limit. */
#include "base/alloc.h"
#include "base/error.h"
#include "support/test.h"

constexpr int LONG_TEXT_LENGTH = 4 * sizeof(Label);

/* Returns LONG_TEXT_LENGTH bytes that end in "7". The caller frees the result. */
static char *create_long_text(void)
{
    return format_string("%0*d", LONG_TEXT_LENGTH, 7);
}

TEST(test_error_set_returns_false_and_keeps_long_message)
{
    AUTO_FREE char *text = create_long_text();
    AUTO_ERROR error = {};
    assert_false(error_set(&error, "%s", text));
    assert_int_equal(strlen(error.message), LONG_TEXT_LENGTH);
    assert_string_equal(error.message, text);
}

TEST(test_error_set_may_refer_to_previous_message)
{
    AUTO_FREE char *text = create_long_text();
    AUTO_FREE char *expected = format_string("cannot load: %s.", text);
    AUTO_ERROR error = {};
    error_set(&error, "%s", text);
    error_set(&error, "cannot load: %s.", error.message);
    assert_string_equal(error.message, expected);
}

TEST(test_error_is_optional_and_clearing_is_idempotent)
{
    assert_false(error_set(nullptr, "ignored"));
    Error error = {};
    error_set(&error, "failed");
    for (int i = 0; i < 2; i++) {
        error_clear(&error);
        assert_null(error.message);
    }
}

TEST(test_append_format_starts_from_null_and_never_truncates)
{
    AUTO_FREE char *long_text = create_long_text();
    AUTO_FREE char *text = nullptr;
    append_format(&text, "%s", "");
    assert_string_equal(text, "");
    for (int i = 1; i < LONG_TEXT_LENGTH; i++)
        append_format(&text, "%d", 0);
    append_format(&text, "%d", 7);
    assert_string_equal(text, long_text);

    append_format(&text, "%s", long_text);
    assert_int_equal(strlen(text), 2 * LONG_TEXT_LENGTH);
    assert_string_equal(text + LONG_TEXT_LENGTH, long_text);
}
