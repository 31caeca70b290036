/* libcheck tests that register themselves, so that adding a test is writing it. A file named
 * *_test.c is a suite. Each test runs in its own process, from the top of the source tree. */
#ifndef PLAYTEST_TESTS_TEST_H
#define PLAYTEST_TESTS_TEST_H

#include "core/base/error.h"
#include "core/base/mem.h"

#include <check.h>
#include <stdint.h>

void test_register(const TTest *test, int rows);

/* Runs the body with _i from 0 to rows - 1. */
#define TEST_LOOP(name, rows)                                        \
    static void name(int _i);                                        \
    __attribute__((constructor)) static void register_##name(void)   \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        test_register(&test, (int)(rows));                           \
    }                                                                \
    static void name(int _i __attribute__((unused)))

#define TEST(name) TEST_LOOP(name, 1)
#define TEST_EACH(name, table) TEST_LOOP(name, COUNT_OF(table))

/* A string literal as a span, NULs included. BYTES_INIT is for a static table. */
#define BYTES_INIT(literal)            \
    {                                  \
        (literal), sizeof(literal) - 1 \
    }
#define BYTES(literal) ((struct span)BYTES_INIT(literal))

/* Both expect a `struct error err` in scope. */
#define assert_ok(call) ck_assert_msg((call) == 0, "%s failed: %s", #call, err.text)
#define assert_fails(call, message_part)                                 \
    (test_expect((call) < 0, #call " did not fail", __FILE__, __LINE__), \
     assert_contains(err.text, message_part))

#define assert_contains(text, part) test_contains((text), (part), __FILE__, __LINE__)
#define assert_bytes(actual, expected) test_same_bytes((actual), (expected), __FILE__, __LINE__)

void test_expect(bool holds, const char *message, const char *file, int line);
void test_contains(const char *text, const char *part, const char *file, int line);
void test_same_bytes(struct span actual, struct span expected, const char *file, int line);

/* A path in this test's own scratch folder. It lasts until the test ends. */
const char *test_path(const char *name);

/* Writes a file there and returns its path. */
const char *test_file(const char *name, const char *text);

/* For seeded property tests: a number below bound, and up to max_len bytes that are mostly drawn
 * from alphabet and otherwise anything. Every test, and every row, gets the same sequence. */
size_t test_random(size_t bound);
void test_random_bytes(struct buf *out, const char *alphabet, size_t max_len);

#endif
