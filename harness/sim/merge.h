/* From the parts of a run to its whole. */
#ifndef PLAYTEST_SIM_MERGE_H
#define PLAYTEST_SIM_MERGE_H

#include "harness/sim/part.h"

/* Reads one or more files, in any order, and gives the one part that shard 1/1 would be. Refuses
 * parts that are missing, doubled, damaged or from different runs. On success the caller ends
 * *whole with part_release(). */
int merge_parts(struct part *whole, const struct strlist *paths, struct error *err);

#endif
