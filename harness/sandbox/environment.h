#ifndef PLAYTEST_SANDBOX_ENVIRONMENT_H
#define PLAYTEST_SANDBOX_ENVIRONMENT_H

#include "harness/sandbox/process.h"

/* Adds the variables that a program starts with. A confined one gets none of ours. */
void environment_build(struct strlist *env, const struct launch *launch);

#endif
