/* The compilers and interpreters of this machine. Each is located when it is first needed, and
 * only once, however many processes are forked after toolchains_open(). */
#ifndef PLAYTEST_LANGUAGES_TOOLCHAINS_H
#define PLAYTEST_LANGUAGES_TOOLCHAINS_H

#include "core/base/error.h"

struct confinement;
struct launch;
struct toolchains;

/* Builds are confined unless confinement, which is borrowed, is NULL. With warm, a process keeps
 * a Java compiler running from one build to the next, so let a worker grade many students,
 * and fork before building anything. */
int toolchains_open(struct toolchains **out, const struct confinement *confinement, bool warm,
                    struct error *err);

/* Stops what this process kept running. Call it in every worker too. NULL is allowed. */
void toolchains_close(struct toolchains *toolchains);

/* For a user's own command that is to be confined. If it is a bare name such as python3, node or
 * java, puts the real program in its place and adds that program's files to launch->readable. */
int toolchains_adapt(struct toolchains *toolchains, struct launch *launch, struct error *err);

/* A row for `doctor`. The strings last until toolchains_close(). */
struct toolchain_status {
    const char *language;
    const char *path, *version; /* NULL if it cannot be used */
    const char *remedy;         /* NULL if it can */
};

/* Describes the toolchain of language number index, from 0. False after the last. */
bool toolchains_status(struct toolchains *toolchains, size_t index, struct toolchain_status *out);

#endif
