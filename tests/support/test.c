/* The unit test program. Usage: unit-tests [PART OF A FILE OR TEST NAME]... */
#include "tests/support/test.h"

#include "core/base/strlist.h"
#include "harness/format/escape.h"
#include "harness/os/file.h"
#include "harness/os/path.h"
#include "harness/os/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TIMEOUT_SECONDS = 120
};

static struct registered {
    const TTest *test;
    int rows;
} * tests;
static size_t test_count;

static char *folder;
static struct strlist paths;
static unsigned short random_state[3] = {1, 2, 3};

void test_register(const TTest *test, int rows)
{
    ARRAY_PUSH(tests, test_count, (struct registered){test, rows});
}

void test_expect(bool holds, const char *message, const char *file, int line)
{
    ck_assert_msg(holds, "%s:%d: %s", file, line, message);
}

void test_contains(const char *text, const char *part, const char *file, int line)
{
    ck_assert_msg(strstr(text, part), "%s:%d: \"%s\" is not in \"%.2000s\"", file, line, part,
                  text);
}

void test_same_bytes(struct span actual, struct span expected, const char *file, int line)
{
    struct buf shown = {0};

    if (span_equal(actual, expected))
        return;
    escape_line(&shown, span_slice(actual, 0, 400));
    buf_add_text(&shown, "\" is not \"");
    escape_line(&shown, span_slice(expected, 0, 400));
    ck_abort_msg("%s:%d: \"%s\"", file, line, buf_text(&shown));
}

const char *test_path(const char *name)
{
    struct error err;

    if (!folder)
        assert_ok(scratch_create(&folder, &err));
    strlist_adopt(&paths, path_join(folder, name));
    return paths.items[paths.count - 1];
}

const char *test_file(const char *name, const char *text)
{
    const char *path = test_path(name);
    struct error err;

    assert_ok(file_create(path, span_of(text), &err));
    return path;
}

size_t test_random(size_t bound)
{
    return (size_t)nrand48(random_state) % bound;
}

void test_random_bytes(struct buf *out, const char *alphabet, size_t max_len)
{
    for (size_t left = test_random(max_len + 1); left; left--)
        buf_add_byte(out, (char)(test_random(8) ? (size_t)alphabet[test_random(strlen(alphabet))]
                                                : test_random(256)));
}

static bool is_chosen(const TTest *test, char **patterns)
{
    for (char **pattern = patterns; *pattern; pattern++)
        if (strstr(test->file, *pattern) || strstr(test->name, *pattern))
            return true;
    return !patterns[0];
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create("playtest");

    for (size_t i = 0; i < test_count; i++) {
        if (!is_chosen(tests[i].test, argv + (argc > 0)))
            continue;

        TCase *tcase = tcase_create(tests[i].test->name);

        tcase_set_timeout(tcase, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(tcase, NULL, scratch_remove_all);
        tcase_add_loop_test(tcase, tests[i].test, 0, tests[i].rows);
        suite_add_tcase(suite, tcase);
    }

    SRunner *runner = srunner_create(suite);

    srunner_run_all(runner, CK_ENV);

    int failed = srunner_ntests_failed(runner), run = srunner_ntests_run(runner);

    printf("%d passed, %d failed\n", run - failed, failed);
    srunner_free(runner);
    return failed > 0;
}
