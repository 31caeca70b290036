/* Several cases of one program, side by side where cores are spare. The captures are those that
 * playing them in turn would give. */
#ifndef PLAYTEST_RUN_SERIES_H
#define PLAYTEST_RUN_SERIES_H

#include "harness/run/run.h"

#define SERIES_MAX 64

struct series {
    struct program *program;
    const struct test_case *tests[SERIES_MAX];
    size_t count;        /* at least 1 */
    struct limits most;  /* no case gets more than those of these that are set */
    bool awaits_timeout; /* most is only for the cases after one that times out */
    int timeouts;        /* after this many, the rest are not wanted */
};

/* Plays the first case and perhaps the next ones, and returns how many, or -1 as program_run()
 * does. The caller releases that many captures. */
int series_play(struct capture out[SERIES_MAX], const struct series *series, struct error *err);

#endif
