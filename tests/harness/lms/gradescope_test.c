#include "harness/lms/gradescope.h"
#include "tests/support/test.h"

TEST(a_group_shows_its_first_failures_and_the_score_is_after_deductions)
{
    struct group_result group = {"games", .score = 250, .max_score = 1250};
    struct deduction deduction = {"display is not defined", 100};
    struct case_result cases[5] = {{"won", .judgement.verdict = VERDICT_PASS}};
    struct student_result result = {
        .has_score = true,
        .score = 150,
        .groups = &group,
        .group_count = 1,
        .cases = cases,
        .case_count = 5,
        .deductions = &deduction,
        .deduction_count = 1,
        .repairs = {(char *[]){"removed a BOM"}, 1},
        .notes = {(char *[]){"<b>\"\033"}, 1},
    };
    struct buf out = {0};

    for (size_t i = 1; i < COUNT_OF(cases); i++)
        cases[i] = (struct case_result){
            "lost", .judgement = {.verdict = VERDICT_WRONG, .reason = "differs"}};
    gradescope_write(&out, &result);
    assert_contains(buf_text(&out), "\"Points taken off (1): display is not defined\\nRepaired: "
                                    "removed a BOM\\nNote: <b>\\\"\\\\x1b\\n\"");
    assert_contains(buf_text(&out), "\"score\": 1.5,");
    assert_contains(buf_text(&out), "\"1 of 5 cases right.\\n\\nwrong: lost\\n    differs\\n");
    assert_contains(buf_text(&out), "1 more differed.");
    buf_release(&out);
}
