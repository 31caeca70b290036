/* One program's cases: captures to verdicts. */
#ifndef PLAYTEST_GRADE_EXAM_H
#define PLAYTEST_GRADE_EXAM_H

#include "harness/grade/results.h"
#include "harness/grade/stand.h"

/* Plays a case and judges it. On success the caller ends *capture with capture_release(). */
int exam_play_case(struct case_result *out, struct capture *capture, const struct stand *stand,
                   const struct test_case *test, struct error *err);

/* If the line that made a case wrong came from stderr, adds that to the reason. A terminal mixes
 * the two streams, so it takes another run to tell. */
void exam_trace_line(struct judgement *judgement, struct program *program,
                     const struct test_case *test);

/* result lists the assignment's cases, in order, as skipped. Plays them, and gives examples to the
 * failures that feedback shows in full. Fails only as program_run() does. */
int exam_sit(struct student_result *result, const struct assignment *assignment,
             const struct stand *of_group, struct error *err);

/* The case in which a program chooses its own deal, under several draws. others is the worst
 * verdict of the rest. */
int exam_play_live(struct case_result *out, enum verdict others, struct program *program,
                   const struct assignment *assignment, struct error *err);

/* Has the program play a contest's games as a bot. It passes only with all of the points. */
int exam_play_contest(struct case_result *out, const struct program *program,
                      const struct assignment *assignment, struct error *err);

/* The game that feedback shows for a case that failed so. It decides no verdict and no mark. It is
 * made smaller in up to that many more runs, and is {0} if no engine can explain the failure. */
struct example exam_find_example(const struct test_case *test, const struct capture *capture,
                                 struct program *program, size_t runs);

#endif
