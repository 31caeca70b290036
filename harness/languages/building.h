/* Building a submission's sources into something that can be run. */
#ifndef PLAYTEST_LANGUAGES_BUILDING_H
#define PLAYTEST_LANGUAGES_BUILDING_H

#include "harness/languages/sources.h"
#include "harness/languages/toolchains.h"

struct program {
    /* The verdict `build`: why there is nothing to run, or the compiler's words. It is bounded,
     * the same on every run and free of temporary paths, but must be escaped. NULL on success. */
    char *failure;

    /* A scratch folder of build products and data files. Run each case in a new copy of it. */
    char *folder;

    /* For a struct launch whose folder is that copy. A case's arguments go after argv. */
    struct strlist argv, env, readable;

    /* Runs it in a launcher that plays many cases; see warm_run.h. Empty if it cannot be. */
    struct strlist warm_argv;
};

/* Whatever is the student's doing, sources->problem included, is a success with out->failure set.
 * Failing means the verdict `error`: a compiler is missing, and *err names the package to install,
 * or it could not run. On success end *out with program_release(). */
int program_build(struct program *out, const struct sources *sources, const struct recipe *recipe,
                  struct toolchains *toolchains, struct error *err);

void program_release(struct program *program);

#endif
