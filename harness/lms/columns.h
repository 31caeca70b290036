/* What a sheet's headings mean. */
#ifndef PLAYTEST_LMS_COLUMNS_H
#define PLAYTEST_LMS_COLUMNS_H

#include "harness/lms/sheet.h"

#define COLUMN_NONE SIZE_MAX
#define COLUMN_TITLE_ROWS 20 /* the headings are among this many rows */

/* The first column with one of some headings, which '|' separates; or COLUMN_NONE. */
size_t column_find(const struct csv_row *header, const char *headings);

/* Whether two headings differ at most in their letters' case and accents. */
bool column_words_equal(struct span a, struct span b);

/* The first row that has such a column, or NULL. */
const struct csv_row *column_find_header(const struct csv *csv, const char *headings);

/* What stands in a heading's last brackets, narrow or full-width; empty if it has none. */
struct span column_bracketed(struct span heading);

/* Sets the grade column of a sheet whose header, id column and system are known. wanted is its
 * heading, or NULL. */
int column_choose_grades(struct sheet *sheet, const char *wanted, struct error *err);

#endif
