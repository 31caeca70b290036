/* Lists a submission's files within the limits, before any is read. */
#ifndef PLAYTEST_SUBMISSION_GATHER_H
#define PLAYTEST_SUBMISSION_GATHER_H

#include "harness/submission/submission.h"

/* For one student, counting the zips that they handed in and all that is inside those. */
enum {
    GATHER_MAX_ENTRIES = 10000,
    GATHER_MAX_BYTES = 100 << 20,
    GATHER_MAX_PATH_BYTES = 1000,
    GATHER_MAX_NOTES = 20,
};

struct amount {
    uint64_t entries, bytes;
};

/* Start as {.result = &zeroed}. */
struct gathering {
    struct submission *result;
    struct amount own, litter; /* each has the limits to itself */
    bool is_in_litter;
    size_t notes;
    char *first_refusal;
};

/* Adds to files a part, or every file below it. Sets result->refused and stops if a limit on the
 * whole submission is passed. */
void gather(struct parts *files, struct gathering *gathering, const struct container *container,
            const struct entry *entry, const char *name);

/* Each notes "name reason". The second is for what the student may not hand in, and the third for
 * what may hold a fine program. */
void gather_note(struct gathering *gathering, const char *name, const char *reason);
void gather_refuse(struct gathering *gathering, const char *name, const char *reason);
void gather_doubt(struct gathering *gathering, const char *name, const char *reason);

/* Ends the gathering. If nothing was kept, the first refusal becomes the whole submission's. */
void gather_finish(struct gathering *gathering, bool kept_any);

#endif
