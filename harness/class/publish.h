/* From a folder's records to everything that the teacher reads. A run and a merge both end here,
 * which is why they give the same bytes. */
#ifndef PLAYTEST_CLASS_PUBLISH_H
#define PLAYTEST_CLASS_PUBLISH_H

#include "harness/class/store.h"

#define RESULTS_JSON "results.json"
#define RESULTS_GRADES "grades.csv"

/* Start with only announce set. */
struct publication {
    struct ledger ledger;
    struct strlist changes;  /* since the last run: marks that moved, students who came or went */
    struct strlist warnings; /* for the teacher to act on */

    /* Called before the last run's marks are replaced, so that no kill can lose the changes. */
    void (*announce)(const struct publication *publication);
};

/* ledger.run is filled in, ids is sorted, and each has a record. Ends the store's run. */
int publish(struct publication *publication, const struct store *store, const struct strlist *ids,
            struct error *err);

void publication_release(struct publication *publication);

#endif
