/* The namespaces layer: a program sees only its own processes and the files granted to it. */
#ifndef PLAYTEST_SANDBOX_NAMESPACES_H
#define PLAYTEST_SANDBOX_NAMESPACES_H

#include "harness/sandbox/grants.h"

#include <sched.h>

/* The keeper is born into these, as process 1. It keeps playtest's view of the files. */
#define NAMESPACES_OF_KEEPER (CLONE_NEWUSER | CLONE_NEWPID)

/* In the keeper. The ids are playtest's own. */
int namespaces_map_user(uid_t user, gid_t group, struct error *err);

/* In the program's process, which ends up in the new root folder. */
int namespaces_enter(const struct grants *grants, bool with_network, struct error *err);

#endif
