/* Grading a class, or a shard of one, into a results folder. */
#ifndef PLAYTEST_CLASS_CLASS_RUN_H
#define PLAYTEST_CLASS_CLASS_RUN_H

#include "core/base/shard.h"
#include "harness/class/publish.h"
#include "harness/grade/grader.h"
#include "harness/lms/roster.h"

struct class_run {
    const struct grader *grader;
    const struct roster *roster;
    const char *folder;
    size_t jobs;
    struct shard shard;
    bool forces_regrade;
    void (*progress)(uint64_t done, uint64_t total, const char *unit);
};

/* Grades whoever has no current record, says in *graded how many that was, and publishes. The
 * caller releases *out even on failure. */
int class_run(struct publication *out, size_t *graded, const struct class_run *plan,
              struct error *err);

/* Leaves in folder what one run would have. parts are one or more results folders, in any order.
 * Refuses, by name, any that is missing, doubled, unfinished or from another run. The caller
 * releases *out even on failure. */
int shards_merge(struct publication *out, const struct strlist *parts, const char *folder,
                 struct error *err);

#endif
