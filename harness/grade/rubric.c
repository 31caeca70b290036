#include "core/base/mem.h"
#include "harness/grade/grader.h"

#include <stdlib.h>

enum {
    WHOLE_SHARE = 100 * MARK_POINT
};

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Rounded down, so that full marks always mean every case. */
static int64_t share_of(const struct group *group, size_t cases, struct group_tally tally)
{
    return tally.count ? group->points * (int64_t)cases / (int64_t)tally.count : 0;
}

/* Takes over reason. No score goes below zero. */
static void deduct(struct student_result *result, int64_t points, char *reason)
{
    struct deduction deduction = {.reason = reason, .points = least(points, result->score)};

    if (deduction.points == 0) {
        free(reason);
        return;
    }
    result->score -= deduction.points;
    ARRAY_PUSH(result->deductions, result->deduction_count, deduction);
}

/* The share is lost once. A slip in a few cases costs at most half of their points, or a program
 * could gain by getting those cases wrong. A share above a half asks for more, and gets it. */
static int64_t format_cost(int64_t share, int64_t max_score, int64_t points_with_slips)
{
    int64_t most = share > WHOLE_SHARE / 2 ? share : WHOLE_SHARE / 2;

    return least(max_score * share, points_with_slips * most) / WHOLE_SHARE;
}

static void charge_for_names(struct student_result *result, const struct assignment *assignment,
                             const struct strlist *missing_names)
{
    for (size_t i = 0; i < missing_names->count; i++) {
        const char *name = missing_names->items[i];

        strlist_printf(&result->notes,
                       "the assignment asks for the name %s, which the source does not define%s",
                       name, assignment->missing_name_cost ? "" : "; this costs no points");
        deduct(result, assignment->missing_name_cost, string_printf("%s is not defined", name));
    }
}

void rubric_apply(struct student_result *result, const struct assignment *assignment,
                  const struct strlist *missing_names)
{
    int64_t exact = 0;

    for (size_t i = 0; i < result->case_count; i++)
        result->verdict = verdict_worse(result->verdict, result->cases[i].judgement.verdict);
    result->has_score = result->verdict != VERDICT_ERROR;
    for (size_t i = 0; i < assignment->group_count; i++) {
        struct group_tally tally = student_result_tally(result, i);
        struct group_result group = {
            .name = string_copy(assignment->groups[i].name),
            .hidden = assignment->groups[i].hidden,
            .score = share_of(&assignment->groups[i], tally.right, tally),
            .max_score = assignment->groups[i].points,
        };

        for (size_t k = 0; k < result->case_count; k++)
            tally.exact += result->cases[k].group == i && result->cases[k].repeats_slip;
        exact += share_of(&assignment->groups[i], tally.exact, tally);
        result->score += group.score;
        result->max_score += group.max_score;
        ARRAY_PUSH(result->groups, result->group_count, group);
    }
    deduct(result, format_cost(assignment->format_share, result->max_score, result->score - exact),
           string_copy("white space differs"));
    charge_for_names(result, assignment, missing_names);
}
