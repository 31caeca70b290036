/* The case in which a program chooses its own deal, judged so that its draw counts for as little
 * as it can. harness/docs/referee.md says what remains. */
#ifndef PLAYTEST_GRADE_LIVE_CASE_H
#define PLAYTEST_GRADE_LIVE_CASE_H

#include "harness/grade/results.h"
#include "harness/grade/stage.h"

/* Fills in the judgement of *out, or skips it. result holds every other case. */
int live_case_play(struct case_result *out, const struct student_result *result,
                   const struct stage *stage, const char *game, struct error *err);

#endif
