/* Filling in the teacher's sheet, for the commands that grade or have results. */
#ifndef PLAYTEST_CLI_GRADEBOOK_OPTIONS_H
#define PLAYTEST_CLI_GRADEBOOK_OPTIONS_H

#include "harness/class/class_sheet.h"
#include "harness/cli/arguments.h"
#include "harness/lms/roster.h"

extern const struct option option_gradebook, option_column;

/* Before grading: refuses a --gradebook, if one is given, that could not be filled in. */
int gradebook_options_check(const struct arguments *args, const struct roster *roster,
                            const char *folder, struct error *err);

/* Fills in the sheet at path, or if that is NULL the one that the results folder remembers, and
 * prints what the teacher should check. It goes to target, or if that is NULL into the folder. */
int gradebook_options_write(const char *folder, const char *path, const char *column,
                            const char *target, const struct ledger *marks, struct error *err);

#endif
