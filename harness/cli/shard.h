/* --shard: which part of a larger job this process does. */
#ifndef PLAYTEST_CLI_SHARD_H
#define PLAYTEST_CLI_SHARD_H

#include "core/base/shard.h"
#include "harness/cli/arguments.h"

extern const struct option option_shard;

/* Reads "I/N", or for "auto" the variables of a Slurm array or of GitLab's `parallel`.
 * Without the option, *shard is 1/1. */
int shard_from_arguments(struct shard *shard, const struct arguments *args, struct error *err);

#endif
