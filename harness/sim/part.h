/* The stored result of one shard: what the run is, exact totals, and a checksum.
 * harness/docs/reference/simulation.md describes it. */
#ifndef PLAYTEST_SIM_PART_H
#define PLAYTEST_SIM_PART_H

#include "core/base/sha256.h"
#include "core/base/shard.h"
#include "core/sim/sim.h"
#include "harness/sim/plan.h"

#define PART_MAX_BYTES ((size_t)256 << 20)

/* Start as {.plan = &plan, .shard = shard}. */
struct part_writer {
    const struct plan *plan;
    struct shard shard;
    struct sha256 hash;
};

/* Adds the next row: after the heading if it is the first, and before the end if the last. */
void part_write_row(struct buf *out, struct part_writer *writer, size_t row,
                    const struct totals *totals);

struct part {
    struct plan plan;
    struct shard shard;
    struct strlist identity; /* lines that all the parts of one run have alike */
    struct totals *totals;   /* by row */
};

/* On success the caller ends *out with part_release(). path is for messages. */
int part_parse(struct part *out, struct span file, const char *path, struct error *err);
void part_release(struct part *part);

/* Reads one or more files, in any order, and gives the one part that shard 1/1 would be. Refuses
 * parts that are missing, doubled, damaged or from different runs. On success the caller ends
 * *whole with part_release(). */
int merge_parts(struct part *whole, const struct strlist *paths, struct error *err);

#endif
