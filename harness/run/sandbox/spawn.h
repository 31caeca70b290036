/* The steps from a child of the keeper to the running program. */
#ifndef PLAYTEST_RUN_SANDBOX_SPAWN_H
#define PLAYTEST_RUN_SANDBOX_SPAWN_H

#include "harness/run/sandbox/process.h"

struct spawn {
    const struct launch *launch;
    int64_t disk_at_start;

    /* The results. */
    pid_t pid;
    int questions; /* for broker_answer(), or -1 */
};

/* Returns once the program has been executed, with the keeper's descriptors 0 to 2. A launch
 * without argv takes every step before that, and exits. */
int spawn_program(struct spawn *spawn, struct error *err);

/* Adds the variables that a program starts with. A confined one gets none of ours. */
void environment_build(struct strlist *env, const struct launch *launch);

/* Gives this process the program's ulimits and umask, whatever ours were. */
int resources_set(const struct launch *launch, int64_t disk_at_start, struct error *err);

#endif
