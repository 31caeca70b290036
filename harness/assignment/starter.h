/* The files of a new assignment, made in memory. */
#ifndef PLAYTEST_ASSIGNMENT_STARTER_H
#define PLAYTEST_ASSIGNMENT_STARTER_H

#include "harness/submission/submission.h"

#define STARTER_INPUT_MAX_BYTES ((size_t)1 << 20)

/* Beside an input NAME.txt, NAME.args holds the program's arguments on one line. */
#define STARTER_ARGS_SUFFIX ".args"

/* Everything is borrowed. */
struct solution {
    const struct handin *handin;
    const char *build, *run; /* as the assignment file has them; each may be NULL */
    struct strlist inputs;   /* files of lines to type, or folders of such files */
    struct toolchains *toolchains;
};

void starter_copy_built_in(struct file_set *out, const char *name);

/* An assignment file, and a transcript of what the solution does with each input. Refuses a
 * solution that does not do the same twice, since no student could pass. */
int starter_record(struct file_set *out, struct strlist *warnings, const struct solution *solution,
                   struct error *err);

#endif
