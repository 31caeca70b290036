/* Options that several commands share, so that each is spelled and checked once. */
#ifndef PLAYTEST_CLI_OPTIONS_H
#define PLAYTEST_CLI_OPTIONS_H

#include "core/base/shard.h"
#include "harness/case/limits.h"
#include "harness/cli/arguments.h"

extern const struct option option_seed, option_set, option_jobs;

/* The values of --format. A command takes those up to some last one. */
enum report_format {
    REPORT_TEXT,
    REPORT_JSON,
    REPORT_JUNIT,
    REPORT_TAP,
    REPORT_GRADESCOPE,
};

extern const char *const report_formats[REPORT_GRADESCOPE + 1];

#define OPTION_REPORT_FORMAT(last)                                                         \
    {                                                                                      \
        .name = "--format", .value = "F", .help = "how to write the results", .choices = { \
            report_formats,                                                                \
            (last) + 1,                                                                    \
            sizeof *report_formats                                                         \
        }                                                                                  \
    }

/* --jobs, or else the number of cores that this process may use. */
size_t options_jobs(const struct arguments *args);

/* --shard: which part of a larger job this process does. */
extern const struct option option_shard;

/* Reads "I/N", or for "auto" the variables of a Slurm array or of GitLab's `parallel`.
 * Without the option, *shard is 1/1. */
int shard_from_arguments(struct shard *shard, const struct arguments *args, struct error *err);

/* --limit NAME=VALUE, which repeats. The function changes the limits that are named. */
extern const struct option option_limit;
int limits_from_arguments(struct limits *limits, const struct arguments *args, struct error *err);

#endif
