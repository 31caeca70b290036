/* The results.json that Gradescope reads. */
#ifndef PLAYTEST_REPORT_GRADESCOPE_H
#define PLAYTEST_REPORT_GRADESCOPE_H

#include "harness/results/results.h"

/* Writes a test for each group of a result that has been redacted. A student who was not graded
 * gets no score and no tests, so that our failure cannot pass for a zero. */
void gradescope_write(struct buf *out, const struct student_result *result);

#endif
