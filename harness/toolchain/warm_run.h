/* One student's cases in one JVM. It only ever confirms that a program does just what a script
 * says, so whatever else happens is learnt from a new process. */
#ifndef PLAYTEST_TOOLCHAIN_WARM_RUN_H
#define PLAYTEST_TOOLCHAIN_WARM_RUN_H

#include "harness/terminal/terminal.h"
#include "harness/toolchain/program.h"

/* Start as {0}, and use it for one program only. */
struct warm_run {
    struct terminal *terminal; /* NULL until a JVM is needed */
    struct launch launch;
    char *mark, *folder;
    bool is_failing; /* the last case did not match in a new process */
    bool has_missed; /* the last case was tried here, and did not match */
    int misses;      /* such cases that then matched in a new process */
};

/* The first three must be the same for every case, and last until warm_run_close(). */
struct warm_case {
    const struct program *program;
    const struct limits *limits;
    const struct confinement *confinement;
    const struct strlist *args;
    const struct screen *script;
};

/* True if the program printed every byte of the script, read its lines and ended by itself. *out
 * is then what terminal_replay() would have given, and the caller owns it. False at once for a
 * program that has no warm_argv. */
bool warm_run_matches(struct capture *out, struct warm_run *run, const struct warm_case *asked);

/* Tells it whether a new process matched where it did not. A program that is failing its cases is
 * then not run twice on each. */
void warm_run_learn(struct warm_run *run, bool matched);

/* Stops the JVM, if one runs. */
void warm_run_close(struct warm_run *run);

#endif
