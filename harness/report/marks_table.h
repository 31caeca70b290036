/* The rows of a student's marks, which add up to the score. */
#ifndef PLAYTEST_REPORT_MARKS_TABLE_H
#define PLAYTEST_REPORT_MARKS_TABLE_H

#include "harness/grade/results.h"

enum {
    MARKS_TABLE_COLUMNS = 3
};

/* Adds the cells of each row: what it is for, the cases that are right, and the points. The second
 * is empty for a deduction. Adds nothing if no case was played and nothing else gives points. */
void marks_table_cells(struct strlist *cells, const struct student_result *result);

/* How the rule of a group that has one fared, in a few words. */
const char *marks_table_state(const struct group_result *group);

#endif
