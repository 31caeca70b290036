/* What a sheet's headings mean. */
#ifndef PLAYTEST_LMS_COLUMNS_H
#define PLAYTEST_LMS_COLUMNS_H

#include "harness/lms/sheet.h"

#define COLUMN_NONE SIZE_MAX

/* The first column with one of some headings, which '|' separates; or COLUMN_NONE. */
size_t column_find(const struct csv_row *header, const char *headings);

/* Sets the grade column of a sheet whose header, id column and system are known. wanted is its
 * heading, or NULL. */
int column_choose_grades(struct sheet *sheet, const char *wanted, struct error *err);

#endif
