/* One student, from submission to points. */
#ifndef PLAYTEST_GRADE_GRADER_H
#define PLAYTEST_GRADE_GRADER_H

#include "harness/assignment/assignment.h"
#include "harness/grade/results.h"
#include "harness/submission/submission.h"

/* Both are borrowed. */
struct grader {
    const struct assignment *assignment;
    struct toolchains *toolchains;
};

/* Whatever goes wrong is a verdict, so this fails only when interrupted. code gets the cleaned
 * sources. The caller releases both, even on failure. */
int grader_grade(struct student_result *out, struct file_set *code, const struct grader *grader,
                 const struct handin *handin, struct error *err);

/* The result of a student whom the harness could not grade. */
void grader_give_up(struct student_result *out, const struct grader *grader,
                    const struct handin *handin, const char *why);

/* Given a result with its cases, and the required names that the source lacks, fills in the
 * verdict, the groups, the deductions and the score. */
void rubric_apply(struct student_result *result, const struct assignment *assignment,
                  const struct strlist *missing_names);

#endif
