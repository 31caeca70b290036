/* What `sim` and `merge` share: judging and printing a whole run. */
#ifndef PLAYTEST_CLI_SIM_OUTPUT_H
#define PLAYTEST_CLI_SIM_OUTPUT_H

#include "harness/cli/arguments.h"
#include "harness/sim/results.h"

extern const struct option option_sim_format, option_expect;

/* Prints the report that --format names, and a message for each broken condition. Returns the
 * exit status. */
int sim_output(const struct results *results, const struct arguments *args);

#endif
