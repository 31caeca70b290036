#ifndef PLAYTEST_SANDBOX_ENVIRONMENT_H
#define PLAYTEST_SANDBOX_ENVIRONMENT_H

#include "harness/sandbox/process.h"

#define ENVIRONMENT_CONFINED_PATH "/usr/local/bin:/usr/bin:/bin"

/* Adds the variables that a program starts with. A confined one gets none of ours. */
void environment_build(struct strlist *env, const struct launch *launch);

#endif
