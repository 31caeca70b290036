/* One student's cases in one JVM. It only ever confirms that a program does just what a script
 * says, so whatever else happens is learnt from a new process. */
#ifndef PLAYTEST_TOOLCHAIN_WARM_RUN_H
#define PLAYTEST_TOOLCHAIN_WARM_RUN_H

#include "harness/terminal/terminal.h"
#include "harness/toolchain/program.h"

struct warm_run;

/* NULL if the program cannot be run so. Starts nothing yet. The arguments must outlast it. */
struct warm_run *warm_run_open(const struct program *program, const struct limits *limits,
                               const struct confinement *confinement);

/* True if the program printed every byte of script, read its lines and ended by itself. *out is
 * then what terminal_replay() would have given, and the caller owns it. */
bool warm_run_matches(struct capture *out, struct warm_run *run, const struct strlist *args,
                      const struct screen *script);

/* Tells it whether a new process matched, after warm_run_matches() said no. A program that is
 * failing its cases is then not tried twice on each. */
void warm_run_learn(struct warm_run *run, bool matched);

/* NULL is allowed. */
void warm_run_close(struct warm_run *run);

#endif
