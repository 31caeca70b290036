/* One student's cases in one JVM. An exception, a limit or anything else unusual is left to a new
 * process. */
#ifndef PLAYTEST_RUN_WARM_H
#define PLAYTEST_RUN_WARM_H

#include "harness/languages/building.h"
#include "harness/run/terminal/terminal.h"

/* Start as {0}, and use it for one program only. */
struct warm_run {
    struct terminal *terminal; /* NULL until a JVM is needed */
    struct launch launch;
    char *mark, *folder;
    int cases;  /* played in this JVM */
    int misses; /* cases that were tried here and had to be left */
};

/* The first three must be the same for every case, and last until warm_run_close(). */
struct warm_case {
    const struct program *program;
    const struct limits *limits;
    const struct confinement *confinement;
    const struct strlist *args;
    const struct log *script;
};

/* True if the program ended by itself, or was left waiting for input. *out is then what
 * terminal_replay() would have given, and the caller owns it. False at once for a program that has
 * no warm_argv, or that has had to be left to a new process twice. */
bool warm_run_play(struct capture *out, struct warm_run *run, const struct warm_case *asked);

/* Leaves every later case to a new process. */
void warm_run_give_up(struct warm_run *run);

/* Stops the JVM, if one runs. */
void warm_run_close(struct warm_run *run);

#endif
