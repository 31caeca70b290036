/* The names that learning management systems give to what students hand in. */
#ifndef PLAYTEST_LMS_LMS_H
#define PLAYTEST_LMS_LMS_H

#include "core/base/span.h"

#include <stdint.h>

/* What one name says. The spans point into it. */
struct lms_name {
    struct span id, student;
    struct span file;  /* empty for a folder that holds the files, and for a receipt */
    struct span clash; /* the part of file that the LMS added to tell it from an earlier upload */
    struct span when;  /* the attempt's time as written; empty if only one attempt is given */
    uint64_t attempt;  /* that time as YYYYMMDDhhmmss; 0 if it cannot be read */
    uint64_t upload;   /* larger for a file that was uploaded later */
    bool late, is_receipt;

    /* In Canvas's "team_1_12_34_a.c", the 1 may be an id or the end of a team's name. This is the
     * upload if it is the latter, and 0 for a name that can be read in only one way. */
    uint64_t upload_if_team;
};

/* Changes to that other reading if it is the likelier. typical is the upload of a name that has
 * only one reading, or 0. */
void lms_name_settle(struct lms_name *said, uint64_t typical);

struct lms {
    const char *name;

    /* Fills a zeroed *out, or returns false if the name is not one of this system's. */
    bool (*parse)(struct lms_name *out, struct span name);

    /* Each id starts with the assignment's title, and receipts hold the real names. */
    bool has_receipts;
};

/* The most distinctive first. Ends in a row without a name. */
extern const struct lms lms_table[];

#endif
