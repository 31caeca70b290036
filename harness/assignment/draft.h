/* A case being made of an input, by running the solution on it. */
#ifndef PLAYTEST_ASSIGNMENT_DRAFT_H
#define PLAYTEST_ASSIGNMENT_DRAFT_H

#include "harness/case/case.h"
#include "harness/run/run.h"

struct draft {
    char *input; /* its path */
    struct test_case test;
};

struct drafts {
    struct draft *items;
    size_t count;
};

struct assignment;

/* Each of named is a file or a folder of them. Release *out either way. */
int drafts_read(struct drafts *out, const struct strlist *named,
                const struct assignment *assignment, struct error *err);
void drafts_release(struct drafts *drafts);

/* The solution, with every file that it might read. */
struct rehearsed {
    struct program *program;
    struct file_set data;     /* is left with only those that it needs */
    struct strlist forbidden; /* gets the rest, which are kept from it */
};

/* A file is needed if some case goes differently without it. */
int drafts_find_data(struct rehearsed *solution, const struct drafts *drafts, struct error *err);

/* Makes the case expect what the solution prints and writes. Refuses a run that no student's
 * program could match. */
int draft_perform(struct draft *draft, struct strlist *notes, const struct rehearsed *solution,
                  struct error *err);

#endif
