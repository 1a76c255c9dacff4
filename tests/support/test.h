/* Test registration and general assertions on top of cmocka. Included by every test file. */
#ifndef TROLLEY_TESTS_TEST_H
#define TROLLEY_TESTS_TEST_H

#include "base/text.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void test_register(const char *name, CMUnitTestFunction function);

/* Defines a test and registers it with tests/runner.c. */
#define TEST(name) \
    static void name(void **); \
    [[gnu::constructor]] static void register_##name(void) \
    { \
        test_register(#name, name); \
    } \
    static void name(void **)

/* Inclusive bounds. Use it for integers too: cmocka 2 deprecates assert_in_range, and cmocka 1.1
 * lacks its replacement. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected) assert_between(value, (expected) - 1e-9, (expected) + 1e-9)
#define assert_contains(text, substring) check_contains(text, substring, __FILE__, __LINE__)

/* Fails the current test and reports file:line. cmocka's fail() reports only its own location, so
 * this uses mock_assert, the public function that takes one. */
[[noreturn]] static inline void fail_at(const char *assertion, const char *file, int line)
{
    mock_assert(false, assertion, file, line);
    abort();
}

static inline void check_between(double value, double low, double high, const char *expression,
                                 const char *file, int line)
{
    if (value >= low && value <= high)
        return;
    print_error("%s is %.10g, outside the range [%.10g, %.10g]\n", expression, value, low, high);
    fail_at("assert_between", file, line);
}

static inline void check_contains(const char *text, const char *substring, const char *file,
                                  int line)
{
    if (text && strstr(text, substring))
        return;
    print_error("substring '%s' not found in:\n%s\n", substring, text ? text : "(null)");
    fail_at("assert_contains", file, line);
}

#endif
