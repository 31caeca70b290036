/* One of several parts into which a job is split. */
#ifndef PLAYTEST_BASE_SHARD_H
#define PLAYTEST_BASE_SHARD_H

#include "core/base/error.h"

#include <stdint.h>

#define SHARDS_MAX 100000

struct shard {
    uint64_t number, count; /* 1 <= number <= count <= SHARDS_MAX */
};

struct range {
    uint64_t first, count;
};

/* Takes "I/N". */
bool shard_parse(struct span text, struct shard *shard);

/* A shard's run of the items 0 to total - 1. The runs are in order, and differ by at most one. */
struct range shard_range(struct shard shard, uint64_t total);

/* Which shards of a job have been handed in, and under what names. Start as {0}. */
struct shard_roll {
    uint64_t count;
    const char **paths; /* borrowed; by number - 1 */
};

/* Refuses a shard that is already there, or that was cut from a different number of shards. */
int shard_roll_add(struct shard_roll *roll, struct shard shard, const char *path,
                   struct error *err);

/* Names the shards that are missing. */
int shard_roll_check(const struct shard_roll *roll, struct error *err);
void shard_roll_release(struct shard_roll *roll);

#endif
