/* What the builds of one run of playtest share, even across worker processes. */
#ifndef PLAYTEST_LANGUAGES_SHARED_H
#define PLAYTEST_LANGUAGES_SHARED_H

#include "harness/languages/java/warm_compiler.h"
#include "harness/languages/tool.h"
#include "harness/languages/toolchains.h"

#include <sys/types.h>

struct toolchains {
    const struct confinement *confinement;
    bool warm;
    char *folder;                       /* holds the answers of toolchains_once() */
    pid_t owner;                        /* the process that removes it */
    struct tool *tools;                 /* for each language, once it is located */
    struct warm_compiler java_compiler; /* this process's own */
};

/* A piece of work that is done once. It adds its answer, which may be empty. */
struct task {
    const char *name; /* with the language, tells it from the others */
    const struct language *language;
    int (*run)(struct buf *answer, struct toolchains *toolchains, const struct language *language,
               struct error *err);
};

/* Adds the task's answer. The first process to ask does the work, while any others wait. */
int toolchains_once(struct buf *answer, struct toolchains *toolchains, struct task task,
                    struct error *err);

/* A language's tool, which lasts until toolchains_close(). Fails with its problem, if any. */
int toolchains_find(const struct tool **tool, struct toolchains *toolchains,
                    const struct language *language, struct error *err);

#endif
