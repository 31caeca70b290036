/* A results folder, held by one run at a time. Reports are made from the records in it, so a run
 * that is killed loses only the students in hand. */
#ifndef PLAYTEST_CLASS_STORE_H
#define PLAYTEST_CLASS_STORE_H

#include "harness/class/overrides.h"
#include "harness/report/ledger.h"

/* Our own files. The name has no dot, because CI systems leave such folders out of artifacts. */
#define STORE_STATE "playtest-state"
#define STORE_LEDGER STORE_STATE "/marks.json"
#define STORE_RECORDS STORE_STATE "/students"
#define STORE_WORK STORE_STATE "/unfinished" /* exists from a run's start to its end */

struct store {
    const char *folder; /* borrowed */
    int lock;
    struct ledger previous;
    struct overrides overrides;
};

bool store_exists(const char *folder);

/* Makes the folder if need be, and locks it. Refuses one that holds other things than results, or
 * that another run holds. On success the caller must call store_close(). */
int store_open(struct store *store, const char *folder, struct error *err);

/* Starts a run for these students, and clears away what a killed one left. Refuses to replace the
 * results of another class or another shard. */
int store_begin(const struct store *store, const struct run_info *run, const struct strlist *ids,
                struct error *err);

/* Writes a table in the folder. If the one there is not as it was written, a teacher may have typed
 * marks into it, so it is kept under another name, with a warning. */
int store_replace_table(const char *folder, const char *name, struct span table,
                        struct sha256_digest written, struct strlist *warnings, struct error *err);

/* Ends the run, once everything is published. */
int store_finish(const struct store *store, const struct ledger *ledger, struct error *err);

void store_close(struct store *store);

/* The ledger of a folder whose last run finished. The caller releases *out even on failure. */
int store_read_finished(struct ledger *out, const char *folder, struct error *err);

#endif
