/* The seccomp layer: it refuses the system calls that reach outside the other layers. */
#ifndef PLAYTEST_SANDBOX_SECCOMP_H
#define PLAYTEST_SANDBOX_SECCOMP_H

#include "harness/sandbox/confinement.h"

/* Restricts this process, which must have given up gaining privileges. Without namespaces some
 * calls need a decision, and *questions becomes the descriptor for broker_answer(). */
int seccomp_enforce(int *questions, const struct confinement *confinement, struct error *err);

#endif
