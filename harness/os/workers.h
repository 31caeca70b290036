/* Numbered jobs, shared out among forked processes that each do many. */
#ifndef PLAYTEST_OS_WORKERS_H
#define PLAYTEST_OS_WORKERS_H

#include "core/base/error.h"

/* A callback that fails stops all the work, with its error. */
struct work {
    size_t job_count, worker_count;
    void *context;

    /* In a worker, so nothing that it changes in memory reaches the caller. */
    int (*run)(void *context, size_t job, struct error *err);

    /* Optional. In a worker, before it ends. */
    void (*leave)(void *context);

    /* In the caller, once for each job. death is NULL, or says how the job's worker died, such as
     * "was killed by signal 9"; another then takes its place. */
    int (*done)(void *context, size_t job, const char *death, struct error *err);
};

/* Defers interrupts, and fails on one. No worker is left when it returns, and each is interrupted
 * if the caller is killed. */
int workers_run(const struct work *work, struct error *err);

#endif
