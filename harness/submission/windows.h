/* Stand-ins for what students on Windows use to tidy their console. None prints or reads, just as
 * `clear` does not on the terminal that programs get here. */
#ifndef PLAYTEST_SUBMISSION_WINDOWS_H
#define PLAYTEST_SUBMISSION_WINDOWS_H

#include "harness/languages/building.h"
#include "harness/submission/survey.h"

/* Notes those that the code needs, each as a repair. The code must be in place. */
void windows_find_habits(struct survey *survey);

/* Puts the commands among them in the program's folder, and on its PATH. */
int windows_write_stand_ins(struct program *program, const struct sources *sources,
                            struct error *err);

#endif
