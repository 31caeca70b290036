/* The files of a new assignment, made in memory. */
#ifndef PLAYTEST_ASSIGNMENT_STARTER_H
#define PLAYTEST_ASSIGNMENT_STARTER_H

#include "harness/assignment/assignment.h"
#include "harness/submission/submission.h"

/* Everything is borrowed. */
struct solution {
    const struct handin *handin;
    const char *path;
    struct strlist settings; /* lines for the top of the assignment file */
    struct strlist provided; /* paths of the teacher's files and folders */
    struct strlist inputs;   /* files of lines to type, or folders of such files */
    struct toolchains *toolchains;
};

void starter_copy_built_in(struct file_set *out, const char *name);

/* An assignment file, the data that the solution reads, and a case of what it does with each input.
 * notes gets what the teacher should know. */
int starter_record(struct file_set *out, struct strlist *notes, const struct solution *solution,
                   struct error *err);

#endif
