/* A list of named checks, in the formats that CI systems read. */
#ifndef PLAYTEST_FORMAT_SUITE_H
#define PLAYTEST_FORMAT_SUITE_H

#include "core/base/buf.h"

enum outcome {
    OUTCOME_PASSED,
    OUTCOME_FAILED,
    OUTCOME_ERROR, /* the check could not be made */
    OUTCOME_SKIPPED,
};

struct suite_check {
    char *name, *summary, *details;
    enum outcome outcome;
};

/* Start as {.name = "playtest replay"}. */
struct suite {
    const char *name;
    struct suite_check *checks;
    size_t count;
};

/* Copies its strings. summary is one line and details any number; either may be NULL. A name that
 * is taken gets a number, because GitLab keeps only the first of two equal names. */
void suite_add(struct suite *suite, const char *name, enum outcome outcome, const char *summary,
               const char *details);

void suite_write_junit(struct buf *out, const struct suite *suite);
void suite_write_tap(struct buf *out, const struct suite *suite);
void suite_release(struct suite *suite);

#endif
