/* What `sim` and `merge` share: judging and printing a whole run. */
#ifndef PLAYTEST_CLI_SIM_OUTPUT_H
#define PLAYTEST_CLI_SIM_OUTPUT_H

#include "harness/cli/arguments.h"
#include "harness/sim/stored.h"

extern const struct option option_sim_format, option_expect, option_target, option_baseline,
    option_tolerance;

/* Adds the command line's conditions and targets to a plan, checks them all, and reads any
 * baseline. The caller frees stored->means, even if this fails. */
int sim_read_gates(struct stored_run *stored, struct plan *plan, const struct arguments *args,
                   struct error *err);

/* Prints the report that --format names, and a message for each broken check and for forfeits.
 * Returns the exit status. */
int sim_output(const struct results *results, const struct stored_run *stored,
               const struct arguments *args);

#endif
