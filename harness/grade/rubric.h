/* Verdicts to points. Runs nothing. harness/docs/assignments.md gives the rules. */
#ifndef PLAYTEST_GRADE_RUBRIC_H
#define PLAYTEST_GRADE_RUBRIC_H

#include "harness/assignment/assignment.h"
#include "harness/grade/results.h"

/* Given a result with its cases, and the required names that the source lacks, fills in the
 * verdict, the groups, the deductions and the score. */
void rubric_apply(struct student_result *result, const struct assignment *assignment,
                  const struct strlist *missing_names);

#endif
