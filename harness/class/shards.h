/* Putting the shards of a class together. */
#ifndef PLAYTEST_CLASS_SHARDS_H
#define PLAYTEST_CLASS_SHARDS_H

#include "harness/class/publish.h"

/* Leaves in folder what one run would have. parts are one or more results folders, in any order.
 * Refuses, by name, any that is missing, doubled, unfinished or from another run. The caller
 * releases *out even on failure. */
int shards_merge(struct publication *out, const struct strlist *parts, const char *folder,
                 struct error *err);

#endif
