/* Filling in the teacher's sheet, for the commands that grade or have results. */
#ifndef PLAYTEST_CLI_GRADEBOOK_OPTIONS_H
#define PLAYTEST_CLI_GRADEBOOK_OPTIONS_H

#include "harness/cli/arguments.h"
#include "harness/lms/roster.h"
#include "harness/report/ledger.h"

#define GRADEBOOK_FILE "gradebook.csv" /* in the results folder */

extern const struct option option_gradebook, option_column;

/* Before grading: refuses a --gradebook, if one is given, that could not be filled in. */
int gradebook_options_check(const struct arguments *args, const struct roster *roster,
                            struct error *err);

/* Writes the sheet at path, filled in, to target, and prints what the teacher should check. */
int gradebook_options_write(const struct arguments *args, const char *path, const char *target,
                            const struct ledger *marks, struct error *err);

#endif
