/* The compilers and interpreters of this machine. Each is located when it is first needed, and
 * only once, however many processes are forked after toolchains_open(). */
#ifndef PLAYTEST_LANGUAGES_TOOLCHAINS_H
#define PLAYTEST_LANGUAGES_TOOLCHAINS_H

#include "harness/languages/tool.h"
#include "harness/run/sandbox/confinement.h"

#include <sys/types.h>

struct toolchains {
    const struct confinement *confinement;
    bool warm;
    char *folder;       /* holds the answers of toolchains_once() */
    pid_t owner;        /* the process that removes it */
    struct tool *tools; /* for each language, once it is located */
};

/* Builds are confined unless confinement, which is borrowed, is NULL. With warm, a process may keep
 * a compiler running from one build to the next, so let a worker grade many students, and fork
 * before building anything. */
int toolchains_open(struct toolchains **out, const struct confinement *confinement, bool warm,
                    struct error *err);

/* Stops what this process kept running. Call it in every worker too. NULL is allowed. */
void toolchains_close(struct toolchains *toolchains);

/* A language's tool, which lasts until toolchains_close(). Fails with its problem, if any. */
int toolchains_find(struct tool **tool, struct toolchains *toolchains,
                    const struct language *language, struct error *err);

/* A piece of work that is done once. It adds its answer, which may be empty. */
struct task {
    const char *name; /* with the language, tells it from the others */
    const struct language *language;
    int (*run)(struct buf *answer, struct toolchains *toolchains, struct task task,
               struct error *err);
    bool checks_memory; /* for a trial build */
};

/* Adds the task's answer. The first process to ask does the work, while any others wait. */
int toolchains_once(struct buf *answer, struct toolchains *toolchains, struct task task,
                    struct error *err);

#endif
