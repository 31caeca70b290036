/* The Landlock layer: the kernel refuses to open what was not granted, or to trace a stranger. */
#ifndef PLAYTEST_SANDBOX_LANDLOCK_H
#define PLAYTEST_SANDBOX_LANDLOCK_H

#include "harness/sandbox/confinement.h"
#include "harness/sandbox/grants.h"

/* The first version that governs truncate(). */
#define LANDLOCK_VERSION_TRUNCATE 3

/* The version of Landlock's interface in this kernel, or -1 with errno set. */
int landlock_version(void);

/* Restricts this process, which must have given up gaining privileges. */
int landlock_enforce(const struct grants *grants, const struct confinement *confinement,
                     struct error *err);

#endif
