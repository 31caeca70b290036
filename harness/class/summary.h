#ifndef PLAYTEST_CLASS_SUMMARY_H
#define PLAYTEST_CLASS_SUMMARY_H

#include "harness/class/publish.h"

/* For the teacher's terminal: a row for each student, totals, and what has changed. */
void summary_write(struct buf *out, const struct publication *publication);

#endif
