/* Options that several commands share, so that each is spelled and checked once. */
#ifndef PLAYTEST_CLI_OPTIONS_H
#define PLAYTEST_CLI_OPTIONS_H

#include "harness/cli/arguments.h"

extern const struct option option_seed, option_set, option_jobs;

/* --jobs, or else the number of cores that this process may use. */
size_t options_jobs(const struct arguments *args);

#endif
