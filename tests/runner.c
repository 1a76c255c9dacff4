/* Entry point of every test program. An optional argument selects tests by a name pattern such as
 * "*key*". */
#include "support/test.h"

constexpr int MAX_TESTS = 100;

static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;

void test_register(const char *name, CMUnitTestFunction function)
{
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count++] = (struct CMUnitTest){.name = name, .test_func = function};
}

int main(int argc, char **argv)
{
    text_init_locale();
    setvbuf(stdout, nullptr, _IOLBF, 0);
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    /* cmocka derives the number of tests from the size of the array. */
    struct CMUnitTest registered_tests[test_count];
    memcpy(registered_tests, tests, sizeof registered_tests);
    const int failure_count =
        cmocka_run_group_tests_name(argv[0], registered_tests, nullptr, nullptr);
    return failure_count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
