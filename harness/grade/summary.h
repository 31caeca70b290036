#ifndef PLAYTEST_GRADE_SUMMARY_H
#define PLAYTEST_GRADE_SUMMARY_H

#include "harness/grade/publish.h"

/* For the teacher's terminal: a row for each student, totals, and what has changed. */
void summary_write(struct buf *out, const struct publication *publication);

#endif
