/* One student, from submission to points. */
#ifndef PLAYTEST_GRADE_GRADER_H
#define PLAYTEST_GRADE_GRADER_H

#include "harness/assignment/assignment.h"
#include "harness/grade/results.h"
#include "harness/languages/toolchains.h"
#include "harness/lms/roster.h"
#include "harness/os/file_set.h"

/* Everything is borrowed. */
struct grader {
    const struct assignment *assignment;
    const struct roster *roster;
    const struct confinement *confinement;
    struct toolchains *toolchains;
};

/* Whatever goes wrong is a verdict, so this fails only when interrupted. code gets the cleaned
 * sources. The caller releases both, even on failure. */
int grader_grade(struct student_result *out, struct file_set *code, const struct grader *grader,
                 size_t student, struct error *err);

/* The result of a student whom the harness could not grade. */
void grader_give_up(struct student_result *out, const struct grader *grader, size_t student,
                    const char *why);

#endif
