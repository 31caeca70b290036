/* What `check`, `grade` and `merge` share. */
#ifndef PLAYTEST_CLI_GRADING_H
#define PLAYTEST_CLI_GRADING_H

#include "harness/class/publish.h"
#include "harness/cli/arguments.h"
#include "harness/grade/grader.h"
#include "harness/lms/roster.h"
#include "harness/run/sandbox/confinement.h"

extern const struct option option_cold;

/* Start as {0}, and end with grading_release() whatever fails. */
struct grading {
    struct assignment assignment;
    struct roster roster; /* the caller opens it */
    struct confinement confinement;
    struct grader grader; /* once it is started */
};

/* Loads a built-in assignment or a folder, with --seed. */
int grading_load(struct assignment *out, const char *source, const struct arguments *args,
                 struct error *err);

/* Chooses the confinement and opens the toolchains. */
int grading_start(struct grading *grading, const struct arguments *args, struct error *err);

void grading_release(struct grading *grading);

/* Adds a `playtest check` of the same operands under the same conditions, quoted for a shell. It
 * leaves out --seed, which may be a secret. */
void grading_add_check_command(struct buf *out, const struct arguments *args);

/* Prints the summary and any warnings. */
void grading_announce(const struct publication *publication);

/* Says why anyone has no score and where the results are, and returns the exit status. */
int grading_conclude(const struct ledger *ledger, const char *folder);

#endif
