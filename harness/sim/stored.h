/* What --baseline reads: the JSON report of an earlier run, which this one's means are held to. */
#ifndef PLAYTEST_SIM_STORED_H
#define PLAYTEST_SIM_STORED_H

#include "harness/format/suite.h"
#include "harness/sim/results.h"

/* {0} is none. */
struct stored_run {
    struct summary *means; /* for each of the plan's rows and metrics; games, mean and error only */
    double tolerance;      /* as a share of the stored mean */
};

/* Finds a stored row for each of the plan's: the same bot, at the same value of any setting that
 * was swept. The caller frees stored->means, even if this fails. */
int stored_run_load(struct stored_run *stored, const char *path, const struct plan *plan,
                    struct error *err);

/* Adds a check for each row and metric. Returns whether all held. */
bool stored_run_judge(struct suite *suite, const struct stored_run *stored,
                      const struct results *results);

#endif
