/* What late work costs. */
#ifndef PLAYTEST_ASSIGNMENT_LATE_H
#define PLAYTEST_ASSIGNMENT_LATE_H

#include "core/base/error.h"

#include <stdint.h>

/* {0} costs nothing. Times are written as YYYYMMDDhhmmss, on the clock of the LMS's download. */
struct late_rule {
    int64_t share; /* of the full marks: a percentage, in hundredths */
    bool is_daily;
    uint64_t due; /* or 0 */
};

/* "10%" or "10% a day". */
int late_read_cost(struct late_rule *rule, struct span value, struct error *err);

/* "2031-03-01 17:00", or a date alone for the end of that day. */
int late_read_due(struct late_rule *rule, struct span value, struct error *err);

/* How many days have begun since the minute that it was due; 0 if either time is unknown. */
size_t late_days(const struct late_rule *rule, uint64_t handed_in);

/* The share that late work loses. Without a count of days, that is one day's. */
int64_t late_share(const struct late_rule *rule, size_t days);

#endif
