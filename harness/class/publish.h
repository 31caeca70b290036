/* From a folder's records to everything that the teacher reads. A run and a merge both end here,
 * which is why they give the same bytes. */
#ifndef PLAYTEST_CLASS_PUBLISH_H
#define PLAYTEST_CLASS_PUBLISH_H

#include "harness/class/hand_marks.h"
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

/* Everything is borrowed. */
struct class_results {
    const char *folder;
    const struct run_info *run;
    const struct strlist *ids; /* sorted */
    const struct hand_marks *hand_marks;
    const struct overrides *overrides;
};

/* Reads the student with ids->items[index], with the marks by hand, the late cost and any
 * overrides applied, in that order, and nothing redacted. On success the caller ends *out with
 * student_result_release(). */
int class_results_load(struct student_result *out, const struct class_results *class, size_t index,
                       struct error *err);

/* Writes the pages that have changed, and removes those of anyone who is no longer in the class. */
int pages_publish(const struct class_results *class, struct error *err);

/* For the teacher's terminal: a row for each student, totals, and what has changed. */
void summary_write(struct buf *out, const struct publication *publication);

/* Marks that moved, and students who came or went. Nothing for a first run. */
void changes_list(struct strlist *out, const struct ledger *before, const struct ledger *after);

/* Overrides that do nothing, or may not do what was meant. */
void changes_check_overrides(struct strlist *out, const struct store *store,
                             const struct ledger *after);

/* Marks by hand that are missing, or were given for an earlier submission. */
void changes_check_hand_marks(struct strlist *out, const struct store *store,
                              const struct ledger *after, const struct hand_marks *marks);

#endif
