#include "harness/class/overrides.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

static int parse(struct overrides *out, const char *lines, struct error *err)
{
    char *text = string_printf("playtest overrides 1\n%s\n", lines);
    int rc = overrides_parse(out, span_of(text), "o.txt", err);

    free(text);
    return rc;
}

/* A score of -1 is none. */
static int64_t overridden(const char *line, const char *id, int64_t score)
{
    struct overrides overrides = {0};
    struct student_result result = {.id = string_copy(id),
                                    .has_score = score >= 0,
                                    .score = score < 0 ? 0 : score,
                                    .max_score = 5000};
    int64_t sum = result.score;
    struct error err;

    assert_ok(parse(&overrides, line, &err));
    overrides_apply(&overrides, &result);
    for (size_t i = 0; i < result.deduction_count; i++)
        sum -= result.deductions[i].points;
    ck_assert_int_eq(sum, result.score);
    score = result.has_score ? result.score : -1;
    student_result_release(&result);
    overrides_release(&overrides);
    return score;
}

static const struct {
    const char *line;
    int64_t before, after;
} changes[] = {
    {"Student A = 85", 5000, 8500},
    {"Student A=7,5 # half = fair", 5000, 750},
    {"Student A = 85, appeal", 5000, 8500},
    {"Student A = + 5", 5000, 5500},
    {"Student A = \u221210 late", 5000, 4000},
    {"Student A = -10 - 2 days late", 5000, 4000},
    {"Student A = 85 out of kindness", 5000, 8500},
    {"Student A\u00a0=\u00a085\u00a0appeal", 5000, 8500},
    {"Student A = +1000000", 5000, MARK_MAX},
    {"Student A = -60", 5000, 0},
    {"Student A = 85", -1, 8500},
    {"Student A = +5", -1, -1},
    {"Student A = -10% late", 4000, 3500},
    {"Student A = 85 %", 1000, 4250},
    {"Student A = 40 appeal\nB = 1\nStudent A = -10%\nStudent A = +1 bonus", -1, 3600},
    {"Student A = -10 points off", 5000, 4000},
    {"Student A = 10 # points off were restored", 5000, 1000},
    {"Student A = 85 2nd attempt", 5000, 8500},
    {"Student A = 85 (3 cases were unfair)", 5000, 8500},
    {"Student B = 85", 5000, 5000},
};

TEST_EACH(a_line_sets_or_moves_a_score, changes)
{
    ck_assert_int_eq(overridden(changes[_i].line, "Student A", changes[_i].before),
                     changes[_i].after);
}

static const char *const unreadable[] = {
    "a 85",
    "= 85",
    "a =",
    "a = 85 - 10 late",
    "a = 10 points off",
    "a = 8 1/2",
    "a = 8 ½",
    "a = 5 bonus",
    "a = 85 minus 10",
    "a = 8 points out of 10",
    "a = 85 (-10 late)",
    "a = 1 000",
    "a = -5 -5",
    "a = 85 x 0.9",
    "a = 10% off",
    "a = 10 percent",
    "a = 10 late penalty",
    "a = 7, 5",
    "a = 8/10",
    "a = 8 / 10",
    "a = 80 + 5",
    "a = 1.000",
    "a = 8 out of 10",
    "a = 8 of 10",
    "a = 80 - 5",
};

TEST_EACH(what_could_be_misread_is_refused, unreadable)
{
    struct overrides overrides = {0};
    struct error err;

    assert_fails(parse(&overrides, unreadable[_i], &err), "o.txt:2: cannot read");
}

TEST(a_line_cannot_undo_another)
{
    struct overrides overrides = {0};
    struct error err;

    assert_fails(parse(&overrides, "a = 1\nb = 1\na = 2", &err),
                 "o.txt:4: a already has an override on line 2");
    overrides_release(&overrides);
}

TEST(any_id_has_a_safe_file_name_that_an_override_can_use)
{
    for (int round = 0; round < 500; round++) {
        struct buf id = {0};
        int64_t points = (int64_t)test_random(10000);

        test_random_bytes(&id, "ab./-_~=# ", 90);

        char *name = student_file_name(buf_text(&id));
        char *line = string_printf("%s = %s", name, mark_text(points).text);

        ck_assert(*name && !strchr(".-", *name) && !strpbrk(name, "/\\ %?#:") &&
                  strlen(name) < 220);
        ck_assert_int_eq(overridden(line, buf_text(&id), 0), points);
        free(line);
        free(name);
        buf_release(&id);
    }
}

TEST(a_file_name_keeps_any_alphabet_and_its_older_spelling_is_still_known)
{
    char *name = student_file_name("学生"), *old = student_ascii_name("学生");
    char *line = string_printf("%s = 1", old);

    ck_assert_str_eq(name, "学生");
    ck_assert(span_starts_with(span_of(old), "______~"));
    ck_assert_int_eq(overridden(line, "学生", 0), 100);
    free(name);
    free(old);
    free(line);
}
