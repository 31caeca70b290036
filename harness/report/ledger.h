/* The marks that a results folder last published. The next run says which of them moved, and a
 * merge learns from them whom a shard holds. */
#ifndef PLAYTEST_REPORT_LEDGER_H
#define PLAYTEST_REPORT_LEDGER_H

#include "harness/grade/results.h"

struct ledger_row {
    char *id, *name;
    struct sha256_digest submission;
    enum verdict verdict;
    bool late, has_score, is_overridden, is_provisional;
    int64_t score, max_score;
    char *reason; /* one line; empty for a pass */
};

/* {0} is that of a folder where no run has finished; its run.shard_count is 0. */
struct ledger {
    struct run_info run;
    struct ledger_row *rows; /* sorted by id */
    size_t count;
    struct sha256_digest grades_hash; /* of grades.csv as it was written */
};

/* Students are added in order of id. */
void ledger_add(struct ledger *ledger, const struct student_result *result);

/* NULL if there is none. */
const struct ledger_row *ledger_find(const struct ledger *ledger, const char *id);

/* The caller releases *out even on failure. */
int ledger_parse(struct ledger *out, struct span file, const char *path, struct error *err);
void ledger_write(struct buf *out, const struct ledger *ledger);

void ledger_release(struct ledger *ledger);

#endif
