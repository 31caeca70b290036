/* The layers of confinement. With namespaces, a program sees only its own processes and the
 * files granted to it. Landlock refuses to open what was not granted, or to trace a stranger.
 * seccomp refuses the system calls that reach outside the other two. Where those are missing, root
 * can make each program a user of its own, who owns nothing but the program's folder. */
#ifndef PLAYTEST_RUN_SANDBOX_LAYERS_H
#define PLAYTEST_RUN_SANDBOX_LAYERS_H

#include "harness/run/sandbox/confinement.h"
#include "harness/run/sandbox/grants.h"

#include <sched.h>

/* The keeper is born into these, as process 1. It keeps playtest's view of the files. */
#define NAMESPACES_OF_KEEPER (CLONE_NEWUSER | CLONE_NEWPID)

/* In the keeper. The ids are playtest's own. */
int namespaces_map_user(uid_t user, gid_t group, struct error *err);

/* In the program's process, which ends up in the new root folder. */
int namespaces_enter(const struct grants *grants, bool with_network, struct error *err);

/* Finds a user who has no process, and whom no playtest on this machine has claimed, so that a
 * program can signal only its own. Returns a descriptor, which holds the claim, or -1. */
int user_claim(uid_t *user, unsigned first_try, struct error *err);

/* In the program's process, as root. Claims a user for as long as the keeper lives, gives it the
 * launch's folder and streams, and becomes it. */
int user_become(const struct launch *launch, struct error *err);

/* The first version that governs truncate(). */
#define LANDLOCK_VERSION_TRUNCATE 3

/* The version of Landlock's interface in this kernel, or -1 with errno set. */
int landlock_version(void);

/* Restricts this process, which must have given up gaining privileges. */
int landlock_enforce(const struct grants *grants, const struct confinement *confinement,
                     struct error *err);

/* Restricts this process, which must have given up gaining privileges. Without namespaces or a user
 * of its own, some calls need a decision, and *questions becomes the descriptor for
 * broker_answer(). */
int seccomp_enforce(int *questions, const struct confinement *confinement, struct error *err);

/* In the keeper: answers one call that the filter cannot judge alone. A program may act on its own
 * processes, and change permissions inside its folder, which may be NULL. */
void broker_answer(int questions, const char *folder);

#endif
