/* The cases that an assignment's "generate:" lines ask for. */
#ifndef PLAYTEST_GRADE_GENERATED_H
#define PLAYTEST_GRADE_GENERATED_H

#include "harness/grade/assignment.h"

/* Puts each group's after its transcripts, and the live case last. path is for messages. */
int generated_add_cases(struct assignment *assignment, const char *path, struct error *err);

#endif
