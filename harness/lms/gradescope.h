/* The results.json that Gradescope reads. */
#ifndef PLAYTEST_LMS_GRADESCOPE_H
#define PLAYTEST_LMS_GRADESCOPE_H

#include "harness/grade/results.h"

/* Writes a test for each group of a result that has been redacted. A student who was not graded
 * gets one failed test and no score, so that our failure cannot pass for a zero. */
void gradescope_write(struct buf *out, const struct student_result *result);

#endif
