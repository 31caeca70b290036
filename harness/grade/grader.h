/* One student, from submission to points. */
#ifndef PLAYTEST_GRADE_GRADER_H
#define PLAYTEST_GRADE_GRADER_H

#include "harness/assignment/assignment.h"
#include "harness/grade/results.h"
#include "harness/submission/submission.h"

/* All are borrowed. */
struct grader {
    const struct assignment *assignment;
    struct toolchains *toolchains;
    const struct memo *memo; /* of this submission's last result, whose passes stand; or NULL */
};

/* Whatever goes wrong is a verdict, so this fails only when interrupted. code gets the cleaned
 * sources. The caller releases both, even on failure. */
int grader_grade(struct student_result *out, struct file_set *code, const struct grader *grader,
                 const struct handin *handin, struct error *err);

/* If only what things are worth has changed since this submission got a result, marks that result
 * again and returns true. */
bool grader_mark_again(struct student_result *result, const struct grader *grader,
                       const struct handin *handin);

/* The result of a student whom the harness could not grade. */
void grader_give_up(struct student_result *out, const struct grader *grader,
                    const struct handin *handin, const char *why);

/* Given a result with its cases, rules, slips and missing names, fills in the verdict, the groups,
 * the deductions and the score. */
void rubric_apply(struct student_result *result, const struct assignment *assignment);

#endif
