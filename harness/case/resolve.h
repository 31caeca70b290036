/* Settles an expectation's patterns and rules against what a program printed, so that an ordinary
 * comparison can follow. */
#ifndef PLAYTEST_CASE_RESOLVE_H
#define PLAYTEST_CASE_RESOLVE_H

#include "harness/case/capture.h"
#include "harness/case/case.h"

struct resolved {
    struct log expected; /* each pattern filled from the output where it fits, and else in words */
    struct log actual;   /* without what is ignored */
    bool wanted_more;    /* input, when none was due */
    bool has_misfit;     /* some pattern fits nowhere, whatever the logs say */
    size_t lost_at; /* where expected has a line that was looked for and not found, or SIZE_MAX */
};

/* False if the patterns take too long on this output. Otherwise end *out with resolved_release().
 */
bool resolve(struct resolved *out, const struct expectation *expected, const struct log *actual,
             bool wanted_more);
void resolved_release(struct resolved *resolved);

/* Makes the case expect what the program printed, except that the patterns that still fit stay as
 * they were written. The log has the case's own typed lines, unless the case is a batch. */
void resolve_update(struct test_case *test, const struct log *actual);

#endif
