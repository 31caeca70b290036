#include "harness/grade/grader.h"
#include "tests/support/test.h"

#include <string.h>

/* A letter for each case's verdict. The first two cases share 40 points, and the others 60. */
static int64_t score_of(const char *verdicts, int percent)
{
    static const char letters[] = "pfrwctlbe";
    struct group groups[] = {{.name = "a", .points = 4000}, {.name = "b", .points = 6000}};
    struct assignment assignment = {
        .groups = groups, .group_count = 2, .format_share = (int64_t)percent * MARK_POINT};
    struct student_result result = {0};

    for (size_t i = 0; verdicts[i]; i++) {
        struct case_result played = {
            .group = i >= 2,
            .judgement.verdict = (enum verdict)(strchr(letters, verdicts[i]) - letters),
        };

        ARRAY_PUSH(result.cases, result.case_count, played);
    }
    rubric_apply(&result, &assignment);

    int64_t score = result.has_score ? result.score : -1;

    student_result_release(&result);
    return score;
}

static const struct {
    const char *why, *verdicts;
    int percent;
    int64_t score;
} marks[] = {
    {"all right", "ppppp", 10, 10000},
    {"a slip everywhere costs the share", "fffff", 10, 9000},
    {"a slip in some cases costs the same", "fpfpp", 10, 9000},
    {"a rare slip costs half of its case", "ppfppppppppp", 10, 9700},
    {"a slip and a bug", "ffffw", 10, 7000},
    {"a share of all gives a slip no credit", "fpppp", 100, 8000},
    {"a share of nothing forgives it", "fffff", 0, 10000},
    {"a share is rounded down", "pppwwwwww", 10, 4857},
    {"other failures earn nothing", "ctlww", 10, 0},
    {"an error is no score", "ppppe", 10, -1},
};

TEST_EACH(verdicts_become_points, marks)
{
    int64_t score = score_of(marks[_i].verdicts, marks[_i].percent);

    ck_assert_msg(score == marks[_i].score, "%s: got %ld", marks[_i].why, (long)score);
}

TEST(a_logic_bug_always_lowers_the_score)
{
    for (int round = 0; round < 2000; round++) {
        char verdicts[41] = {0};
        size_t count = 3 + test_random(38), broken = test_random(count);
        int percent = (int)test_random(91);

        for (size_t i = 0; i < count; i++)
            verdicts[i] = "pfw"[test_random(i == broken ? 2 : 3)];

        int64_t before = score_of(verdicts, percent);

        verdicts[broken] = 'w';
        ck_assert_int_lt(score_of(verdicts, percent), before);
    }
}
