/* Marks are whole hundredths of a point. */
#ifndef PLAYTEST_ASSIGNMENT_MARK_H
#define PLAYTEST_ASSIGNMENT_MARK_H

#include "core/base/span.h"

#include <stdint.h>

enum {
    MARK_PLACES = 2,
    MARK_POINT = 100,
    MARK_MAX = 1000000 * MARK_POINT,
    WHOLE_SHARE = 100 * MARK_POINT, /* a percentage is in hundredths too */
};

struct mark_text {
    char text[24];
};

/* "87.5", for use within one expression: printf("%s", mark_text(score).text). */
struct mark_text mark_text(int64_t mark);

/* A percentage, itself in hundredths, of a mark. It is rounded towards 0. */
static inline int64_t mark_share(int64_t mark, int64_t percentage)
{
    return mark * percentage / WHOLE_SHARE;
}

/* Reads what a person types for a mark from 0 to MARK_MAX, with a decimal point or comma. */
bool mark_parse(struct span text, int64_t *mark);

#endif
